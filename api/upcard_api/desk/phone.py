"""The desk on an organizer's phone. The app's web worker calls `answer`, with JSON both ways."""

import json
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import groupby

from upcard_api.desk.commands import carry_out, in_words
from upcard_api.desk.origins import first_origin, next_origin
from upcard_api.desk.requests import Request
from upcard_api.desk.routes import Desk
from upcard_api.desk.scanned import why_refused
from upcard_api.desk.self_test import works
from upcard_api.web.bodies import CardSchema, RulingSchema
from upcard_api.web.problems import read, status_of
from upcard_engine.event.bodies import Json, digest
from upcard_engine.event.change import apply
from upcard_engine.event.event import Event
from upcard_engine.event.facts import Club, Person
from upcard_engine.event.origin import from_origin
from upcard_engine.event.play.intake import HandIn
from upcard_engine.event.portable import read_event, write_event
from upcard_engine.event.views.part import as_json
from upcard_engine.event.views.view import Onlooker, view
from upcard_engine.faults import Fault

_SCHEMAS = {"card": CardSchema(), "ruling": RulingSchema(), "scanned": CardSchema()}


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
                try:
                    if command["id"] not in self.results:
                        self.run(command, by, now)
                except Fault as fault:
                    problem = _problem(fault, in_words(self.event.setup, command, fault))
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
        new: dict[str, list[Json]] = {kind: [] for kind in _SCHEMAS}
        for kind, item in (pair for step in steps for pair in step.items()):
            saves = self.event.cards.get(item["id"])
            known = saves[0].card.revision >= item["revision"] if saves else False
            if not (known or item["id"] in self.event.rulings):
                with suppress(Fault):
                    new[kind].append(read(_SCHEMAS[kind], item))
        if any(new.values()):
            authors = {each["author"] for each in new["card"]}
            command = HandIn(
                new["card"], new["ruling"], authors, None, new["scanned"], by=by, at=now
            )
            self.event = apply(self.event, command).event


def _problem(fault: Fault, message: str = "") -> Json:
    return {"status": status_of(fault), "code": fault.code, "message": message or fault.message}


def _copy_of(facts: Json) -> _Copy:
    kinds: dict[str, list[Json]] = {}
    for page in facts["parts"]:
        kinds.setdefault(page.partition(".")[0], []).extend(facts[page])
    marks = [each["mark"] for each in kinds.get("commands", ())]
    return _Copy(facts["tag"], read_event(kinds, kinds["head"][0]["version"]), marks)


def _begun(origin: Json, club: Club, people: Iterable[Person]) -> Json:
    """The facts and the view of an event that the server does not have yet."""
    event = from_origin(origin, club, people)
    pages = write_event(event) | {"head": [{"version": event.version}], "origin": [origin]}
    facts: Json = {"tag": digest(origin), "parts": [f"{kind}.0" for kind in pages]}
    facts |= {f"{kind}.0": page for kind, page in pages.items()}
    return {"facts": facts, "view": view(event, Onlooker(True))}


class Phone:
    """It remembers one event, so that a tap costs one command and not the whole night."""

    def __init__(self) -> None:
        self._copy: _Copy | None = None

    def answer(self, text: str) -> str:
        asked = json.loads(text)
        try:
            return as_json({"ok": works()} if asked.get("test") else self._answer(asked))
        except Fault as fault:
            return as_json({"refused": _problem(fault)})

    def _answer(self, asked: Json) -> Json:
        """`Asking`, in the app's `desk/local.ts`, describes the request."""
        by, now = asked["by"], asked["now"]
        if new := asked.get("new"):
            return _begun(first_origin(new["body"], new["id"], now), Club(), ())
        if "facts" in asked:
            self._copy = _copy_of(asked["facts"])
        if (copy := self._copy) is None or copy.tag != asked["tag"]:
            return {"lacks": True}
        copy.follow(asked["steps"], by, now)
        setup = copy.event.setup
        if "read" in asked:
            return {"answer": Request.of(asked["read"]).answer(Desk(copy.event))}
        if "scanned" in asked:
            return {"answer": [why_refused(copy.event, card) for card in asked["scanned"]]}
        if again := asked.get("next"):
            origin = next_origin(setup, again["id"], again["starts"], now, weekly=again["weekly"])
            origin["details"]["code"] = again.get("code", "")
            return _begun(origin | {"series": again.get("series")}, setup.club, setup.all(Person))
        answer = copy.run(asked["live"], by, now) if "live" in asked else None
        seen = view(copy.event, Onlooker(True, asked.get("person", "")))
        return {"answer": answer, "results": list(copy.results.values()), "view": seen}


answer = Phone().answer
