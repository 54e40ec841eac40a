"""A dead phone's hands reach the cup, the debts and the export once it syncs."""

import csv
import io


def test_hands_that_sync_after_a_typed_takeover_are_part_of_the_game(organizer):
    night = organizer.night(4, rounds=1)
    (table,) = night.tables()
    start = {"hands": 5, "points": table.score(5, 4)}
    night.play(table, "Di alone euchred, Bo made x2", by=1, start=start, vouches_fines=True)
    bo = night.phone(table.seats[1])
    assert bo.snapshot()["dues"] == {"fines": {table.key: 0}, "incomplete": [table.key]}

    night.play(table, "Bo euchred, Ann euchred, Ann march, Bo march, Ann made")
    assert bo.snapshot()["dues"] == {"fines": {table.key: 25}, "incomplete": []}
    assert night.snapshot()["standings"]["cup_cents"] == 150
    assert night.points() == table.score(9, 6)
    exported = night.send("GET", "exports/hands.csv").data.decode("utf-8-sig")
    assert len(list(csv.DictReader(io.StringIO(exported)))) == 8
