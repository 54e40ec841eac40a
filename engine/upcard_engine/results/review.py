"""From all that is stored about an event to what counts and what needs the organizer."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

from upcard_engine.game import Game
from upcard_engine.plan import Plan
from upcard_engine.results.memberships import Membership, members_in
from upcard_engine.results.own_cards import Carried, OwnCard, OwnCards
from upcard_engine.results.rulings import Ruling
from upcard_engine.results.standings import Award, Line, Played, standings
from upcard_engine.results.verdict import Verdict, by_mark, merge, standing_cards
from upcard_engine.rules.settings import Rules
from upcard_engine.scoring.scorecard import DESK, Card
from upcard_engine.scoring.table import compile_rules

Concern = Literal[
    "conflict", "unseen_card", "two_games", "no_plan", "outsider", "wrong_rules", "substitute"
]


@dataclass(frozen=True)
class Facts:
    entrants: tuple[str, ...]
    """Those who are ranked."""
    rules: tuple[tuple[int, Rules], ...]
    """Each rule set with the first round it applies to, oldest first. The last one ranks."""
    plans: tuple[Plan, ...] = ()
    """Oldest first. The last is in force; a game from an earlier one counts if it was played."""
    cards: Sequence[Card] = ()
    rulings: Sequence[Ruling] = ()
    adjustments: tuple[Award, ...] = ()
    tosses: tuple[tuple[str, ...], ...] = ()
    struck: frozenset[str] = frozenset()
    """Entrants whose games count for nobody."""
    unranked_from: int | None = None
    """The first round, such as a playoff, that the standings leave out."""
    withdrawn: frozenset[str] = frozenset()
    """Teams that left a season with their results kept. They are listed after all who remain."""
    eligible: Mapping[str, frozenset[str]] = field(default_factory=dict)
    """By team, who may play for it in the playoffs beside its members of that round."""
    memberships: tuple[Membership, ...] = ()
    left_unplayed: frozenset[str] = frozenset()
    """Dropped before they had played. A score that turns up for one of them ranks them again."""
    own_cards: tuple[OwnCard, ...] = ()
    totals_through: int | None = None
    """The last round that players' totals are for, where the night ended before its plan."""
    idle_last: bool = False
    """Those with no game come last, and not above a team that has lost its games."""

    def is_ranked(self, round_number: int) -> bool:
        return self.unranked_from is None or round_number < self.unranked_from

    def rules_for(self, round_number: int) -> Rules:
        applying = (rules for first, rules in reversed(self.rules) if first <= round_number)
        return next(applying, self.rules[0][1])

    @property
    def plan(self) -> Plan:
        return self.plans[-1] if self.plans else ()


@dataclass(frozen=True)
class Flag:
    """One entry in the review list."""

    concern: Concern
    game: Game
    entrants: tuple[str, ...] = ()
    """Whom it is about, where that is not the whole table."""


@dataclass(frozen=True)
class Entry:
    """One game that has a card or a ruling."""

    verdict: Verdict
    barred: tuple[tuple[Concern, Card], ...] = ()
    """Cards left out of the verdict, with the reason."""
    inputs: tuple[list[Card], list[Ruling]] = field(default=([], []), repr=False, compare=False)

    @cached_property
    def played(self) -> Played | None:
        """None without a score. An entry outlives many reviews, and so does what this works out."""
        verdict, ruling = self.verdict, self.verdict.ruling
        if verdict.points is None:
            return None
        loser = ruling.forfeited_by if ruling else None
        both = bool(loser and ruling and ruling.both)
        return Played(verdict.game, verdict.points, verdict.card, loser, both, verdict.account)

    @property
    def begun(self) -> bool:
        """Whether anyone has sat down to this game: it has a hand, a score or a dispute.

        A void game counts for nobody, and a forfeit can be entered weeks ahead, so neither has.
        """
        verdict = self.verdict
        if verdict.ruling:
            return verdict.ruling.kind == "score"
        cards = [*verdict.cards, *(card for _, card in self.barred)]
        return verdict.status != "playing" or any(card.has_play for card in cards)


