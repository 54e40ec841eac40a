"""What two desks each did, for the organizer to choose between."""

from collections.abc import Sequence
from typing import Annotated, TypedDict

from upcard_engine.event.event import Event
from upcard_engine.event.facts import Rival, Rivalry
from upcard_engine.event.money.facts import FishbowlDraw
from upcard_engine.event.rivals import can_switch, open_rivals
from upcard_engine.event.setup import Setup


class RivalView(TypedDict):
    id: str
    other: str
    about: Rivalry
    by: Annotated[str, "The organizer whose work arrived second."]
    names: Annotated[Sequence[str], "The person who was added, or those who were drawn."]
    other_names: Sequence[str]
    can_switch: bool


class RivalsPart(TypedDict):
    rivals: Sequence[RivalView]


def _names(setup: Setup, rival: Rival, key: str) -> list[str]:
    if rival.about == "name":
        return [setup.club_people[key].name]
    drawn = (name for each in setup.all(FishbowlDraw) if each.id == key for name in each.names)
    return [setup.names[name] for name in drawn if name in setup.names]


def rivals_part(event: Event, _person: str) -> RivalsPart | None:
    setup = event.setup
    rivals: list[RivalView] = [
        {
            "id": each.id,
            "other": each.other,
            "about": each.about,
            "by": each.by,
            "names": _names(setup, each, each.id),
            "other_names": _names(setup, each, each.other),
            "can_switch": can_switch(setup, each),
        }
        for each in open_rivals(setup)
    ]
    return {"rivals": rivals} if rivals else None
