"""A round's first draft: the published tables, changed only as far as the facts demand."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import count

from upcard_engine.faults import Fault
from upcard_engine.seating.layout import Layout, Leftover, Table, seats_for

_EMPTY = -1


def draft(
    number: int,
    published: Mapping[int, Table],
    byes: Collection[int],
    players: Sequence[int],
    *,
    leftover: Leftover,
    pins: Mapping[int, int],
    unavailable: Collection[int],
    by_hand: Collection[int] = (),
) -> Layout:
    """Seat `players`, none of whom is in a game under way, away from the unavailable tables.

    Those placed `by_hand`, and the others at their tables, are the last to be moved.
    """
    here = set(players)
    chosen = here.intersection(by_hand)
    company = {p for group in published.values() if chosen.intersection(group) for p in group}
    seated = seats_for(len(players), leftover)
    sizes = [4] * (seated // 4) + [3] * (seated % 4 == 3)
    pins = {player: table for player, table in pins.items() if player in here}
    groups = {
        table: [player if player in here else _EMPTY for player in (*group, _EMPTY)][:4]
        for table, group in published.items()
    }
    _check_pins(number, pins, unavailable, sizes, len(players) - seated)
    tables = _number_tables(groups, len(sizes), pins, unavailable, company)
    held = Counter(pins.values())
    # The emptiest table comes last, and so is the table of three.
    numbers = sorted(tables, key=lambda t: (held[t] < 4, tables[t].count(_EMPTY), t))
    rows = []
    for table, size in zip(numbers, sizes, strict=True):
        row = [p if pins.get(p, table) == table else _EMPTY for p in tables[table]]
        if size == 3:
            del row[_spare_seat(row, pins)]
        rows.append(row)
    for player, table in pins.items():
        row = rows[numbers.index(table)] if table in tables else [player]
        if player not in row and player not in byes:
            row[_spare_seat(row, pins)] = player
    seats = [player for row in rows for player in row]
    placed = set(seats)
    waiting = sorted(
        (p for p in players if p not in placed), key=lambda p: (p in byes, p in chosen)
    )
    layout = Layout([*seats, *[_EMPTY] * (len(players) - seated)], seated, numbers, pins=pins)
    _fill(layout, waiting)
    layout.homes = dict(_homes(published, byes))
    staying, resting = company & placed, chosen.intersection(byes)
    layout.held = {
        player: at
        for at, player in enumerate(layout.seats)
        if player in (staying if at < seated else resting)
    }
    return layout


def _check_pins(
    number: int, pins: Mapping[int, int], unavailable: Collection[int], sizes: list[int], byes: int
) -> None:
    held = Counter(table for table in pins.values() if table not in unavailable)
    if len(pins) - held.total() > byes:
        table = min(table for table in pins.values() if table in unavailable)
        raise Fault(
            "pin_conflict",
            f"A player is kept at table {table}, but its game in round {number} has begun "
            "without them. Start the change from a later round.",
        )
    if sizes and len(held) > len(sizes):
        raise Fault(
            "pin_conflict",
            f"Players are kept at {len(held)} different tables, but round {number} has players "
            f"for only {len(sizes)}. Let one of them move.",
        )
    for (table, players), size in zip(held.most_common(), sizes, strict=False):
        if players > size:
            raise Fault(
                "pin_conflict",
                f"{players} players are kept at table {table}, which seats {size} in round "
                f"{number}. Let one of them move.",
            )


def _number_tables(
    groups: Mapping[int, list[int]],
    wanted: int,
    pins: Mapping[int, int],
    unavailable: Collection[int],
    company: set[int],
) -> dict[int, list[int]]:
    """The fullest groups stay together, and go as one to a pinned player or off a closed table."""
    required = sorted(set(pins.values()).difference(unavailable))[:wanted]
    fullest = sorted(groups, key=lambda table: (groups[table].count(_EMPTY), table))
    order = sorted(fullest, key=lambda table: company.isdisjoint(groups[table]))
    left = {table: groups[table] for table in order}
    tables: dict[int, list[int]] = {}
    for table in required:
        theirs = [old for old, group in left.items() if any(pins.get(p) == table for p in group)]
        if theirs:
            tables[table] = left.pop(table if table in theirs else theirs[0])
    for table in required:
        if table not in tables:
            tables[table] = left.pop(table, [_EMPTY] * 4)
    displaced = []
    for table, group in list(left.items())[: wanted - len(tables)]:
        if table in tables or table in unavailable:
            displaced.append(group)
        else:
            tables[table] = group
    vacant = (table for table in count(1) if table not in tables and table not in unavailable)
    while len(tables) < wanted:
        tables[next(vacant)] = displaced.pop() if displaced else [_EMPTY] * 4
    return tables


def _spare_seat(row: list[int], pins: Mapping[int, int]) -> int:
    return min(range(len(row)), key=lambda at: (row[at] != _EMPTY, row[at] in pins))


def _fill(layout: Layout, waiting: list[int]) -> None:
    """Those left fill the empty seats and then the byes."""
    seats = layout.seats
    byes = len(seats) - layout.seated
    pinned = [player for player in waiting if player in layout.pins]
    pinned.sort(key=lambda player: layout.pins[player] in layout.numbers)
    waiting = [player for player in waiting if player not in layout.pins]
    for player in pinned[byes:]:
        first = layout.table_at.index(layout.pins[player])
        at = first + _spare_seat(seats[first : min(first + 4, layout.seated)], layout.pins)
        if seats[at] != _EMPTY:
            waiting.append(seats[at])
        seats[at] = player
    queue = iter(waiting + pinned[:byes])
    seats[:] = [next(queue) if player == _EMPTY else player for player in seats]


def _homes(
    published: Mapping[int, Table], byes: Collection[int]
) -> Iterator[tuple[int, tuple[int, int]]]:
    for table, group in published.items():
        for at, player in enumerate(group):
            yield player, (table, group[at ^ 1] if len(group) == 4 else -1)
    for player in byes:
        yield player, (0, -1)
