"""Every route and page: who may call it, and a request to it that works.

`~` stands for `events/<event_id>`, and an address with no leading slash is under `/api/v1/`.
"""

from tests.support.routes import accounts, desks, events, formats, race, series, tally
from tests.support.routes.route import ANYONE, CLUB, CODE, DESK, LINK, PLAYERS

__all__ = ["ANYONE", "CLUB", "CODE", "DESK", "LINK", "PLAYERS", "READINGS", "ROUTES", "name_of"]

ROUTES = accounts.ROUTES | events.ROUTES | race.ROUTES | series.ROUTES | tally.ROUTES
ROUTES |= desks.ROUTES | formats.ROUTES
READINGS = [name for name in ROUTES if name.startswith("GET") and "openapi" not in name]


def name_of(method, rule):
    return f"{method} {rule.removeprefix('/api/v1/').replace('events/<event_id>', '~')}"
