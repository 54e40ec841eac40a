"""Changes a night's seating through the API."""


def preview(night, **change):
    return night.call("POST", "seating/preview", change)


def publish(night, **change):
    """Previews the change, publishes it and gives the preview."""
    seen = preview(night, **change)
    night.call("POST", "seating", change | {"token": seen["token"]})
    return seen


def arrive(night, name):
    """Enters someone, with no seat yet, and gives their id."""
    return night.call("POST", "players", {"names": [name]})[0]["id"]


def rounds(night):
    return night.snapshot()["plan"]["rounds"]


def places(night, player):
    """By round: a table, or "bye"."""
    found = {t.round: t.table for t in night.tables() if player in t.seats}
    return found | {each["number"]: "bye" for each in rounds(night) if player in each["byes"]}


def status(night, player):
    return next(e["status"] for e in night.snapshot()["roster"]["entrants"] if e["id"] == player)


def finish(night, number):
    """Every game of the round that has no result yet ends 5 to 3."""
    done = night.snapshot()["results"]["games"]
    for table in night.tables(number):
        if table.key not in done:
            night.rule(table, *((5, 3) if len(table.sides) == 2 else (4, 3, 1)))


def missing(night):
    return night.snapshot()["review"]["missing"]


def refusal(night, **change):
    reply = night.send("POST", "seating/preview", change)
    assert reply.status in (404, 409, 422), reply.data
    return reply.json["message"]