@dataclass(frozen=True)
class Review:
    facts: Facts
    entries: Mapping[str, Entry]
    """By game key."""

    @cached_property
    def tables(self) -> Mapping[str, int]:
        """The table of every game in any plan, by key. The newest plan has the last word."""
        return {
            game.key: fixture.table
            for plan in self.facts.plans
            for each in plan
            for game, fixture in zip(each.games, each.fixtures, strict=True)
        }

    def unpermitted(self, verdict: Verdict) -> tuple[str, ...]:
        """Playoff substitutes who lack permission. A ruling on the game is permission enough."""
        facts, number = self.facts, verdict.game.round
        if verdict.ruling or facts.is_ranked(number) or facts.rules_for(number).playoff_substitutes:
            return ()
        finished = (card for card in verdict.answers.cards if card.tally.finished)
        seated = {pair for card in finished for pair in card.players.items()}
        guests = {(p, t) for p, t in seated if p not in members_in(facts.memberships, t, number)}
        return tuple(sorted({p for p, team in guests if p not in facts.eligible.get(team, (p,))}))

    @cached_property
    def held(self) -> Mapping[str, Flag]:
        """Games with a score that does not count until the organizer rules."""
        held: dict[str, Flag] = {}
        seats: defaultdict[tuple[int, int, str], list[Verdict]] = defaultdict(list)
        for key, entry in self.entries.items():
            verdict, game = entry.verdict, entry.verdict.game
            if verdict.points is None:
                continue
            if key not in self.tables and not verdict.ruling:
                held[key] = Flag("no_plan", game)
                continue
            if not self.facts.is_ranked(game.round):
                if substitutes := self.unpermitted(verdict):
                    held[key] = Flag("substitute", game, substitutes)
                # A replayed playoff match seats a team twice, and the bracket says which counts.
                continue
            for entrant in game.entrants:
                seats[game.round, game.number, entrant].append(verdict)
        for (*_, entrant), verdicts in sorted(seats.items()):
            if len(verdicts) > 1:
                ruled = sum(1 for verdict in verdicts if verdict.ruling)
                for verdict in verdicts:
                    if ruled != 1 or not verdict.ruling:
                        flag = held.get(verdict.game.key, Flag("two_games", verdict.game))
                        held[verdict.game.key] = replace(flag, entrants=(*flag.entrants, entrant))
        return held

    @cached_property
    def played(self) -> tuple[Played, ...]:
        """Every game that counts, in order of round."""
        return tuple(
            played
            for key, entry in self.entries.items()
            if (played := entry.played)
            and key not in self.held
            and self.facts.struck.isdisjoint(played.game.entrants)
        )

    @cached_property
    def own(self) -> OwnCards:
        facts, verdicts = self.facts, (entry.verdict for entry in self.entries.values())
        return OwnCards(
            facts.own_cards,
            facts.plan,
            self.played,
            {each.game for each in verdicts if each.ruling and each.ruling.kind == "void"},
            lambda number: facts.rules_for(number).bye_points,
            min(facts.totals_through or len(facts.plan), len(facts.plan)),
        )

    @property
    def from_own_cards(self) -> tuple[Carried, ...]:
        return self.own.carried if self.facts.own_cards else ()

    @property
    def on_own_cards(self) -> tuple[Game, ...]:
        """Games with no score for the table, in which a player's own card counts."""
        return tuple(dict.fromkeys(game for each in self.from_own_cards for game in each.games))

    @property
    def has_totals(self) -> bool:
        """If so, the standings after an earlier round are not known."""
        return any(not each.split for each in self.from_own_cards)

    @cached_property
    def last_round(self) -> int:
        """The latest in which anything counts, or 0."""
        carried = (max(each.rounds) for each in self.from_own_cards)
        return max([0, *(played.game.round for played in self.played), *carried])

    @cached_property
    def flags(self) -> tuple[Flag, ...]:
        return tuple(flag for entry in self.entries.values() for flag in self._flags(entry))

    @cached_property
    def missing(self) -> tuple[Game, ...]:
        """Games of the plan in force with no result, unless all of their players played another.

        Once a player has given only a total, their tables wait just for the others' own cards.
        """
        undecided = [
            game
            for each in self.facts.plan
            for game in each.games
            if (game.key not in self.entries or self.entries[game.key].verdict.status == "playing")
            and self.facts.struck.isdisjoint(game.entrants)
        ]
        rounds = {game.round for game in undecided}
        played = (each.game for each in self.played if each.game.round in rounds)
        busy = {(game.round, game.number, e) for game in played for e in game.entrants}
        own = self.own

        def is_waited_for(entrant: str, game: Game) -> bool:
            on_card = game in own.on_totals and (entrant, game.round) in own.spoken_for
            return not on_card and (game.round, game.number, entrant) not in busy

        return tuple(g for g in undecided if any(is_waited_for(e, g) for e in g.entrants))

    @cached_property
    def unranked(self) -> frozenset[str]:
        """Entrants who have no line in the standings."""
        facts = self.facts
        scoring = {entrant for played in self.played for entrant in played.game.entrants}
        scoring.update(entrant for each in facts.plan for entrant in each.byes)
        scoring.update(award.entrant for award in facts.adjustments)
        scoring.update(each.entrant for each in self.from_own_cards)
        return facts.struck | (facts.left_unplayed - scoring)

    @cached_property
    def lines(self) -> list[Line]:
        return self.standings()

    def standings(self, through: int | None = None) -> list[Line]:
        """The standings over all rounds, or over those up to `through`."""
        facts = self.facts

        def counts(number: int) -> bool:
            return facts.is_ranked(number) and (through is None or number <= through)

        games = [played for played in self.played if counts(played.game.round)]
        carried = [each for each in self.from_own_cards if counts(max(each.rounds))]
        due = Counter(
            entrant
            for each in facts.plan
            if counts(each.number)
            for game in each.games
            if facts.struck.isdisjoint(game.entrants)
            for entrant in game.entrants
        )
        idle = set(facts.entrants if facts.idle_last else ())
        idle.difference_update(*(played.game.entrants for played in games))
        return standings(
            (entrant for entrant in facts.entrants if entrant not in self.unranked),
            games,
            [*self._awards(games, carried), *(each.award for each in carried), *facts.adjustments],
            facts.rules[-1][1].ranking,
            due=due,
            tosses=facts.tosses,
            withdrawn=facts.withdrawn | idle,
        )

    def _awards(self, games: Sequence[Played], carried: Sequence[Carried]) -> Iterator[Award]:
        """A bye or an absence scores once its round has a result, and never beside a game."""
        present: defaultdict[int, set[str]] = defaultdict(set)
        for played in games:
            present[played.game.round].update(played.game.entrants)
        reached = set(present).union(*(each.rounds for each in carried))
        for each in self.facts.plan:
            if each.number not in reached:
                continue
            rules = self.facts.rules_for(each.number)
            busy = present[each.number]
            yield from (Award(e, rules.bye_points, each.number) for e in each.byes if e not in busy)
            if rules.absent_points:
                planned = busy.union(
                    each.byes, each.waiting, *(game.entrants for game in each.games)
                )
                planned.update(own.entrant for own in carried if each.number in own.rounds)
                absent = (entrant for entrant in self.facts.entrants if entrant not in planned)
                yield from (Award(e, rules.absent_points, each.number) for e in absent)

    def _flags(self, entry: Entry) -> Iterator[Flag]:
        verdict, game = entry.verdict, entry.verdict.game
        if verdict.status == "conflict":
            yield Flag("conflict", game)
        if verdict.unseen:
            yield Flag("unseen_card", game)
        if game.key in self.held:
            yield self.held[game.key]
        if not entry.barred:
            return
        saw = {mark for ruling in verdict.rulings for mark in ruling.saw}
        waiting = {
            concern
            for concern, card in entry.barred
            if card.tally.finished and card.tally.points != verdict.points and card.mark not in saw
        }
        yield from (Flag(concern, game) for concern in sorted(waiting))


