"""The tables. The engine's facts say what an event's columns mean."""

# Migrations and backups need every table, whichever modules happen to be in use.
from upcard_api.models import (
    club,
    desks,
    event,
    imports,
    money,
    play,
    push,
    rule_sets,
    season,
    seating,
    series,
    stats,
    tally,
    tv,
)

__all__ = [
    "club",
    "desks",
    "event",
    "imports",
    "money",
    "play",
    "push",
    "rule_sets",
    "season",
    "seating",
    "series",
    "stats",
    "tally",
    "tv",
]
