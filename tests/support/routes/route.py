import re
from dataclasses import dataclass, field

from tests.support.club import as_form
from tests.support.driver import Client

ANYONE, LINK, CODE, PLAYERS, DESK, CLUB = "anyone", "link", "code", "players", "desk", "club"


@dataclass(frozen=True)
class Request:
    method: str
    rule: str
    path: dict
    parts: dict
    """Any of `json`, `data` and `query_string`."""

    def send(self, client, **path):
        address = re.sub(r"<(?:[^>]*:)?(\w+)>", lambda m: (self.path | path)[m[1]], self.rule)
        form = {"data": as_form(self.parts["data"])} if "data" in self.parts else {}
        return client.send(self.method, address, **self.parts | form)


@dataclass(frozen=True)
class Route:
    """Each part is a value, or a function of the `Club` that may first prepare it."""

    who: str
    json: object = None
    on: str = "night"
    data: object = None
    query_string: object = None
    path: object = field(default_factory=dict)
    refuses: str = ""
    """The code that it answers its rightful callers with, if no club in use can get further."""

    def request(self, name, club):
        method, rule = name.split(" ", 1)
        rule, event = rule.replace("~", "events/<event_id>"), getattr(club, self.on)
        made = {
            key: part(club) if callable(part) else part
            for key in ("path", "json", "data", "query_string")
            if (part := getattr(self, key)) is not None
        }
        usual = {
            "event_id": event.id,
            "public_id": event.public_id,
            "code": event.code,
            "shown_id": club.closed.id,
            "person_id": club.gus,
            "team_id": club.aces,
            "organizer_id": club.colleague,
            "set_id": club.rule_set,
            "device_id": club.phone,
            "adjustment_id": club.adjustment,
            "announcement_id": club.announcement,
            "digest": club.rejected,
        }
        path = {k: v for k, v in (usual | made.pop("path")).items() if f"{k}>" in rule}
        return Request(method, rule, path, made)

    def caller(self, club):
        """The one with the least rights who may call it."""
        if self.who == ANYONE:
            return Client(club.organizer.target)
        return club.organizer if self.who in (DESK, CLUB) else club.player
