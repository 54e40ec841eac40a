"""The desk on an organizer's phone. The app's web worker calls `answer`, with JSON both ways."""

import json
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import groupby

from upcard_api.desk.commands import carry_out, in_words
from upcard_api.desk.requests import Request
from upcard_api.desk.routes import Desk
from upcard_api.desk.self_test import works
from upcard_api.web.bodies import CardSchema, RulingSchema
from upcard_api.web.problems import read, status_of
from upcard_engine.event.bodies import Json
from upcard_engine.event.change import apply
from upcard_engine.event.event import Event
from upcard_engine.event.play.intake import HandIn
from upcard_engine.event.portable import read_event
from upcard_engine.event.views.part import as_json
from upcard_engine.event.views.view import Onlooker, view
from upcard_engine.faults import Fault

_SCHEMAS = {"card": CardSchema(), "ruling": RulingSchema()}


@dataclass
class _Copy:
    """The server's facts, and the steps that this phone has taken since."""

    tag: str
    stored: Event
    stored_marks: Sequence[str]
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
                if command["id"] not in self.results:
                    self.run(command, by, now)

    def run(self, command: Json, by: str, now: int) -> Json:
        desk, result = Desk(self.event), {"id": command["id"]}
        try:
            done = carry_out(desk, command, self.marks, by, now)
        except Fault as fault:
            said = in_words(self.event.setup, command, fault)
            self.results[command["id"]] = result | {"problem": _problem(fault, said)}
            return result | {"problem": _problem(fault)}
        self.event = desk.event
        self.marks.append(done.mark)
        self.results[command["id"]] = result | {"mark": done.mark, "outcome": done.outcome}
        return self.results[command["id"]] | {"answer": done.answer}

    def _hand_in(self, steps: Iterable[Json], by: str, now: int) -> None:
        """A bad item counts for nothing here. The server will say why."""
        new: dict[str, list[Json]] = {"card": [], "ruling": []}
        for kind, item in (pair for step in steps for pair in step.items()):
            saves = self.event.cards.get(item["id"])
            known = saves[0].card.revision >= item["revision"] if saves else False
            if not (known or item["id"] in self.event.rulings):
                with suppress(Fault):
                    new[kind].append(read(_SCHEMAS[kind], item))
        if new["card"] or new["ruling"]:
            authors = {each["author"] for each in new["card"]}
            command = HandIn(new["card"], new["ruling"], authors, by=by, at=now)
            self.event = apply(self.event, command).event


def _problem(fault: Fault, message: str = "") -> Json:
    return {"status": status_of(fault), "code": fault.code, "message": message or fault.message}


def _copy_of(facts: Json) -> _Copy:
    kinds: dict[str, list[Json]] = {}
    for page in facts["parts"]:
        kinds.setdefault(page.partition(".")[0], []).extend(facts[page])
    marks = [each["mark"] for each in kinds.get("commands", ())]
    return _Copy(facts["tag"], read_event(kinds, kinds["head"][0]["version"]), marks)


class Phone:
    """It remembers one event, so that a tap costs one command and not the whole night."""

    def __init__(self) -> None:
        self._copy: _Copy | None = None

    def answer(self, text: str) -> str:
        """Takes the facts' `tag`, the `steps` since, and perhaps a `live` request.

        It gives `lacks` until it has been sent the `facts` of that tag.
        """
        asked = json.loads(text)
        if asked.get("test"):
            return as_json({"ok": works()})
        if "facts" in asked:
            self._copy = _copy_of(asked["facts"])
        copy, by, now = self._copy, asked["by"], asked["now"]
        if copy is None or copy.tag != asked["tag"]:
            return as_json({"lacks": True})
        copy.follow(asked["steps"], by, now)
        reply: Json = {"results": list(copy.results.values())}
        if "live" in asked:
            reply["live"] = copy.run(asked["live"], by, now)
            if "problem" in reply["live"]:
                del copy.results[asked["live"]["id"]]
        if "read" in asked:
            try:
                reply["live"] = {"answer": Request.of(asked["read"]).answer(Desk(copy.event))}
            except Fault as fault:
                reply["live"] = {"problem": _problem(fault)}
        else:
            reply["view"] = view(copy.event, Onlooker(True, asked.get("person", "")))
        return as_json(reply)


answer = Phone().answer
