"""An event at one version: a frozen value that holds every fact."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from upcard_engine.event.facts import Club, Details, Person, RulesFrom, StoredCard, StoredRuling
from upcard_engine.event.league.season import dates_of, facts_of
from upcard_engine.event.money.facts import StoredClosing, TillNotes
from upcard_engine.event.rounds import entries_of
from upcard_engine.event.scores import SavedCard, SavedRuling, Scores
from upcard_engine.event.setup import Setup
from upcard_engine.results.review import Entry, Facts, Review
from upcard_engine.rules.presets import PRESETS
from upcard_engine.rules.settings import Rules
from upcard_engine.scoring.scorecard import Card
from upcard_engine.stages.weeks import reseated


@dataclass(frozen=True, eq=False)
class Results:
    """What counts. One object serves until a result changes, so hands in play cost little."""

    setup: Setup
    review: Review
    """Its games still in play may be out of date: `Event.live` has those."""
    scores: Scores
    """Out of date in the same way."""
    earlier: Mapping[int, Scores] = field(default_factory=dict)
    """The scores at each of `versions_on_record`, where more have come since."""


@dataclass(frozen=True, eq=False)
class Event:
    setup: Setup
    version: int
    scores: Scores
    live: Review
    results: Results

    @staticmethod
    def of(
        setup: Setup,
        version: int = 0,
        scores: Scores | None = None,
        earlier: Mapping[int, Scores] | None = None,
    ) -> "Event":
        scores = scores or Scores()
        live = reviewed(setup, scores)
        return Event(setup, version, scores, live, Results(setup, live, scores, earlier or {}))

    @property
    def cards(self) -> Mapping[str, tuple[SavedCard, ...]]:
        return self.scores.cards

    @property
    def rulings(self) -> Mapping[str, SavedRuling]:
        return self.scores.rulings

    def save_of(self, card: Card) -> SavedCard:
        return next(save for save in self.cards[card.id] if save.card.mark == card.mark)

    def with_setup(self, setup: Setup) -> "Event":
        """Only what the change can reach is worked out again."""
        was, results = self.setup, self.results
        if setup is was:
            return self
        on_record = versions_on_record(setup)
        earlier = {at: each for at, each in results.earlier.items() if at in on_record}
        merged = {key for key, _ in setup.aliases.items() - was.aliases.items()}
        named = self.scores.games_of.keys() | self.scores.by_author.keys() if merged else set()
        if merged & named or setup.facts.rules != was.facts.rules:
            earlier = {at: each.read_again(setup) for at, each in earlier.items()}
            return Event.of(setup, self.version, self.scores.read_again(setup), earlier)
        if _bears_on_play(setup) != _bears_on_play(was):
            return Event.of(setup, self.version, self.scores, earlier)
        return replace(self, setup=setup, results=replace(results, setup=setup, earlier=earlier))

    def with_scores(self, cards: Sequence[StoredCard], rulings: Sequence[StoredRuling]) -> "Event":
        if not (cards or rulings):
            return self
        setup, was = self.setup, self.scores
        scores, judged = was.with_items(setup, cards, rulings)
        overtaken = {
            at: was for at in versions_on_record(setup) if was.version <= at < scores.version
        }
        if rulings or overtaken or any(self._settles(key, scores) for key in judged):
            return Event.of(setup, self.version, scores, {**overtaken, **self.results.earlier})
        live = Review(_with_scores(self.live.facts, scores), scores.entries)
        return replace(self, scores=scores, live=live)

    def _settles(self, key: str, scores: Scores) -> bool:
        """A playoff game counts as soon as it has begun, since that holds the bracket in place."""

        def settled(entry: Entry | None) -> Entry | None:
            playing = entry and entry.verdict.status == "playing" and not entry.barred
            if entry and playing and not entry.verdict.rulings:
                return None if self.live.facts.is_ranked(entry.verdict.game.round) else entry
            return entry

        return settled(self.scores.entries.get(key)) != settled(scores.entries.get(key))


def new_event(details: Details, rules: Rules | None = None, people: Iterable[Person] = ()) -> Event:
    """With no `rules`, those of its format's preset. `people` are those whom the club knows."""
    rules = rules or PRESETS[details.format.preset]
    return Event.of(Setup({}).with_facts([details, Club(), RulesFrom.of(rules, 1, 0), *people]))


def versions_on_record(setup: Setup) -> set[int]:
    """The moments whose scores stay of use: the last closing, and an upgrade that followed it."""
    upgraded = setup.one(TillNotes()).upgraded_at_version
    closed = {each.version for each in setup.all(StoredClosing)[-1:]}
    return closed if upgraded is None else closed | {upgraded}


def with_scores_until(
    event: Event,
    after: int,
    version: int,
    between: Callable[[int, int], tuple[Sequence[StoredCard], Sequence[StoredRuling]]],
) -> Event:
    """Adds the stored scores of later versions, stopping at each moment that is on record."""
    on_record = (at for at in versions_on_record(event.setup) if after < at < version)
    for until in (*sorted(on_record), version):
        if until > after:
            event, after = event.with_scores(*between(after, until)), until
    return replace(event, version=version)


def reviewed(setup: Setup, scores: Scores) -> Review:
    """With the games that each stage says are due, at the tables that the calendar leaves free."""
    found = Review(_with_scores(facts_of(setup), scores), scores.entries)
    for stage in setup.format.stages:
        found = stage.with_games_due(found, entries_of(setup))
    return reseated(found, dates_of(setup))


def _bears_on_play(setup: Setup) -> object:
    return facts_of(setup), entries_of(setup), dates_of(setup)


def _with_scores(facts: Facts, scores: Scores) -> Facts:
    cards = [save.card for saves in scores.cards.values() for save in saves]
    return replace(facts, cards=cards, rulings=[each.ruling for each in scores.rulings.values()])
