"""A club's sheet with a row for each player and round, or with one total for each player."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from upcard_api.files.club_hands import loner_marks
from upcard_api.files.club_rows import (
    POINTS,
    Headed,
    Names,
    first_matching,
    matching,
    points_in,
    round_column,
    rounds_in_order,
    table_column,
    total_column,
    who_columns,
)
from upcard_api.files.club_tables import Report, round_rows
from upcard_api.files.doubts import Doubts
from upcard_api.files.near_misses import Sitting, respellings
from upcard_api.files.sheet_byes import is_bye
from upcard_api.files.sheet_rows import SheetRow
from upcard_api.files.table import Row, yes_or_no
from upcard_engine import Rules
from upcard_engine.names import name_key

_PARTNER = "(your)?(partner|teammate)s?(name)?"
_OPPONENT = "(opponent|opp|vs|versus|against)s?(team|name)?([12ab]|one|two)?(name)?"
_AGAINST = f"(opponent|opp|their)s?({POINTS}|total)|{POINTS}against"
_HAND = rf"{POINTS}?(hand|h|deal|game|g)\d+{POINTS}?|\d+"
_CALL = r"(call(ed)?|maker|bid)(hand|h)?\d+|(hand|h)\d+(call(ed)?|maker|bid)"


def is_heading(row: Row) -> bool:
    return is_total_heading(row) and (
        round_column(row) is not None or bool(matching(row, _PARTNER) and matching(row, _OPPONENT))
    )


def is_total_heading(row: Row) -> bool:
    return bool(who_columns(row) and (total_column(row) is not None or matching(row, _HAND)))


def read(sheets: Sequence[Headed], rules: Rules, doubts: Doubts) -> Iterator[SheetRow]:
    by_sheet = [list(_reports(sheet, doubts)) for sheet in sheets]
    numbered = [any(report.round for report in each) for each in by_sheet]
    reports = []
    for sheet, own, has_rounds in zip(sheets, by_sheet, numbered, strict=True):
        if has_rounds or not any(numbered):
            reports += own
        else:
            doubts.notes.append(f"The sheet “{sheet.table.name}” has no rounds and was not read.")
    if not any(numbered) and any(each.opponents for each in reports):
        numbers = rounds_in_order([[each.name] for each in reports], doubts.notes)
        reports = [replace(each, round=n) for each, n in zip(reports, numbers, strict=True)]
    elif any(numbered) and (early := next((each for each in reports if not each.round), None)):
        raise early.row.fault("no_round", "The round is missing.")
    rounds: defaultdict[int | None, list[Report]] = defaultdict(list)
    for report in _respelled(reports, doubts):
        rounds[report.round].append(report)
    for own in rounds.values():
        yield from round_rows(own, rules, doubts)


def _reports(sheet: Headed, doubts: Doubts) -> Iterator[Report]:
    sheet.table.check_whole()
    heading, names = sheet.heading, Names(doubts.notes)
    partner, opponents = first_matching(heading, _PARTNER), matching(heading, _OPPONENT)
    total, against = total_column(heading), first_matching(heading, _AGAINST)
    hands, table = matching(heading, _HAND), table_column(heading)
    calls = matching(heading, _CALL)
    calls = calls if len(calls) == len(hands) else []
    used = [*who_columns(heading), *calls, partner, *opponents, total, against, *hands, table]
    sheet.note_unread(used, doubts.notes)
    rows = list(sheet.rows(doubts.notes))
    marks = {row.cell(at).casefold() for row, _ in rows for at in calls}
    marks = {mark for mark in marks if yes_or_no(mark) is not False}
    alone = loner_marks(marks)
    doubts.notes += [f"A call marked “{mark}” was read as a loner." for mark in sorted(alone)]
    for row, number in rows:
        side = names.own(row, heading)
        if not side or is_bye(side[0]) or len(row.filled) == 1:
            why = "it has no points" if side else "it has no name"
            doubts.notes.append(row.skipped("“Bye” is not a player" if is_bye(str(side)) else why))
            continue
        side += names.at(row, partner)
        # A column headed Against may hold points.
        others = names.at(row, *(at for at in opponents if not row.cell(at).isdecimal()))
        report = Report(row, number, side[0], tuple(side[1:2]), tuple(others), row.cell(table))
        if any(is_bye(row.cell(at)) for at in (total, *hands)):
            yield replace(report, says_bye=True)
            continue
        each = tuple(points_in(row, heading, at) for at in hands)
        points = _points(report, points_in(row, heading, total), each, doubts)
        called = (row.cell(at).casefold() for at in calls)
        report = replace(report, calls=tuple(m in alone if m in marks else None for m in called))
        yield replace(report, points=points, hands=each, against=points_in(row, heading, against))


def _points(
    report: Report, total: int | None, hands: Sequence[int | None], doubts: Doubts
) -> int | None:
    if all(each is None for each in hands):
        return total
    added = sum(filter(None, hands))
    if total in (None, added):
        return added
    answer = doubts.ask(
        f"hands:{report.row.place}",
        f"{report.row.place}: {report.name}'s hands add up to {added}, but the total says {total}. "
        "Until that is settled, the total counts.",
        {"total": f"Count the total: {total}", "hands": f"Count the hands: {added}"},
    )
    return total if answer == "total" else added


def _respelled(reports: list[Report], doubts: Doubts) -> Iterator[Report]:
    """With one spelling for each person, which is that of their own row where they have one."""
    sittings = (
        Sitting(each.row, each.round, [name for name in each.named if not is_bye(name)])
        for each in reports
    )
    slips = respellings(sittings, doubts)
    usual = {name_key(each.name): each.name for each in reversed(reports)}

    def spelled(*names: str) -> tuple[str, ...]:
        meant = (slips.get(name_key(name), name) for name in names)
        return tuple("Bye" if is_bye(n) else usual.setdefault(name_key(n), n) for n in meant)

    for each in reports:
        (name,) = spelled(each.name)
        yield replace(
            each, name=name, partner=spelled(*each.partner), opponents=spelled(*each.opponents)
        )
