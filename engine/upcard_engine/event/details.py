"""An event's own details."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from random import Random
from typing import Any

from upcard_engine.event.change import Change, Command
from upcard_engine.event.door.door import Door
from upcard_engine.event.facts import Details
from upcard_engine.faults import Conflict, Fault

MAX_ROUNDS_IN_A_DAY = 20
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
    if not details.format.weekly and details.rounds > MAX_ROUNDS_IN_A_DAY:
        raise Fault("too_many_rounds", f"A night has at most {MAX_ROUNDS_IN_A_DAY} rounds.")


@dataclass(frozen=True)
class EditDetails(Command[None]):
    values: Mapping[str, Any]
    """By the name of a field of `Details`."""

    def carry_out(self, change: Change) -> None:
        was = change.details
        edits = {name: value for name, value in self.values.items() if value != getattr(was, name)}
        check_details(replace(was, **edits))
        if "rounds" in edits and change.setup.published:
            raise Conflict("seated", "Once seated, add or cut a round by changing the seating.")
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
