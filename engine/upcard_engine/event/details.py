"""An event's own details."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from upcard_engine.event.change import Change, Command
from upcard_engine.event.door.door import Door
from upcard_engine.event.facts import Details
from upcard_engine.event.format import FORMATS
from upcard_engine.faults import Conflict, Fault

MAX_ROUNDS_IN_A_DAY = 20


def check_details(details: Details) -> None:
    if not FORMATS[details.kind].weekly and details.rounds > MAX_ROUNDS_IN_A_DAY:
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
            change.log(f"Changed the event's details ({', '.join(edits).replace('_', '-')}).")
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
