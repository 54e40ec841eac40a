"""Winners go up a table after each game, so every round after the first follows from results.

The published plan gives the first round. Of the later ones it says only who plays, who sits out
and which tables are in use, so that late arrivals and leavers work as they do in a rotation.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import multimode

from upcard_engine.game import Game, Sides
from upcard_engine.plan import Fixture, Plan, Round
from upcard_engine.results.review import Entry, Review
from upcard_engine.results.rulings import Ruling
from upcard_engine.results.verdict import Verdict
from upcard_engine.scoring.scorecard import Card
from upcard_engine.stages.sit_anywhere import finished_by_round
from upcard_engine.stages.stage import Entries, Stage


@dataclass(frozen=True, order=True)
class Seat:
    table: int
    pair: tuple[int, int]
    """The same for the two who come to it from one side of one table."""


@dataclass(frozen=True)
class MovingRound:
    round: Round
    tables: Sequence[int]
    after: Mapping[int, tuple[int, int]]
    """For each table, where its winners and its losers go next."""
    heading: Mapping[str, int]
    """The table of each who is waiting for the rest of it, where that is known."""
    takes: Mapping[str, str]
    """Each who comes into this round takes the seat that another would have gone to."""
    undecided: tuple[Game, ...]
    """Level or void, and nobody has said who moves."""


@dataclass(frozen=True)
class WinnersMove(Stage):
    kind = "winners_move"
    seated = True
    threes = False
    losers_move: bool = False
    partners_stay: bool = False

    def is_published(self, number: int) -> bool:
        return number == self.first_round

    def with_games_due(self, review: Review, entries: Entries) -> Review:
        facts = review.facts
        if not facts.plans:
            return review
        plan = tuple(each.round for each in self.played_out(facts.plan, review))
        return Review(replace(facts, plans=(*facts.plans, plan)), review.entries)

    def played_out(self, published: Plan, review: Review) -> Iterator[MovingRound]:
        finished = finished_by_round(review)
        partnered: Counter[frozenset[str]] = Counter()
        earned: dict[str, Seat] = {}
        were_playing: set[str] = set()
        were_open: list[int] = []
        for planned in published:
            tables = sorted(fixture.table for fixture in planned.fixtures)
            due = {player for game in planned.games for player in game.entrants}
            first = self.is_published(planned.number)
            takes, seats = (
                ({}, _as_published(planned))
                if first
                else _handed_on(earned, were_playing, due, were_open, tables)
            )
            real = [
                Fixture(_table(v, seats), v.game.sides) for v in finished.get(planned.number, ())
            ]
            seats = _still_to_play(seats, real)
            together = first or self.partners_stay
            fixtures = sorted(
                (*real, *_suggested(seats, None if together else partnered)), key=lambda f: f.table
            )
            placed = {player for each in fixtures for side in each.sides for player in side}
            waiting = due - placed if len(fixtures) < len(tables) else set()
            byes = tuple(player for player in planned.byes if player not in placed)
            this = Round(planned.number, tuple(fixtures), byes, tuple(sorted(waiting)))
            after = self._next_tables(tables) if planned is not published[-1] else {}
            earned, undecided = _earned(this, after, review.entries)
            heading = {player: seats[player].table for player in this.waiting if player in seats}
            yield MovingRound(this, tables, after, heading, takes, undecided)
            partnered.update(frozenset(side) for each in fixtures for side in each.sides)
            were_playing, were_open = placed | waiting, tables

    def _next_tables(self, tables: Sequence[int]) -> dict[int, tuple[int, int]]:
        if self.losers_move:
            up, down = [*tables[1:], *tables[-1:]], [*tables[:1], *tables[:-1]]
        else:
            up, down = [*tables[1:], *tables[:1]], list(tables)
        return dict(zip(tables, zip(up, down, strict=True), strict=True))


def _as_published(planned: Round) -> dict[str, Seat]:
    return {
        player: Seat(fixture.table, (fixture.table, at))
        for fixture in planned.fixtures
        for at, side in enumerate(fixture.sides)
        for player in side
    }


def _handed_on(
    earned: Mapping[str, Seat],
    were_playing: set[str],
    due: set[str],
    were_open: Sequence[int],
    tables: Sequence[int],
) -> tuple[dict[str, str], dict[str, Seat]]:
    """Whose seat each newcomer takes, and all the seats that are known so far.

    Who takes whose does not depend on a result, so a phone knows it with no signal.
    """
    going, coming = sorted(were_playing - due), sorted(due - were_playing)
    takes = dict(zip(coming, going, strict=False))
    owners = {player: player for player in sorted(due & were_playing)} | takes
    seats = {player: earned[owner] for player, owner in owners.items() if owner in earned}
    kept = {player: seat for player, seat in seats.items() if seat.table in tables}
    # Those bound for a table that closes fill the gaps, once it is known where all the gaps are.
    if not (set(were_open) <= set(tables) or were_playing <= earned.keys()):
        return takes, kept
    loose = [
        *coming[len(going) :],
        *sorted(seats.keys() - kept.keys(), key=lambda p: (seats[p], p)),
    ]
    gaps = [earned[player] for player in going[len(coming) :] if player in earned]
    gaps += [
        Seat(new, (-new, at // 2)) for new in tables if new not in were_open for at in range(4)
    ]
    return takes, kept | dict(
        zip(loose, sorted(g for g in gaps if g.table in tables), strict=False)
    )


def _accounts(verdict: Verdict) -> list[Ruling | Card]:
    """The organizer's word comes first, and a copy that only confirms a card comes last."""
    return [*verdict.rulings, *sorted(verdict.cards, key=lambda card: card.confirms is not None)]


