"""The desk on an organizer's phone. The app's web worker calls `answer`, with JSON both ways."""

import json
from collections.abc import Callable, Iterable, Mapping
from random import SystemRandom

from upcard_api.desk import rules_editor
from upcard_api.desk.details import FormatTrialSchema, outlined
from upcard_api.desk.night_file import read_night, write_night
from upcard_api.desk.origins import first_origin, next_origin
from upcard_api.desk.replay import Replay, problem_of
from upcard_api.desk.requests import Request
from upcard_api.desk.routes import Desk
from upcard_api.desk.scanned import why_refused
from upcard_api.desk.self_test import works
from upcard_api.web.problems import read
from upcard_engine.event.bodies import Json, digest
from upcard_engine.event.details import join_code
from upcard_engine.event.facts import Club, Person
from upcard_engine.event.origin import from_origin
from upcard_engine.event.portable import read_event, write_event
from upcard_engine.event.views.part import as_json
from upcard_engine.event.views.view import Onlooker, view
from upcard_engine.faults import Fault

READS: Mapping[str, Callable[[object], object]] = {
    **rules_editor.READS,
    "formats/preview": lambda body: outlined(read(FormatTrialSchema(), body)),
}
"""The requests that are about no event, by path."""


def _copy_of(facts: Json) -> Replay:
    kinds: dict[str, list[Json]] = {}
    for page in facts["parts"]:
        kinds.setdefault(page.partition(".")[0], []).extend(facts[page])
    marks = [each["mark"] for each in kinds.get("commands", ())]
    return Replay(facts["tag"], read_event(kinds, kinds["head"][0]["version"]), marks)


def _begun(origin: Json, club: Club, people: Iterable[Person], person: str = "") -> Json:
    """The facts and the view of an event that the server does not have yet."""
    event = from_origin(origin, club, people)
    pages = write_event(event) | {"head": [{"version": event.version}], "origin": [origin]}
    facts: Json = {"tag": digest(origin), "parts": [f"{kind}.0" for kind in pages]}
    facts |= {f"{kind}.0": page for kind, page in pages.items()}
    viewer = Onlooker(True, person if event.setup.entrant_of(person) else "")
    return {"facts": facts, "view": view(event, viewer)}


class Phone:
    """It remembers one event, so that a tap costs one command and not the whole night."""

    def __init__(self) -> None:
        self._copy: Replay | None = None

    def answer(self, text: str) -> str:
        asked = json.loads(text)
        try:
            return as_json({"ok": works()} if asked.get("test") else self._answer(asked))
        except Fault as fault:
            return as_json({"refused": problem_of(fault)})

    def _answer(self, asked: Json) -> Json:
        """`Asking`, in the app's `desk/local.ts`, describes the request."""
        by, now = asked["by"], asked["now"]
        if new := asked.get("new"):
            return _begun(first_origin(new["body"], new["id"], now), Club(), ())
        if "open" in asked:
            night, self._copy = read_night(asked["open"].encode(errors="replace")), None
            seen = {"view": view(night.event, Onlooker(True)), "steps": night.steps}
            return _begun(night.origin, Club(), night.people) | seen
        if (reading := asked.get("read")) and reading["path"] in READS:
            return {"answer": READS[reading["path"]](reading.get("body"))}
        if "facts" in asked:
            self._copy = _copy_of(asked["facts"])
        if (copy := self._copy) is None or copy.tag != asked["tag"]:
            return {"lacks": True}
        if "save" in asked:
            return {"file": write_night(copy.stored, asked["steps"])}
        copy.follow(asked["steps"], by, now)
        setup = copy.event.setup
        if "read" in asked:
            return {"answer": Request.of(asked["read"]).answer(Desk(copy.event))}
        if "scanned" in asked:
            return {"answer": [why_refused(copy.event, card) for card in asked["scanned"]]}
        if again := asked.get("next"):
            origin = next_origin(setup, again["id"], again["starts"], now, weekly=again["weekly"])
            if again.get("coded"):
                origin["details"]["code"] = join_code(SystemRandom())
            origin["series"] = again.get("series")
            return _begun(origin, setup.club, setup.all(Person), asked.get("person", ""))
        answer = copy.run(asked["live"], by, now) if "live" in asked else None
        seen = view(copy.event, Onlooker(True, asked.get("person", "")))
        return {"answer": answer, "results": list(copy.results.values()), "view": seen}


answer = Phone().answer
