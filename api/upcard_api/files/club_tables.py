"""One round's games, put together from the rows that its players each filled in."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from upcard_api.files.club_hands import hands_of
from upcard_api.files.club_rows import own_row
from upcard_api.files.doubts import Doubts
from upcard_api.files.sheet_byes import bye_row, is_bye
from upcard_api.files.sheet_rows import SEATS, SheetRow
from upcard_api.files.table import Row
from upcard_engine import Fault, Game, Rules
from upcard_engine.game import Sides
from upcard_engine.names import name_key
from upcard_engine.scoring.table import compile_rules
from upcard_engine.scoring.totals import check_final


@dataclass(frozen=True)
class Report:
    """What one player's row says of one round, or of the whole night."""

    row: Row
    round: int | None
    name: str
    partner: tuple[str, ...]
    opponents: tuple[str, ...]
    table: str
    points: int | None = None
    hands: tuple[int | None, ...] = ()
    calls: tuple[bool | None, ...] = ()
    """For each hand that they called, whether alone. Empty if the sheet marks no calls."""
    against: int | None = None
    says_bye: bool = False

    @property
    def named(self) -> tuple[str, ...]:
        return (self.name, *self.partner, *self.opponents)

    @property
    def sat_out(self) -> bool:
        others = self.opponents or self.partner
        return self.says_bye or is_bye(self.table) or (bool(others) and all(map(is_bye, others)))

    @property
    def sides(self) -> Sides | None:
        """None unless it names a whole table."""
        if len(self.opponents) != 2 or len(set(self.named)) < len(self.named):
            return None
        if self.partner:
            return _in_order([(self.name, *self.partner), self.opponents])
        return _in_order((name,) for name in self.named)


def round_rows(reports: Sequence[Report], rules: Rules, doubts: Doubts) -> Iterator[SheetRow]:
    """A game for each table that is known, and their own points for everyone else."""
    own: dict[str, Report] = {}
    for report in reports:
        if (earlier := own.setdefault(report.name, report)) is not report:
            when = f" for round {report.round}" if report.round else ""
            raise report.row.fault(
                "two_games",
                f"{report.name} already has a row{when}: {earlier.row.place.lower()}. "
                "If they are two people, add an initial to each.",
            )
    placed = {"Bye"}
    playing = [report for report in reports if not report.sat_out]
    for named in _tables(playing) if reports[0].round else ():
        sides = _as_filled_in(named, own)
        people = {name for side in sides for name in side} - {"Bye"}
        free = placed.isdisjoint(people) and not any(own[n].sat_out for n in people & own.keys())
        if free and (game := _game(sides, own, rules, doubts)):
            placed |= people
            yield from game
    for report in reports:
        if report.name not in placed:
            side = [report.name, *(n for n in report.partner if _is_free(n, report, own, placed))]
            placed.update(side)
            yield from _without_a_table(report, side, own, rules, doubts)


def _in_order(sides: Iterable[Iterable[str]]) -> Sides:
    return tuple(sorted(tuple(sorted(side)) for side in sides))


def _is_free(partner: str, report: Report, own: Mapping[str, Report], placed: set[str]) -> bool:
    if partner in placed or partner == report.name:
        return False
    theirs = own.get(partner, report)
    return theirs is report or (theirs.partner, theirs.sat_out) == ((report.name,), report.sat_out)


def _tables(reports: Sequence[Report]) -> list[Sides]:
    """Those that the most rows name come first, so that one slip is outvoted."""
    votes = Counter(sides for report in reports if (sides := report.sides))
    pairs: defaultdict[str, set[tuple[str, ...]]] = defaultdict(set)
    for report in reports:
        if report.table and report.partner:
            pairs[report.table].add(tuple(sorted((report.name, *report.partner))))
    met = (each for each in pairs.values() if len(each) == 2 == len({*sum(each, ())}) / 2)
    return [*(sides for sides, _ in votes.most_common()), *map(_in_order, met)]


def _as_filled_in(sides: Sides, own: Mapping[str, Report]) -> Sides:
    """Someone with no row is whoever has a row for that seat, as when the others use a nickname."""
    seated = {name for side in sides for name in side}
    for absent in seated - own.keys() - {"Bye"}:
        for name in (name for name in own if name not in seated and seated & {*own[name].named}):
            theirs = _in_order((name if n == absent else n for n in side) for side in sides)
            if own[name].sides == theirs:
                return theirs
    return sides


