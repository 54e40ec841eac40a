"""An event's own details."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from random import Random
from typing import Any

from upcard_engine.event.change import Change, Command
from upcard_engine.event.door.door import Door
from upcard_engine.event.facts import Details
from upcard_engine.event.outline import MAX_ROUNDS_IN_A_DAY, check_rounds
from upcard_engine.event.rounds import league_of
from upcard_engine.faults import Conflict, Fault
from upcard_engine.stages.rotation import Rotation
from upcard_engine.stages.round_robin import RoundRobin

__all__ = ["MAX_ROUNDS_IN_A_DAY"]

_OF_THE_FIRST_STAGE = ("way", "losers_move", "partners_stay", "games", "pools")
_LABELS = {
    "name": "the name",
    "place": "the place",
    "starts": "the start",
    "rounds": "the number of rounds",
    "cap": "maximum players",
}


def _in_words(name: str, was: object, now: object) -> str:
    def shown(value: object) -> str:
        if name == "starts" and value:
            return _wall_clock(datetime.fromisoformat(str(value)))
        return f"“{value}”" if isinstance(value, str) and value else str(value or "none")

    if name == "play":
        return "Changed how it is played."
    if name == "contact":
        # A phone number in the history would outlast the erasing of its owner.
        return "Changed the contact."
    label = _LABELS.get(name, name.replace("_", "-"))
    if isinstance(now, bool):
        return f"Turned {label} {'on' if now else 'off'}."
    return f"Changed {label} from {shown(was)} to {shown(now)}."


def _wall_clock(at: datetime) -> str:
    half = "AM" if at.hour < 12 else "PM"
    return f"{at:%b} {at.day}, {at.year} at {at.hour % 12 or 12}:{at.minute:02} {half}"


def check_details(details: Details) -> None:
    check_rounds(details.format, details.rounds)
    if details.numbered_cards and not details.format.stage(Rotation):
        raise Fault(
            "bad_format", "Numbered cards need every table set at the start. Turn them off."
        )


def _check_still_free(change: Change, new: Details) -> None:
    """What has been drawn or played cannot be played another way."""
    setup, live = change.setup, change.before.live
    was, play = setup.format.play, new.format.play
    reshaped = any(getattr(was, name) != getattr(play, name) for name in _OF_THE_FIRST_STAGE)
    if (reshaped and (setup.published or live.entries)) or (play != was and league_of(setup).seeds):
        raise Conflict("under_way", f"The {new.kind} has begun, so that cannot change now.")
    if new.rounds == setup.details.rounds or not setup.published:
        return
    if setup.format.first.seated or setup.format.stage(RoundRobin):
        raise Conflict("seated", "Once seated, add or cut a round by changing the seating.")
    games = (game for each in live.facts.plan for game in each.games)
    last = max((game.round for game in games if live.facts.is_ranked(game.round)), default=0)
    if new.rounds < last:
        raise Conflict("under_way", f"{setup.format.round_word} {last} has games, so it must stay.")


@dataclass(frozen=True)
class EditDetails(Command[None]):
    values: Mapping[str, Any]
    """By the name of a field of `Details`."""

    def carry_out(self, change: Change) -> None:
        was = change.details
        edits = {name: value for name, value in self.values.items() if value != getattr(was, name)}
        check_details(replace(was, **edits))
        _check_still_free(change, replace(was, **edits))
        if edits:
            change.put(replace(was, **edits))
            change.log(" ".join(_in_words(k, getattr(was, k), now) for k, now in edits.items()))
        if "cap" in edits:
            Door(change).fill()


@dataclass(frozen=True)
class ChangeCode(Command[None]):
    code: str

    def carry_out(self, change: Change) -> None:
        change.put(replace(change.details, code=self.code))
        change.log("Changed the join code.")


@dataclass(frozen=True)
class Remark(Command[None]):
    """A line in the history, about something that is not one of the event's facts."""

    text: str

    def carry_out(self, change: Change) -> None:
        change.log(self.text)


def join_code(chance: Random) -> str:
    """Six characters, with none that is misread as another across a room."""
    return "".join(chance.choice("ACDEFHJKMNPQRTWXY34679") for _ in range(6))
