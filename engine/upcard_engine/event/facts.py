"""What is stored about an event. Standings, money and all the rest are worked out from these.

A fact's `version` is the event's when the fact was added, and puts facts of one kind in order.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from operator import attrgetter
from typing import ClassVar, Literal, TypeVar

from upcard_engine.event.bodies import Json, digest
from upcard_engine.event.format import NIGHT, EventKind, Format, format_of
from upcard_engine.names import ClubPerson
from upcard_engine.rules.files import from_settings, to_settings
from upcard_engine.rules.settings import Rules

EntrantStatus = Literal["playing", "left", "expected", "waiting"]
Rivalry = Literal["name", "seating", "draw", "closing"]


class Fact:
    KEY: ClassVar[tuple[str, ...]] = ("id",)
    """A fact replaces the one of its kind with the same key. With no key there is only one."""
    ORDER: ClassVar[tuple[str, ...]] = ("version",)

    @property
    def key(self) -> tuple[object, ...]:
        return tuple(getattr(self, name) for name in self.KEY)


F = TypeVar("F", bound=Fact)


def in_stored_order(kind: type[F], facts: Iterable[F]) -> tuple[F, ...]:
    return tuple(sorted(facts, key=attrgetter(*kind.ORDER, *kind.KEY)) if kind.KEY else facts)


@dataclass(frozen=True, kw_only=True)
class Details(Fact):
    KEY = ()
    id: str = ""
    kind: EventKind = NIGHT.name
    play: Json = field(default_factory=dict)
    """Those of `PlaySettings` that differ from what is usual for its kind."""
    name: str
    place: str = ""
    contact: str = ""
    starts: str = ""
    """`2026-03-05T19:00` on the club's wall clock, or empty."""
    rounds: int = 8
    cap: int = 36
    """How many seats a night has. Later arrivals wait."""
    sign_ups: bool = True
    walk_ins: bool = False
    numbered_cards: bool = False
    """People get a number at the door, and sit where the printed tally card of that number says."""
    code: str = ""
    public_id: str = ""
    created_at: int = 0
    closed_at: int | None = None

    @property
    def format(self) -> Format:
        return format_of(self.kind, self.play)


@dataclass(frozen=True, kw_only=True)
class Club(Fact):
    KEY = ()
    id: str = ""
    name: str = ""
    time_zone: str = "UTC"
    host_name: str = ""
    """What the club calls whoever gets the host's share, such as `the Post`."""

    @property
    def host(self) -> str:
        return self.host_name or "the host"


@dataclass(frozen=True)
class Person(ClubPerson, Fact):
    """One of the club's people. Each event knows them all, since any name may be typed at it."""

    ORDER = ()
    short_name: str = ""
    """The organizer's choice. With none, each event makes one from the name."""


@dataclass(frozen=True, kw_only=True)
class Entrant(Fact):
    """A single player, under that person's id, or a team."""

    ORDER = ("position",)
    id: str
    position: int
    status: EntrantStatus = "playing"
    """Those `playing` or `left` are ranked. Those `expected` or `waiting` are not in yet."""
    signed_up_on: str = ""
    """The phone that signed this person up, which may also cancel."""
    reserved: bool = False
    """A seat is held while they are `expected`. Last week's regulars have none held."""
    team_name: str = ""
    members: Sequence[str] = ()
    left_unplayed: bool = False
    """They were dropped before any game of theirs had begun, so are not ranked without a score."""
    number: int | None = None
    """Of their tally card, at a night with `numbered_cards`."""
    pool: int = 0
    """A team's pool or division, from 1. 0 until it has one, or where there are none."""

    @property
    def is_solo(self) -> bool:
        """They came to a partners tournament alone, and have yet to be given a partner."""
        return len(self.members) == 1


@dataclass(frozen=True, kw_only=True)
class RulesFrom(Fact):
    KEY = ("version",)
    version: int
    id: str
    """A hash of the settings, so that a card's rules are found again after a restore."""
    from_round: int
    settings: Json

    @staticmethod
    def of(rules: Rules, from_round: int, version: int) -> "RulesFrom":
        settings = to_settings(rules)
        return RulesFrom(
            version=version, id=digest(settings), from_round=from_round, settings=settings
        )

    @cached_property
    def rules(self) -> Rules:
        return from_settings(self.settings)


@dataclass(frozen=True, kw_only=True)
class PublishedPlan(Fact):
    id: str
    version: int
    parent_id: str | None
    first_round: int
    """The first round that differs from the parent."""
    rounds: list[Json]


@dataclass(frozen=True, kw_only=True)
class SeatingRecord(Fact):
    """One saved change of seating. The newest holds the constraints in force."""

    KEY = ("version",)
    version: int
    token: str
    """Of the preview, so that saving it again changes nothing."""
    wishes: Json
    dropped: Sequence[str]
    """The leavers, where the change did nothing else and so can be undone exactly."""


@dataclass(frozen=True, kw_only=True)
class Adjustment(Fact):
    """Points that the organizer adds or takes away."""

    id: str
    version: int
    entrant_id: str
    points: int
    reason: str


@dataclass(frozen=True, kw_only=True)
class Rival(Fact):
    """Two desks each made a person, plan, draw or closing, and neither knew of the other's."""

    id: str
    """Of the one that arrived second. A plan, draw or closing that does so is the one in force."""
    version: int
    by: str
    about: Rivalry
    other: str
    settled: bool = False


@dataclass(frozen=True, kw_only=True)
class StoredCard(Fact):
    """One save of one card, as it was sent."""

    KEY = ("id", "revision", "digest")
    id: str
    revision: int
    digest: str
    version: int
    device_id: str | None = None
    received_at: int
    body: Json


@dataclass(frozen=True, kw_only=True)
class StoredRuling(Fact):
    id: str
    version: int
    by: str
    received_at: int
    body: Json


@dataclass(frozen=True)
class HistoryLine:
    who: str
    text: str
    """People appear as `{id}`, here and in `who`, so that a changed or erased name follows."""
