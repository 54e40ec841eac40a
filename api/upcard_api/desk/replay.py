"""An event as a phone has it: stored facts, with steps carried out on top of them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import groupby

from upcard_api.desk.commands import carry_out, why_set_aside
from upcard_api.desk.routes import Desk
from upcard_api.web.bodies import CardSchema, RulingSchema
from upcard_api.web.problems import read, status_of
from upcard_engine.event.bodies import Json
from upcard_engine.event.change import apply
from upcard_engine.event.event import Event
from upcard_engine.event.play.intake import HandIn
from upcard_engine.event.setup import Setup
from upcard_engine.faults import Fault

SCORE_SCHEMAS = {"card": CardSchema(), "ruling": RulingSchema(), "scanned": CardSchema()}


@dataclass
class Replay:
    """The server's facts, and the steps that this phone has taken since."""

    tag: str
    stored: Event
    stored_marks: Sequence[str]
    explain: Callable[[Setup, object, Fault], str] = why_set_aside
    event: Event = field(init=False)
    marks: list[str] = field(init=False)
    results: dict[str, Json] = field(init=False)
    """Of each command that has been tried, by id."""

    def __post_init__(self) -> None:
        self.event, self.marks, self.results = self.stored, list(self.stored_marks), {}

    def follow(self, steps: Sequence[Json], by: str, now: int) -> None:
        if not self.results.keys() <= {
            each["command"]["id"] for each in steps if "command" in each
        }:
            self.__post_init__()
        for is_command, run in groupby(steps, lambda step: "command" in step):
            if not is_command:
                self._hand_in(run, by, now)
                continue
            for command in (step["command"] for step in run):
                try:
                    if command["id"] not in self.results:
                        self.run(command, by, now)
                except Fault as fault:
                    problem = problem_of(fault, self.explain(self.event.setup, command, fault))
                    self.results[command["id"]] = {"id": command["id"], "problem": problem}

    def run(self, command: Json, by: str, now: int) -> object:
        desk, key = Desk(self.event), command["id"]
        done = carry_out(desk, command, self.marks, by, now)
        self.event = desk.event
        self.marks.append(done.mark)
        self.results[key] = {"id": key, "mark": done.mark, "outcome": done.outcome}
        return done.answer

    def _hand_in(self, steps: Iterable[Json], by: str, now: int) -> None:
        """A bad item counts for nothing here. The server will say why."""
        new: dict[str, list[Json]] = {kind: [] for kind in SCORE_SCHEMAS}
        for kind, item in (pair for step in steps for pair in step.items()):
            saves = self.event.cards.get(item["id"])
            known = saves[0].card.revision >= item["revision"] if saves else False
            if not (known or item["id"] in self.event.rulings):
                with suppress(Fault):
                    new[kind].append(read(SCORE_SCHEMAS[kind], item))
        if any(new.values()):
            self.event = apply(self.event, replace(handing_in(new), by=by, at=now)).event


def handing_in(scores: Mapping[str, Sequence[Json]]) -> HandIn:
    """By kind. The desk vouches for whoever kept a card on its phone."""
    authors = {each["author"] for each in scores["card"]}
    return HandIn(scores["card"], scores["ruling"], authors, scanned=scores["scanned"])


def problem_of(fault: Fault, message: str = "") -> Json:
    return {"status": status_of(fault), "code": fault.code, "message": message or fault.message}
