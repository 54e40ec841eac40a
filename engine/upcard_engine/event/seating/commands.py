"""Assigning a night's tables, and saving a change to them that was previewed."""

from dataclasses import asdict, dataclass, replace

from upcard_engine import Fault
from upcard_engine.event.bodies import Json
from upcard_engine.event.change import Change, Command, no_outcome
from upcard_engine.event.door.door import Door
from upcard_engine.event.door.roster import check_entered
from upcard_engine.event.facts import SeatingRecord
from upcard_engine.event.seating.begun import has_play
from upcard_engine.event.seating.constraints import Constraints, constraints_of, draw, keep
from upcard_engine.event.seating.outcome import take_seating, write_seating
from upcard_engine.event.seating.proposal import check_rotates, everyone_in, propose
from upcard_engine.event.seating.request import SeatingChange
from upcard_engine.event.tally.cards import score_from_cards
from upcard_engine.event.tally.numbering import seat_by_numbers
from upcard_engine.faults import Conflict
from upcard_engine.plan import Plan, Round
from upcard_engine.seating import moves
from upcard_engine.stages.sit_anywhere import SitAnywhere
from upcard_engine.wording import tag


@dataclass(frozen=True)
class ChangeSeating(Command[None]):
    """Works the change out again, and takes it only if it is the same."""

    asked: SeatingChange
    token: str

    def carry_out(self, change: Change) -> None:
        asked, setup = self.asked, change.setup
        check_rotates(setup)
        saved = any(row.token == self.token for row in setup.all(SeatingRecord))
        seating = change.decide("seating", lambda: None if saved else self._work_out(change))
        if saved or not seating:
            return
        plan, constraints = take_seating(change, seating)
        check_entered(change.now, asked.people)
        keep(change, constraints, self.token, tuple(asked.leave) if asked.is_only("leave") else ())
        words, first = list(asked.in_words()), seating.get("first_round")
        fate = "keeps the bye" if asked.keep_byes else "scores no bye"
        byes = seating.get("last_byes", ())
        words += (f"{tag(bye['player'])} {fate} in round {bye['round']}." for bye in byes)
        if first and plan:
            change.publish_plan(plan, first)
            moved = {move.entrant for move in moves(setup.facts.plan, plan)}
            whom = f" for {len(moved)} of the players" * setup.format.first.is_published(len(plan))
            words.append(f"New seating from round {first}{whom}.")
            score_from_cards(change)
            if len(plan) != (rounds := len(setup.facts.plan)):
                words.append(f"It had {rounds} rounds before.")
        if words:
            change.log(" ".join(words))
        if asked.leaving:
            Door(change).fill()

    def _work_out(self, change: Change) -> Json:
        setup, stale = (
            change.setup,
            "A game has begun or the seating has changed since this preview.",
        )
        try:
            proposal = propose(change.before, self.asked)
        except Fault as cause:
            raise Conflict("stale_preview", f"{stale} {cause.message}") from None
        if proposal.token != self.token:
            raise Conflict("stale_preview", f"{stale} Look at it again.")
        for player, status in proposal.statuses.items():
            unplayed = player in proposal.unplayed
            entrant = replace(setup.entrants[player], number=proposal.numbers.get(player))
            change.put(replace(entrant, status=status, left_unplayed=unplayed))
        plan = proposal.plan if proposal.plan != setup.facts.plan else ()
        return write_seating(change, plan, proposal.constraints) | {
            "first_round": proposal.first_round,
            "last_byes": list(map(asdict, proposal.last_byes)),
        }


@dataclass(frozen=True)
class AssignTables(Command[Plan]):
    """`own` is the organizer's own seating. `saw` is the plan that they had on screen, if known."""

    own: Plan | None = None
    saw: str | None = None

    def carry_out(self, change: Change) -> Plan:
        setup = change.setup
        if setup.format.stage(SitAnywhere):
            return _start_play(change)
        check_rotates(setup)
        if change.seen is None:
            self._check_unseated(change)
        if not setup.published:
            Door(change).hand_over_held_seats()
        seating = change.decide("seating", lambda: self._work_out(change))
        if not (seating and seating["rounds"]):
            raise no_outcome()
        plan, constraints = take_seating(change, seating)
        change.publish_plan(plan)
        keep(change, constraints)
        players = set().union(*map(everyone_in, plan))
        change.log(f"Seated {len(players)} players for {len(plan)} rounds.")
        return plan

    def _check_unseated(self, change: Change) -> None:
        published = change.setup.published
        if self.saw is not None and published and self.saw != published[-1].id:
            words = (
                "The tables have just been assigned, perhaps on another phone. That seating stands."
            )
            raise Conflict("already_seated", words)
        if published and has_play(change.before):
            raise Conflict("under_way", "Play has begun, so change the seating instead.")

    def _work_out(self, change: Change) -> Json:
        own, setup = self.own, change.setup
        players = [each.id for each in change.now.entrants.values() if each.status == "playing"]
        asked = constraints_of(setup)
        constraints = Constraints(asked.pinned, asked.closed_tables)
        if own and not set().union(*map(everyone_in, own)) <= set(players):
            raise Fault("unknown_player", "The seating names someone who is not playing.")
        seed = change.chance.getrandbits(31) if self.seed is None else self.seed
        if setup.details.numbered_cards and not own:
            plan = seat_by_numbers(change, constraints)
        else:
            plan = own or draw(setup, constraints, players, setup.details.rounds, seed)
        return write_seating(change, plan, constraints)


def _start_play(change: Change) -> Plan:
    """With no seating to make, it only ends the sign-ups. A second desk may do the same."""
    plan = tuple(Round(number, ()) for number in range(1, change.details.rounds + 1))
    if not change.setup.published:
        Door(change).hand_over_held_seats()
        change.publish_plan(plan)
        change.log("Started play.")
    return plan
