"""Events with the prizes and takings that other clubs have."""

FUNDRAISER = {
    "fines": {"euchred": 0, "euchred_alone": 0},
    "money": {
        "buy_in_cents": 2500,
        "advance_cents": 2000,
        "host_percent": 60,
        "last_place_cents": 0,
        "cup": "host",
        "gifts": [
            {"name": "Trophy", "goes_to": "first"},
            {"name": "Ham"},
            {"name": "Ham"},
            {"name": "<b>Quilt</b> from the host"},
        ],
        "extras": [
            {"name": "50/50", "goes_to": "draw", "host_percent": 50},
            {"name": "Bake sale"},
            {"name": "Mulligans", "goes_to": "prizes"},
        ],
    },
}
COUNTED = {"50/50": 10_100, "Bake sale": 4200, "Mulligans": 1000}


def place(night, *order):
    """Adjusts the points so that these finish first, in this order."""
    points = night.points()
    best = max(points.values())
    for above, entrant in enumerate(reversed(order), 1):
        more = best + above - points[entrant]
        night.call("POST", "adjustments", {"entrant": entrant, "points": more, "reason": "Set up"})


def gifts(outcome):
    """Who has each, by its name."""
    found = {}
    for each in outcome.get("gifts", ()):
        found.setdefault(each["name"], []).append(each["entrant"])
    return found
