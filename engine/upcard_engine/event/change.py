"""Commands, and `apply`, which is the one way that an event changes."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from random import Random
from typing import Any, Generic, TypedDict, TypeVar

from upcard_engine.event.bodies import Json, write_plan
from upcard_engine.event.event import Event
from upcard_engine.event.facts import (
    Details,
    F,
    Fact,
    HistoryLine,
    PublishedPlan,
    Rival,
    Rivalry,
    StoredCard,
    StoredRuling,
)
from upcard_engine.event.setup import Setup
from upcard_engine.faults import Conflict, Fault
from upcard_engine.plan import Plan, check_plan

R = TypeVar("R")
ID_LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"
MAX_PLANS = 500
"""Each is kept, and read whenever its event is."""


@dataclass(frozen=True, kw_only=True)
class Command(ABC, Generic[R]):
    """One act. The same command on the same event always has the same effect."""

    id: str = ""
    """The ids of all that it creates follow from this one."""
    by: str = ""
    """An organizer's name, or a player's `tag`."""
    at: int = 0
    """In milliseconds since 1970."""
    seed: int | None = None
    """For all that it leaves to chance. With none, chance follows from `id`."""
    outcome: Json | None = None
    """What it decided where it was first carried out. The room saw that, so it stands."""

    @abstractmethod
    def carry_out(self, change: "Change") -> R:
        """Adds its facts to the change and gives its answer, or raises `Fault`."""


def no_outcome() -> Fault:
    return Conflict("no_outcome", "The event had changed, so it would have had another effect.")


class Signature(TypedDict):
    id: str
    version: int
    at: int
    by: str


class Change:
    """The facts that one command has added and removed so far."""

    def __init__(self, before: Event, command: Command[Any]) -> None:
        self.before, self.setup, self.version = before, before.setup, before.version + 1
        self.who, self.at = command.by, command.at
        self.added: dict[object, Fact] = {}
        self.removed: dict[object, Fact] = {}
        self.history: list[HistoryLine] = []
        self._source, self._seed = command.id or f"{self.version}", command.seed
        self.seen = command.outcome
        self.outcome: Json = {}

    def decide(self, name: str, work_out: Callable[[], R]) -> R:
        """Part of the outcome, as JSON. A command that carries its outcome decides nothing."""
        if self.seen is not None and name not in self.seen:
            raise no_outcome()
        found: R = work_out() if self.seen is None else self.seen[name]
        self.outcome[name] = found
        return found

    @cached_property
    def chance(self) -> Random:
        return Random(self._source if self._seed is None else self._seed)

    @cached_property
    def _ids(self) -> Random:
        return Random(f"ids of {self._source}")

    def new_id(self, length: int = 10) -> str:
        return "".join(self._ids.choices(ID_LETTERS, k=length))

    def signed(self) -> Signature:
        return {"id": self.new_id(), "version": self.version, "at": self.at, "by": self.who}

    @property
    def now(self) -> Setup:
        """The set-up with this change so far. `setup` is as it was before."""
        added = (f for f in self.added.values() if not isinstance(f, StoredCard | StoredRuling))
        return self.setup.with_facts(added, self.removed.values())

    def put(self, *facts: Fact) -> None:
        for fact in facts:
            self.removed.pop((type(fact), fact.key), None)
            self.added[type(fact), fact.key] = fact

    def remove(self, *facts: Fact) -> None:
        for fact in facts:
            self.added.pop((type(fact), fact.key), None)
            self.removed[type(fact), fact.key] = fact

    def latest(self, default: F) -> F:
        """The fact with the kind and key of `default`, as this change has left it."""
        found = self.added.get((type(default), default.key))
        return found if isinstance(found, type(default)) else self.setup.one(default)

    @property
    def details(self) -> Details:
        return self.latest(self.setup.details)

    def log(self, text: str, who: str | None = None) -> None:
        """Adds a line to the history. Write people and teams as their `tag`."""
        self.history.append(HistoryLine(who or self.who, text))

    def note_rival(self, about: Rivalry, ours: str, other: str) -> None:
        self.put(Rival(id=ours, version=self.version, by=self.who, about=about, other=other))

    def publish_plan(self, plan: Plan, first_round: int = 1) -> None:
        published = self.setup.published
        if len(published) >= MAX_PLANS:
            raise Fault(
                "too_many_plans", f"An event takes at most {MAX_PLANS} seatings or schedules."
            )
        check_plan(plan)
        plan_id, parent = self.new_id(), published[-1].id if published else None
        if self.decide("parent", lambda: parent) != parent and parent:
            self.note_rival("seating", plan_id, parent)
        self.put(
            PublishedPlan(
                id=plan_id,
                version=self.version,
                parent_id=parent,
                first_round=first_round,
                rounds=write_plan(plan),
            ),
            replace(self.details, rounds=len(plan)),
        )


@dataclass(frozen=True)
class Applied(Generic[R]):
    event: Event
    """As it is afterwards."""
    answer: R
    added: tuple[Fact, ...]
    removed: tuple[Fact, ...]
    history: tuple[HistoryLine, ...]
    outcome: Json = field(default_factory=dict)
    """Give it to the same command on another copy of the event, and it decides the same."""


def apply(event: Event, command: Command[R]) -> Applied[R]:
    """Raises `Fault` for a command that cannot be carried out. `event` is never altered."""
    change = Change(event, command)
    answer = command.carry_out(change)
    added = tuple(change.added.values())
    after = event.with_setup(change.now).with_scores(
        [each for each in added if isinstance(each, StoredCard)],
        [each for each in added if isinstance(each, StoredRuling)],
    )
    after = replace(after, version=change.version)
    removed = tuple(change.removed.values())
    return Applied(after, answer, added, removed, tuple(change.history), change.outcome)