def review(facts: Facts, earlier: Review | None = None) -> Review:
    """`earlier` only saves work: games whose cards and rulings are unchanged keep their entry."""
    games: dict[str, Game] = {}
    inputs: defaultdict[str, tuple[list[Card], list[Ruling]]] = defaultdict(lambda: ([], []))
    for card in standing_cards(facts.cards):
        games[card.game.key] = card.game
        inputs[card.game.key][0].append(card)
    for ruling in facts.rulings:
        games[ruling.game.key] = ruling.game
        inputs[ruling.game.key][1].append(ruling)
    known = earlier.entries if earlier and earlier.facts.rules == facts.rules else {}
    entries = {}
    for key in sorted(games, key=lambda key: games[key].order):
        if key in known and known[key].inputs == inputs[key]:
            entries[key] = known[key]
        else:
            entries[key] = entry_for(games[key], facts.rules_for(games[key].round), *inputs[key])
    return Review(facts, entries)


def entry_for(game: Game, rules: Rules, cards: list[Card], rulings: list[Ruling]) -> Entry:
    scoring = compile_rules(rules)
    good: list[Card] = []
    barred: list[tuple[Concern, Card]] = []
    for card in by_mark(cards):
        if card.author != DESK and card.author not in card.lineup.seats:
            barred.append(("outsider", card))
        elif card.scoring is not scoring and card.scoring != scoring:
            barred.append(("wrong_rules", card))
        else:
            good.append(card)
    verdict = merge(game, good, rulings)
    if verdict.ruling and verdict.ruling.kind == "score" and verdict.card is None:
        # A barred card whose score the organizer accepted still supplies the fines and loners.
        accepted = (
            card
            for _, card in barred
            if card.tally.finished and card.tally.points == verdict.points
        )
        verdict = replace(verdict, card=next(accepted, None))
    return Entry(verdict, tuple(barred), (cards, rulings))