def _table(verdict: Verdict, seats: Mapping[str, Seat]) -> int:
    """As it was written down, or else where most of its players were sent. 0 if nobody knows."""
    written = [each.table for each in _accounts(verdict) if each.table]
    sent_to = [seats[player].table for player in verdict.game.entrants if player in seats]
    return next(iter(written or multimode(sent_to)), 0)


def _still_to_play(seats: Mapping[str, Seat], real: Sequence[Fixture]) -> dict[str, Seat]:
    """Someone whose place was taken by a player from another table is sent to that one's."""
    busy = {player for each in real for side in each.sides for player in side}
    taken = {each.table for each in real}
    gaps = [seat for player, seat in seats.items() if player in busy and seat.table not in taken]
    free = {player: seat for player, seat in seats.items() if player not in busy}
    displaced = [player for player, seat in free.items() if seat.table in taken]
    staying = {player: seat for player, seat in free.items() if seat.table not in taken}
    return staying | dict(zip(displaced, gaps, strict=False))


def _suggested(
    seats: Mapping[str, Seat], partnered: Counter[frozenset[str]] | None
) -> Iterator[Fixture]:
    """For each table whose four are known. With no `partnered`, the pairs stay together."""
    at_table: dict[int, list[str]] = {}
    for player in sorted(seats, key=lambda player: (seats[player], player)):
        at_table.setdefault(seats[player].table, []).append(player)
    for table, players in at_table.items():
        if len(players) == 4:
            a, b, c, d = players
            sides: Sides = ((a, b), (c, d))
            if partnered is not None:
                splits: list[Sides] = [((a, c), (b, d)), ((a, d), (b, c))]
                sides = min(splits, key=lambda way: sum(partnered[frozenset(s)] for s in way))
            yield Fixture(table, sides)


def _earned(
    this: Round, after: Mapping[int, tuple[int, int]], entries: Mapping[str, Entry]
) -> tuple[dict[str, Seat], tuple[Game, ...]]:
    """The next seat of each whose game is decided, and the games that wait for who moves."""
    games = Counter(player for game in this.games for player in game.entrants)
    earned: dict[str, Seat] = {}
    undecided = []
    for game, fixture in zip(this.games, this.fixtures, strict=True):
        entry = entries.get(game.key)
        over = entry and entry.verdict.status not in ("playing", "conflict")
        clear = game.shape == "pairs" and all(games[player] == 1 for player in game.entrants)
        if not (entry and over and clear and fixture.table in after):
            continue
        if up := _moving_up(entry):
            for player in game.entrants:
                lost = player not in up
                earned[player] = Seat(after[fixture.table][lost], (fixture.table, lost))
        else:
            undecided.append(game)
    return earned, tuple(undecided)


def _moving_up(entry: Entry) -> tuple[str, ...]:
    """The winners or, in a game that has none, the side that the table or the organizer named."""
    verdict = entry.verdict
    if entry.played and entry.played.winners:
        return entry.played.winners
    named = (each.moves for each in _accounts(verdict))
    return next((verdict.game.side_of(p) for p in named if p and p in verdict.game.entrants), ())
