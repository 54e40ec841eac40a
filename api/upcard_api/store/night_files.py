"""Moving a night that was run with no server into a club, whole or not at all."""

import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from upcard_api.desk.commands import in_words
from upcard_api.desk.night_file import NightFile, scores_again
from upcard_api.desk.replay import SCORE_SCHEMAS, handing_in
from upcard_api.store.commands import Steps
from upcard_api.store.rows import in_another_club, read_people
from upcard_api.store.transaction import Opened
from upcard_api.web.problems import read
from upcard_engine.event.bodies import Json, renamed
from upcard_engine.event.facts import Person
from upcard_engine.event.money.preview import preview_of
from upcard_engine.event.moving_in import PutPeople, new_entries, other_ids
from upcard_engine.event.origin import ExpectAsSeen
from upcard_engine.faults import Conflict, Fault


@dataclass(frozen=True)
class Arriving:
    """A night under the ids that one club can give its people."""

    origin: Json
    steps: Sequence[Json]
    people: Sequence[Person]
    """Those whom it names, the players first."""
    known: Sequence[Person]
    """The club's."""


def arriving(club_id: str, night: NightFile) -> Arriving:
    setup, known = night.event.setup, read_people(club_id)
    words = set(json.dumps([night.origin, night.steps]).split('"'))
    named = [each for each in setup.all(Person) if each.id in words]
    named.sort(key=lambda each: each.id not in setup.facts.entrants)
    ids = other_ids(
        club_id, known, (each.id for each in named), lambda key: in_another_club(club_id, [key])
    )
    people = [replace(each, id=ids.get(each.id, each.id)) for each in named]
    return Arriving(renamed(night.origin, ids), renamed(night.steps, ids), people, known)


def move_in(opened: Opened, steps: Steps, night: Arriving, apart: Collection[str]) -> None:
    """Adds what the event lacks. Raises `Fault` if any of it cannot stand."""
    # They played, so a ban or an erasure since keeps nobody out. Both are put back below.
    barred = [each for each in night.known if each.banned or each.erased]
    let_in = [replace(each, banned=False, erased=False) for each in barred]
    opened.run(PutPeople([*let_in, *new_entries(night.known, night.people, apart)]))
    if not opened.after.setup.entrants:
        opened.run(ExpectAsSeen(night.origin["people"]))
    for is_command, run in groupby(scores_again(night.steps), lambda step: "command" in step):
        if is_command:
            for step in run:
                _carry_out(opened, steps, step["command"])
        else:
            _hand_in(opened, list(run))
    stored = opened.after.cards.keys() | opened.after.rulings.keys()
    scores = (item for step in night.steps for kind, item in step.items() if kind != "command")
    if any(each["id"] not in stored for each in scores):
        raise _not_whole("One of its scores does not fit the club's copy of the night.")
    opened.run(PutPeople(barred))


def _carry_out(opened: Opened, steps: Steps, command: Json) -> None:
    """The engine reads an outcome through the club's merges, but a request as it stands."""
    setup = opened.after.setup
    asked = {name: command[name] for name in ("params", "body") if name in command}
    command = command | renamed(asked, setup.aliases)
    if command["path"] == "closing/keep":
        # The tag that it quotes is a digest of, among other things, the night's own ids.
        command["body"] = {"preview": preview_of(opened.after.results).tag}
    try:
        steps.run(command)
    except Fault as fault:
        raise _not_whole(in_words(setup, command, fault)) from None


def _hand_in(opened: Opened, scores: Sequence[Json]) -> None:
    by_kind = {
        kind: [read(schema, step[kind]) for step in scores if kind in step]
        for kind, schema in SCORE_SCHEMAS.items()
    }
    opened.run(handing_in(by_kind))


def _not_whole(why: str) -> Fault:
    return Conflict("not_whole", f"Nothing was moved, since the night would not be whole. {why}")
