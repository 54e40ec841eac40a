"""An event's cards and rulings, indexed so that a hand costs no more in week 30 than in week 1."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from upcard_engine.event.bodies import Json, read_card, read_ruling, renamed
from upcard_engine.event.facts import StoredCard, StoredRuling
from upcard_engine.event.setup import Setup
from upcard_engine.faults import Fault
from upcard_engine.game import Game
from upcard_engine.results.review import Entry, Facts, entry_for
from upcard_engine.results.rulings import Ruling
from upcard_engine.results.verdict import standing_cards
from upcard_engine.scoring.scorecard import Card

Index = Mapping[str, frozenset[str]]


@dataclass(frozen=True)
class SavedCard:
    stored: StoredCard
    body: Json
    """With each merged person under the id that was kept."""
    card: Card


@dataclass(frozen=True)
class SavedRuling:
    stored: StoredRuling
    body: Json
    ruling: Ruling


@dataclass(frozen=True, eq=False)
class Scores:
    cards: Mapping[str, tuple[SavedCard, ...]] = field(default_factory=dict)
    """By id: the saves at its highest revision."""
    rulings: Mapping[str, SavedRuling] = field(default_factory=dict)
    entries: Mapping[str, Entry] = field(default_factory=dict)
    """By game key, in order of play."""
    by_author: Index = field(default_factory=dict)
    """Card ids."""
    games_of: Index = field(default_factory=dict)
    """By person and by entrant: the key of each game that has ever named them."""
    version: int = 0
    """That of the newest card or ruling."""

    def with_items(
        self, setup: Setup, cards: Iterable[StoredCard], rulings: Iterable[StoredRuling]
    ) -> tuple["Scores", list[str]]:
        """Also gives the keys of the games that were judged again."""
        return self._adding(
            setup,
            [_saved_card(setup, each) for each in cards],
            [_saved_ruling(setup, each) for each in rulings],
        )

    def read_again(self, setup: Setup) -> "Scores":
        """After a merge of two people, or a change of rules. Untouched cards are not read again."""
        saves = (save for level in self.cards.values() for save in level)
        cards = [
            _saved_card(setup, save.stored) if _is_renamed(setup, save.stored.body) else save
            for save in saves
        ]
        rulings = [_saved_ruling(setup, each.stored) for each in self.rulings.values()]
        return Scores()._adding(setup, cards, rulings)[0]

    def _adding(
        self, setup: Setup, saves: Sequence[SavedCard], rulings: Sequence[SavedRuling]
    ) -> tuple["Scores", list[str]]:
        cards = dict(self.cards)
        for save in saves:
            known, revision = cards.get(save.card.id, ()), save.card.revision
            if not known or revision >= known[0].card.revision:
                level = (each for each in known if each.card.revision == revision)
                cards[save.card.id] = (*level, save)
        by_author = _indexed(self.by_author, ((s.card.author, s.card.id) for s in saves))

        inputs: dict[Game, tuple[list[Card], list[Ruling]]] = {}

        def inputs_of(game: Game) -> tuple[list[Card], list[Ruling]]:
            if game not in inputs:
                entry = self.entries.get(game.key)
                was = entry.inputs if entry else ([], [])
                inputs[game] = list(was[0]), list(was[1])
            return inputs[game]

        # A card only ever replaces its own author's, so each author's cards stand or fall together.
        for author in dict.fromkeys(save.card.author for save in saves):
            was = _standing(self.cards, self.by_author.get(author, ()))
            now = _standing(cards, by_author[author])
            for key in was.keys() - now.keys():
                inputs_of(was[key].game)[0].remove(was[key])
            for key in now.keys() - was.keys():
                inputs_of(now[key].game)[0].append(now[key])
        for each in rulings:
            inputs_of(each.ruling.game)[1].append(each.ruling)

        named = [(who, game.key) for game in inputs for who in game.entrants]
        named += [(who, save.card.game.key) for save in saves for who in save.card.players]
        versions = [each.stored.version for each in saves] + [r.stored.version for r in rulings]
        scores = Scores(
            cards,
            {**self.rulings, **{r.ruling.id: r for r in rulings}} if rulings else self.rulings,
            self._judged(setup.facts, inputs),
            by_author,
            _indexed(self.games_of, named),
            max([self.version, *versions]),
        )
        return scores, [game.key for game in inputs]

    def _judged(
        self, facts: Facts, inputs: Mapping[Game, tuple[list[Card], list[Ruling]]]
    ) -> Mapping[str, Entry]:
        entries = dict(self.entries)
        for game, (cards, rulings) in inputs.items():
            if cards or rulings:
                entries[game.key] = entry_for(game, facts.rules_for(game.round), cards, rulings)
            else:
                entries.pop(game.key, None)
        if all(game.key in self.entries for game in inputs):
            return entries
        return dict(sorted(entries.items(), key=lambda pair: pair[1].verdict.game.order))


def _standing(cards: Mapping[str, tuple[SavedCard, ...]], ids: Iterable[str]) -> dict[str, Card]:
    """By mark."""
    found = standing_cards(save.card for key in ids for save in cards[key])
    return {card.mark: card for card in found}


def _indexed(index: Index, pairs: Iterable[tuple[str, str]]) -> Index:
    new: dict[str, set[str]] = {}
    for key, value in pairs:
        if value not in index.get(key, ()):
            new.setdefault(key, set()).add(value)
    grown = {key: index.get(key, frozenset()) | values for key, values in new.items()}
    return {**index, **grown} if grown else index


def _is_renamed(setup: Setup, card: Json) -> bool:
    aliases = setup.aliases.keys()
    earlier = (who for hand in card["hands"] for who in hand.get("played_by", {}).values())
    return bool(aliases) and not aliases.isdisjoint([card["author"], *card["seats"], *earlier])


def _saved_card(setup: Setup, stored: StoredCard) -> SavedCard:
    """A card that a merge would turn into nonsense, with one person in two seats, stays as sent."""
    rules = setup.rules_by_id[stored.body["rules"]]
    if _is_renamed(setup, stored.body):
        body = renamed(stored.body, setup.aliases)
        with suppress(Fault):
            return SavedCard(stored, body, read_card(body, rules, stored.digest))
    return SavedCard(stored, stored.body, read_card(stored.body, rules, stored.digest))


def _saved_ruling(setup: Setup, stored: StoredRuling) -> SavedRuling:
    body = renamed(stored.body, setup.aliases)
    with suppress(Fault):
        return SavedRuling(stored, body, read_ruling(body))
    return SavedRuling(stored, stored.body, read_ruling(stored.body))
