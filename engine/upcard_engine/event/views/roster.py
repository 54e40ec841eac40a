"""The event, its people and its seating."""

from collections.abc import Mapping, Sequence
from typing import NotRequired, TypedDict

from upcard_engine.event.bodies import write_plan
from upcard_engine.event.event import Event
from upcard_engine.event.facts import Entrant, EntrantStatus
from upcard_engine.event.format import Calendar, EntrantKind, EventKind
from upcard_engine.event.known_as import known_as
from upcard_engine.event.play_settings import PlaySettings
from upcard_engine.event.views.part import RoundBody
from upcard_engine.stages.stage import StageKind


class EntrantView(TypedDict):
    id: str
    status: EntrantStatus
    members: Sequence[str]
    pool: NotRequired[int]


class FormatView(TypedDict):
    name: EventKind
    entrants: EntrantKind
    calendar: Calendar
    stages: Sequence[StageKind]
    play: NotRequired[PlaySettings]


class EventPart(TypedDict):
    id: str
    kind: EventKind
    format: FormatView
    name: str
    club: str
    host: str
    place: str
    contact: str
    starts: str
    rounds: int
    public_id: str
    closed_at: int | None


class RosterPart(TypedDict):
    entrants: Sequence[EntrantView]
    names: Mapping[str, str]
    short_names: Mapping[str, str]
    """Only those that differ from `names`."""
    aliases: Mapping[str, str]


class PlanPart(TypedDict):
    id: str
    rounds: Sequence[RoundBody]


def event_part(event: Event, _person: str) -> EventPart:
    details, played = event.setup.details, event.setup.format
    return {
        "id": details.id,
        "kind": details.kind,
        "format": {
            "name": played.name,
            "entrants": played.entrants,
            "calendar": played.calendar,
            "stages": [stage.kind for stage in played.stages],
            "play": played.play,
        },
        "name": details.name,
        "club": event.setup.club.name,
        "host": event.setup.club.host,
        "place": details.place,
        "contact": details.contact,
        "starts": details.starts,
        "rounds": details.rounds,
        "public_id": details.public_id,
        "closed_at": details.closed_at,
    }


def _entrant(entrant: Entrant, members: Sequence[str]) -> EntrantView:
    shown: EntrantView = {"id": entrant.id, "status": entrant.status, "members": members}
    if entrant.pool:
        shown["pool"] = entrant.pool
    return shown


def roster_part(event: Event, _person: str) -> RosterPart:
    setup = event.setup
    return {
        "entrants": [_entrant(each, setup.members(each.id)) for each in setup.entrants.values()],
        "names": setup.names,
        "short_names": {k: name for k, name in known_as(setup).items() if name != setup.names[k]},
        "aliases": {old: kept for old, kept in setup.aliases.items() if kept in setup.people},
    }


def public_roster_part(event: Event, person: str) -> RosterPart:
    """Where teams play, `names` has the whole club, banned people too, since any may substitute."""
    roster, kept = roster_part(event, person), event.setup.kept
    entered = {key for each in roster["entrants"] for key in (each["id"], *each["members"])}
    return {
        "entrants": roster["entrants"],
        "names": {key: name for key, name in roster["names"].items() if kept(key) in entered},
        "short_names": {k: name for k, name in roster["short_names"].items() if kept(k) in entered},
        "aliases": {old: new for old, new in roster["aliases"].items() if new in entered},
    }


def plan_changes(event: Event, _person: str) -> object:
    """Playoff rounds follow from the results."""
    return len(event.setup.published), event.results.review.facts.plan


def plan_part(event: Event, _person: str) -> PlanPart:
    published = event.setup.published
    return {
        "id": published[-1].id if published else "",
        "rounds": write_plan(event.results.review.facts.plan),
    }
