"""What is stored about an event's cash. Upcard records it and moves none."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from upcard_engine.event.bodies import Json
from upcard_engine.event.facts import Fact
from upcard_engine.money.bowls import Bowl, BowlKind
from upcard_engine.money.cash import Kind


@dataclass(frozen=True, kw_only=True)
class TillNotes(Fact):
    """What the organizer has said about the event's money as a whole."""

    KEY = ()
    counted_cup_cents: int | None = None
    recount: bool = False
    """The count was made before a reopening, so it may lack later fines."""
    rounds: int | None = None
    """How many rounds count. None is all that have a result; a closing fixes it."""
    kept_against: str = ""
    """The tag of a later preview that the organizer saw and chose not to close on."""
    upgraded_at_version: int | None = None
    """For an event closed in format 0001 and not reopened since: its version at the upgrade."""
    extras: list[Json] = field(default_factory=list)
    """The `name` and `cents` of each of the extra takings that has been counted."""


@dataclass(frozen=True, kw_only=True)
class Tick(Fact):
    """What the organizer has said about one entrant."""

    KEY, ORDER = ("entrant_id",), ()
    entrant_id: str
    buy_in: str = "owed"
    """`owed`, or `excused` for one who adds nothing to the pot. The ledger has what was paid."""
    in_pot: bool = False
    """What they paid stays in the pot although they do not play."""
    gone: bool | None = None
    """None follows the entrant's status."""
    advance: bool | None = None
    """They get the advance price. None is true of those who signed up ahead."""


@dataclass(frozen=True, kw_only=True)
class Signed(Fact):
    """A fact that says when it was recorded, and by whom."""

    id: str
    version: int
    at: int
    by: str


@dataclass(frozen=True, kw_only=True)
class FishbowlDraw(Signed):
    real_bowl: bool
    names: Sequence[str]
    set_aside: str | None = None
    """The organizer's reason, once this draw no longer stands."""
    kind: BowlKind = "fishbowl"
    prize: str = ""
    """The name of the door prize or the extra that it was for."""

    @property
    def bowl(self) -> Bowl:
        return Bowl(self.kind, self.prize)


@dataclass(frozen=True, kw_only=True)
class StoredClosing(Signed):
    """Frozen standings and payouts. Closing again adds one and changes none."""

    preview: str
    """The tag of the preview that was closed on, so that a repeated request closes once."""
    outcome: Json


@dataclass(frozen=True, kw_only=True)
class Reopening(Signed):
    """The closing that it names stays on record, and is no longer in force."""

    closing_id: str
    reason: str


@dataclass(frozen=True, kw_only=True)
class LedgerLine(Signed):
    """Cash that changed hands. A line is never edited or removed: another one undoes it."""

    kind: Kind
    party: str
    cents: int
    """Into the box."""
    undoes: str | None
    members: Sequence[str]
    """A team's people, so that the line has a name after the team is removed."""