def _game(sides: Sides, own: Mapping[str, Report], rules: Rules, doubts: Doubts) -> list[SheetRow]:
    """No rows if a side's points are written nowhere."""
    seats = [name for facing in zip(*sides, strict=True) for name in facing]
    reports = sorted((own[n] for n in seats if n in own), key=lambda each: each.row.number)
    first = reports[0]
    known: dict[str, int] = {}
    for side in sides:
        written = [each.points for each in reports if each.name in side]
        written += [each.against for each in reports if each.name not in side and side[1:]]
        if (points := next((each for each in written if each is not None), None)) is None:
            return []
        known |= dict.fromkeys(side, points)
    known |= {each.name: each.points for each in reports if each.points is not None}
    for each in reports:
        if each.opponents and each.sides != sides:
            table = " against ".join(" and ".join(side) for side in sides)
            doubts.notes.append(
                f"{each.row.place}: {each.name}'s row names other players. "
                f"The table was read as {table}."
            )
    if len(reports) > 2 and (missing := [n for n in seats if n not in own and not is_bye(n)]):
        doubts.notes.append(
            f"{missing[0]} has no row for round {first.round}, and has their partner's points."
        )
    why = "" if "Bye" in seats else _unreachable(sides, known, rules)
    if "Bye" not in seats:
        for side in sides:
            known |= _partners([own[name] for name in side if name in own], rules, why, doubts)
        why = _unreachable(sides, known, rules)
    cells = {"round": str(first.round), "table": first.table, "result": "total"}
    for seat, name in zip(SEATS, seats, strict=False):
        cells |= {seat: name, f"{seat}_points": str(known[name])}
    if why:
        cells |= {"result": "ruled", "reason": "As each player's row of the score sheet has it"}
        if all(known[side[0]] == known[side[-1]] for side in sides):
            doubts.notes.append(f"{first.row.place}: {why} It counts as written; check the rules.")
    return _hand_rows(seats, own, known, rules, cells, doubts) or [SheetRow(first.row, cells)]


def _hand_rows(
    seats: list[str],
    own: Mapping[str, Report],
    totals: Mapping[str, int],
    rules: Rules,
    cells: Mapping[str, str],
    doubts: Doubts,
) -> list[SheetRow]:
    """None of them, unless every player's row marks the calls and they all fit."""
    reports = [own[name] for name in seats if name in own and own[name].calls]
    if len(reports) < len(seats) or len({len(each.calls) for each in reports}) > 1:
        return []
    numbers, row = (
        range(len(reports[0].calls)),
        min((e.row for e in reports), key=lambda r: r.number),
    )
    points = [{each.name: each.hands[at] or 0 for each in reports} for at in numbers]
    calls = [
        [(e.name, alone) for e in reports if (alone := e.calls[at]) is not None] for at in numbers
    ]
    hands = hands_of(seats, points, calls, totals, rules)
    if hands is None and any(calls) and cells["result"] == "total":
        doubts.notes.append(
            f"{row.place}: The hands and calls at {', '.join(seats)}'s table do not fit together, "
            "so only its totals count, and no loners."
        )
    table = {column: cells[column] for column in ("round", "table", *SEATS) if column in cells}
    return [
        SheetRow(row, table | {"maker": e.maker or "", "alone": str(e.alone), "result": e.result})
        for e in hands or ()
    ]


def _unreachable(sides: Sides, points: Mapping[str, int], rules: Rules) -> str:
    try:
        check_final(compile_rules(rules), Game.of(1, sides), points)
    except Fault as fault:
        return fault.message
    return ""


def _partners(
    side: Sequence[Report], rules: Rules, suspect: object, doubts: Doubts
) -> dict[str, int]:
    """The points of both, if the organizer chose one partner's row over the other's."""
    if len(side) < 2 or None in (side[0].points, side[1].points):
        return {}
    one, other = sorted(side, key=lambda each: each.row.number)
    when = f" in round {one.round}" if one.round else ""
    both = f"{one.row.place} and {other.row.place.lower()}: {one.name} and {other.name}"
    alike = all(step[0] == step[1] for step in compile_rules(rules).steps["pairs"])
    if one.points == other.points:
        if alike and any(one.hands) and any(other.hands) and _dealt(one) != _dealt(other):
            doubts.notes.append(
                f"{both} were partners{when}, and their hands differ. Both rows add up to "
                f"{one.points}, so the standings are the same either way."
            )
        return {}
    if not (alike or suspect):
        return {}
    answer = doubts.ask(
        f"partners:{one.round}:{name_key(one.name)}",
        f"{both} were partners{when}, but have {one.points} and {other.points}. "
        "Until that is settled, each keeps their own.",
        {"own": "Each keeps their own"}
        | {str(each.points): f"Both have {each.points}" for each in (one, other)},
    )
    return {} if answer == "own" else dict.fromkeys((one.name, other.name), int(answer))


def _dealt(report: Report) -> list[int]:
    return [points or 0 for points in report.hands]


def _without_a_table(
    report: Report, side: list[str], own: Mapping[str, Report], rules: Rules, doubts: Doubts
) -> Iterator[SheetRow]:
    reports = [own.get(name, report) for name in side]
    agreed = {} if report.sat_out else _partners(reports, rules, False, doubts)
    for name, each in zip(side, reports, strict=True):
        points = agreed.get(name, each.points)
        if each.sat_out:
            yield bye_row(each.row, each.round or 1, name, each.points, "north")
        elif points is None:
            doubts.notes.append(f"{each.row.place}: {name} has no points.")
            yield SheetRow(each.row, {"north": name, "result": "absent"})
        else:
            if each.opponents:
                doubts.notes.append(
                    f"{each.row.place}: The rest of {name}'s table is missing or sat elsewhere, "
                    "so only the points count."
                )
            yield own_row(each.row, each.round, name, points)
