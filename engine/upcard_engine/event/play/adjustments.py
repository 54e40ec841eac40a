"""Points that the organizer adds or takes away."""

from dataclasses import dataclass

from upcard_engine.event.change import Change, Command
from upcard_engine.event.facts import Adjustment
from upcard_engine.faults import Conflict, Fault, Missing
from upcard_engine.names import tidy
from upcard_engine.wording import because, counted, formerly, tag

MAX_ADJUSTMENTS = 500


@dataclass(frozen=True)
class Adjust(Command[Adjustment]):
    """The adjustment takes the command's id, so sending it twice counts it once."""

    entrant: str
    points: int
    reason: str

    def carry_out(self, change: Change) -> Adjustment:
        setup, reason = change.setup, tidy(self.reason)
        entrant = setup.kept(self.entrant)
        if not self.points:
            raise Fault("no_points", "An adjustment of 0 points changes nothing.")
        if not reason:
            raise Fault("no_reason", "Give the reason for the adjustment.")
        if entrant not in setup.facts.entrants:
            raise Fault("no_entrant", "That player or team is not in the standings.")
        new = Adjustment(
            id=self.id or change.new_id(),
            version=change.version,
            entrant_id=entrant,
            points=self.points,
            reason=reason,
        )
        if (old := setup.one(new)) is not new:
            if (setup.kept(old.entrant_id), old.points, old.reason) != (
                entrant,
                self.points,
                reason,
            ):
                message = "An earlier try went through with other figures. Check the list."
                raise Conflict("id_taken", message)
            return old
        if len(setup.adjustments) >= MAX_ADJUSTMENTS:
            message = f"An event has at most {MAX_ADJUSTMENTS} adjustments."
            raise Conflict("too_many_adjustments", message)
        change.put(new)
        lines = change.before.results.review.lines
        had = next((line.points for line in lines if line.entrant == entrant), 0)
        change.log(
            f"Adjusted the points of {tag(entrant)} by {self.points:+}, to {had + self.points}."
            f"{formerly(counted(had, 'point'))}{because(reason)}"
        )
        return new


@dataclass(frozen=True)
class TakeBackAdjustment(Command[None]):
    adjustment: str

    def carry_out(self, change: Change) -> None:
        found = next(
            (each for each in change.setup.adjustments if each.id == self.adjustment), None
        )
        if found is None:
            raise Missing("no_adjustment", "That adjustment is no longer there.")
        change.remove(found)
        change.log(f"Took back the adjustment of {found.points:+} for {tag(found.entrant_id)}.")
