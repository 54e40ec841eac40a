"""Taking in the commands that a desk has kept, with the scores that came between them."""

from collections.abc import Callable, Sequence
from itertools import groupby

from sqlalchemy import insert, select

from upcard_api.auth.access import Viewer
from upcard_api.desk.commands import SENDER, carry_out, why_set_aside
from upcard_api.desk.replay import SCORE_SCHEMAS, problem_of
from upcard_api.desk.requests import COSTLY_PATHS
from upcard_api.desk.routes import Desk
from upcard_api.models.base import db, now
from upcard_api.models.desks import CommandRow
from upcard_api.models.play import Rejected
from upcard_api.store.intake import forget_refusals, item_id, keep_rejected, take_in
from upcard_api.store.transaction import Opened
from upcard_engine.event.bodies import Json
from upcard_engine.faults import Conflict, Fault

MAX_COMMANDS = 20_000
"""In one event. A night of 36 has about 60."""


def marks_in(event_id: str, version: int) -> list[str]:
    so_far = (CommandRow.event_id == event_id, CommandRow.version <= version)
    found = select(CommandRow.mark).where(*so_far).order_by(CommandRow.version, CommandRow.mark)
    return list(db.session.scalars(found))


class Steps:
    def __init__(self, opened: Opened, viewer: Viewer, desk: Callable[[], Desk]) -> None:
        self._opened, self._viewer, self._desk = opened, viewer, desk
        self.marks = marks_in(opened.event_id, opened.version)

    def run(self, command: object) -> Json:
        """Raises `Fault`."""
        opened = self._opened
        if len(self.marks) >= MAX_COMMANDS:
            raise Conflict(
                "too_many_commands", f"An event takes {MAX_COMMANDS:,} commands at most."
            )
        done = carry_out(self._desk(), command, self.marks, opened.who, now())
        if done.mark not in self.marks:
            self.marks.append(done.mark)
            row = {"event_id": opened.event_id, "mark": done.mark, "version": opened.version}
            db.session.connection().execute(insert(CommandRow), row)
        return {"id": item_id(command), **vars(done)}

    def take(self, steps: Sequence[Json]) -> list[Json]:
        """In order. A bad one is kept for the organizer to see, and blocks nothing."""
        results: list[Json] = []
        for is_command, together in groupby(steps, lambda step: "command" in step):
            run = list(together)
            if is_command:
                results += (self._take_kept(step["command"]) for step in run)
                continue
            items = ([e[k] for e in run if k in e] for k in SCORE_SCHEMAS)
            # The phone's own sync sends these too, and hears of any that is bad.
            take_in(self._opened, self._viewer, *items)
        return results

    def _take_kept(self, command: object) -> Json:
        opened, key = self._opened, item_id(command)
        given_up = {"event_id": opened.event_id, "item_id": key, "dismissed": True}
        try:
            if key and db.session.scalar(select(Rejected.digest).filter_by(**given_up).limit(1)):
                raise Conflict("dismissed", "An organizer has dismissed it.")
            if isinstance(command, dict) and command.get("path") in COSTLY_PATHS:
                # With no outcome it would set off a search, which only a live command may.
                command = {"outcome": {}} | command
            result = self.run(command)
        except Fault as fault:
            said = Fault(fault.code, why_set_aside(opened.after.setup, command, fault))
            keep_rejected(opened, self._viewer, command, said, SENDER)
            return {"id": key, "problem": problem_of(fault, said.message)}
        forget_refusals(opened, [key])
        return result | {"answer": None}
