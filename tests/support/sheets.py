"""Hand sheets made up for a test, and importing them."""

import io
from random import Random

from tests.support.driver import NAMES, Night
from tests.support.notation import hands

HEADINGS = "round,table,north,south,east,west,maker,alone,result,ns_points,ew_points"


def game(number, seats, text, table=1):
    """`seats` is north, south, east and west. `text` is hands, or a total such as `6-8`."""
    start = f"{number},{table},{','.join(seats.split())}"
    if text[0].isdigit():
        return [f"{start},,,total,{text.replace('-', ',')}"]
    return [f"{start},{h.maker},{'yes' if h.alone else 'no'},{h.result},," for h in hands(text)]


def sheet(*games):
    return "\n".join([HEADINGS, *(row for rows in games for row in rows)]).encode()


def any_sheet(players, rounds, seed):
    rng, names, games = Random(seed), NAMES[:players], []
    results = ["made"] * 8 + ["march", "march", "euchred", "euchred", "alone march", "alone made"]
    for number in range(1, rounds + 1):
        rng.shuffle(names)
        for at in range(0, players, 4):
            seats = names[at : at + 4]
            text = ",".join(f"{rng.choice(seats)} {rng.choice(results)}" for _ in range(8))
            games.append(game(number, " ".join(seats), text, at // 4 + 1))
    return sheet(*games)


def upload(organizer, path, data, rules_file=None, **details):
    form = {"name": "Last Thursday", "date": "2025-03-06"} | details
    files = {"sheet": (data, "night.csv"), "rules_file": (rules_file, "rules.toml")}
    files = {key: each for key, each in files.items() if each[0] is not None}
    if organizer.remote:
        files = {key: (name, content) for key, (content, name) in files.items()}
        return organizer.send("POST", path, data=form, files=files)
    files = {key: (io.BytesIO(content), name) for key, (content, name) in files.items()}
    return organizer.send("POST", path, data=form | files)


def import_night(organizer, data, **details):
    reply = upload(organizer, "imports", data, **details)
    assert reply.status == 201, reply.data
    return Night(organizer, organizer.call("GET", f"events/{reply.json['id']}"))
