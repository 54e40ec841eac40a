"""Seating a night, and seating it again when people come and go."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import count, islice
from random import Random
from types import MappingProxyType
from typing import Any

from upcard_engine.game import Game, Sides
from upcard_engine.plan import Fixture, Plan, Round
from upcard_engine.seating.charts import chart
from upcard_engine.seating.checks import check_change, check_field, check_names, check_night
from upcard_engine.seating.draft import draft
from upcard_engine.seating.edits import renamed
from upcard_engine.seating.layout import Layout, Leftover, Table
from upcard_engine.seating.ledger import Ledger, Weights
from upcard_engine.seating.measures import quality
from upcard_engine.seating.solve import solve

_EFFORT = 40_000
_NONE: Mapping[Any, Any] = MappingProxyType({})


def seat(
    players: Sequence[str],
    rounds: int,
    *,
    leftover: Leftover = "three",
    seed: int = 0,
    pinned: Mapping[str, int] = _NONE,
    closed_tables: Collection[int] = (),
) -> Plan:
    """A night's seating. `pinned` keeps a player at one table, except on a bye."""
    check_night(rounds, leftover, pinned, closed_tables)
    check_field(players, leftover, "A night")
    rows = chart(len(players), rounds, leftover)
    people = Random(seed).sample(list(players), len(players))
    _keep_apart(people, rows, pinned)
    numbers = list(islice((n for n in count(1) if n not in closed_tables), len(players)))
    plan = tuple(
        Round(
            number,
            tuple(
                Fixture(numbers[at // 4], _sides(row[at : at + 4], people))
                for at in range(0, len(row), 4)
            ),
            tuple(people[p] for p in sorted(set(range(len(people))).difference(row))),
        )
        for number, row in enumerate(rows, 1)
    )
    if pinned.keys().isdisjoint(players):
        return plan
    return reseat(
        plan,
        dict.fromkeys(range(1, rounds + 1), players),
        first_round=1,
        leftover=leftover,
        seed=seed,
        pinned=pinned,
        closed_tables=closed_tables,
    )


def reseat(
    current: Plan,
    present: Mapping[int, Sequence[str]],
    *,
    first_round: int,
    fixed: Collection[Game] = (),
    sit_out: Mapping[int, Collection[str]] = _NONE,
    leftover: Leftover = "three",
    seed: int = 0,
    pinned: Mapping[str, int] = _NONE,
    closed_tables: Collection[int] = (),
    by_hand: Mapping[int, Collection[str]] = _NONE,
) -> Plan:
    """The seating for those `present` in each round from `first_round` to the night's last.

    Earlier rounds and the `fixed` games stay as they are. Those who `sit_out` a round get a bye.
    Those placed `by_hand` in a round keep that table and company, or that bye, where they can.
    """
    last = max((number for number in present if number >= first_round), default=first_round - 1)
    check_change(current, present, first_round, last, fixed)
    check_night(last, leftover, pinned, closed_tables)
    past = tuple(each for each in current if each.number < first_round)
    published = {each.number: each for each in current}
    ids = _Numbering()
    layouts = [
        Layout(settled=[ids.table(f.sides) for f in each.fixtures], resting=ids.all(each.byes))
        for each in past
    ]
    kept: dict[int, list[Fixture]] = {}
    for number in range(first_round, last + 1):
        old = published.get(number, Round(number, ()))
        kept[number] = _under_way(old, fixed, closed_tables)
        busy = {player for each in kept[number] for side in each.sides for player in side}
        away = sit_out.get(number, ())
        if not busy:
            check_field([p for p in present[number] if p not in away], leftover, f"Round {number}")
        check_names(present[number])
        layout = draft(
            number,
            {f.table: ids.table(f.sides) for f in old.fixtures if f not in kept[number]},
            ids.all(old.byes),
            ids.all(p for p in present[number] if p not in busy and p not in away),
            leftover=leftover,
            pins={ids[player]: table for player, table in pinned.items()},
            unavailable={*closed_tables, *(each.table for each in kept[number])},
            by_hand=[ids[player] for player in by_hand.get(number, ()) if player in ids],
        )
        layout.settled = [ids.table(each.sides) for each in kept[number]]
        layout.resting = ids.all(p for p in present[number] if p in away and p not in busy)
        layouts.append(layout)
    people = list(ids)

    def planned() -> Plan:
        return past + tuple(
            _round(published.get(number, Round(number, ())), layout, fixtures, people)
            for (number, fixtures), layout in zip(kept.items(), layouts[len(past) :], strict=True)
        )

    drafted = planned()
    changed = [
        index
        for index, each in enumerate(drafted)
        if each.number not in published or _games(each) != _games(published[each.number])
    ]
    if changed:
        ledger = Ledger(layouts, len(people), Weights())
        _mend(ledger, changed, range(len(past), len(layouts)), Random(seed))
    mended = planned()
    field = set(present.get(1, ()))
    all_night = all(set(present[n]) == field and not sit_out.get(n) for n in kept)
    settled = past or fixed or any(layout.held for layout in layouts)
    if settled or not all_night or (current and field == set(_in_seat_order(current[0]))):
        return mended
    # Nothing has been played, so the chart for the new head count can be had.
    fresh = seat(
        present[1], last, leftover=leftover, seed=seed, pinned=pinned, closed_tables=closed_tables
    )
    if _repeats(fresh) >= _repeats(mended):
        return mended
    return _opening_with(drafted[0], fresh) if field.isdisjoint(pinned) else fresh


def _repeats(plan: Plan) -> tuple[int, ...]:
    found = quality(plan)
    return found.repeat_partners, found.bye_spread, found.three_spread, found.repeat_meetings


def _opening_with(first: Round, plan: Plan) -> Plan:
    """The same chart, drawn so that those already at their first table stay there."""
    names = dict(zip(_in_seat_order(plan[0]), _in_seat_order(first), strict=True))
    return (first, *(renamed(each, names) for each in plan[1:]))


def _in_seat_order(each: Round) -> list[str]:
    tables = sorted((fixture.sides for fixture in each.fixtures), key=len)
    return [*(player for sides in tables for side in sides for player in side), *each.byes]


def _mend(ledger: Ledger, changed: list[int], ahead: range, chance: Random) -> None:
    """Other rounds are disturbed only to save a repeat partner or a turn out of order."""
    effort = max(_EFFORT, 500 * len(ledger.met))
    solve(ledger, changed, chance, effort)
    flaws = ledger.flaws()
    if any(flaws):
        before = {index: ledger.layouts[index].seats.copy() for index in ahead}
        solve(ledger, ahead, chance, effort)
        if ledger.flaws() >= flaws:
            for index, seats in before.items():
                ledger.rearrange(index, seats)


class _Numbering(dict[str, int]):
    """Gives each player the next number on first sight."""

    def __missing__(self, player: str) -> int:
        return self.setdefault(player, len(self))

    def all(self, players: Iterable[str]) -> list[int]:
        return [self[player] for player in players]

    def table(self, sides: Sides) -> Table:
        return self.all(player for side in sides for player in side)


def _sides(table: Table, people: Sequence[str]) -> Sides:
    names = tuple(people[player] for player in table)
    return (names[:2], names[2:]) if len(names) == 4 else tuple((name,) for name in names)


def _games(each: Round) -> tuple[set[Game], set[str]]:
    return set(each.games), set(each.byes)


def _round(old: Round, layout: Layout, kept: list[Fixture], people: Sequence[str]) -> Round:
    """A game that did not change keeps the order of its seats."""
    seating = dict(zip(old.games, (each.sides for each in old.fixtures), strict=True))
    fixtures = kept.copy()
    for number, table in zip(layout.numbers, layout.tables, strict=True):
        sides = _sides(table, people)
        fixtures.append(Fixture(number, seating.get(Game.of(old.number, sides), sides)))
    byes = tuple(people[player] for player in layout.bench + layout.resting)
    if set(byes) == set(old.byes) and set(fixtures) == set(old.fixtures):
        return old
    return Round(old.number, tuple(sorted(fixtures, key=lambda each: each.table)), byes)


def _under_way(old: Round, fixed: Collection[Game], closed: Collection[int]) -> list[Fixture]:
    """A fixed game from an earlier seating joins the plan, unless one of its players is busy."""
    games = {game for game in fixed if game.round == old.number}
    kept = [each for each, game in zip(old.fixtures, old.games, strict=True) if game in games]
    tables = {p: each.table for each in old.fixtures for side in each.sides for p in side}
    for game in sorted(games.difference(old.games), key=lambda game: game.key):
        if all(p not in side for p in game.entrants for each in kept for side in each.sides):
            taken = {*closed, *(each.table for each in kept)}
            theirs = Counter(tables[p] for p in game.entrants if p in tables)
            choices = [*(table for table, _ in theirs.most_common()), *range(1, len(taken) + 2)]
            kept.append(Fixture(next(t for t in choices if t not in taken), game.sides))
    return kept


def _keep_apart(people: list[str], rows: Sequence[Table], pinned: Mapping[str, int]) -> None:
    """Give pinned players chart numbers that seldom meet, since they sit at different tables."""
    meetings: Counter[int] = Counter()
    taken: set[int] = set()
    for player in [person for person in people if person in pinned]:
        now = people.index(player)
        free = (number for number in range(len(people)) if number not in taken)
        best = min(free, key=lambda number: (meetings[number], number != now))
        people[now], people[best] = people[best], people[now]
        taken.add(best)
        for row in rows:
            if best in row:
                first = row.index(best) // 4 * 4
                meetings.update(row[first : first + 4])
