"""Assigning a night's tables, and saving a change to them that was previewed."""

from dataclasses import dataclass, replace

from upcard_engine import Fault
from upcard_engine.event.change import Change, Command
from upcard_engine.event.door.door import Door
from upcard_engine.event.facts import SeatingRecord
from upcard_engine.event.seating.begun import has_play
from upcard_engine.event.seating.constraints import Constraints, constraints_of, draw, keep
from upcard_engine.event.seating.proposal import check_rotates, everyone_in, propose
from upcard_engine.event.seating.request import SeatingChange
from upcard_engine.event.tally.cards import score_from_cards
from upcard_engine.event.tally.numbering import seat_by_numbers
from upcard_engine.faults import Conflict
from upcard_engine.plan import Plan
from upcard_engine.seating import moves
from upcard_engine.wording import tag


@dataclass(frozen=True)
class ChangeSeating(Command[None]):
    """Works the change out again, and takes it only if it is the same."""

    asked: SeatingChange
    token: str

    def carry_out(self, change: Change) -> None:
        asked, token = self.asked, self.token
        setup = change.setup
        check_rotates(setup)
        if any(row.token == token for row in setup.all(SeatingRecord)):
            return
        stale = "A game has begun or the seating has changed since this preview."
        try:
            proposal = propose(change.before, asked)
        except Fault as cause:
            raise Conflict("stale_preview", f"{stale} {cause.message}") from None
        if proposal.token != token:
            raise Conflict("stale_preview", f"{stale} Look at it again.")

        for player, status in proposal.statuses.items():
            unplayed = player in proposal.unplayed
            entrant = replace(setup.entrants[player], number=proposal.numbers.get(player))
            change.put(replace(entrant, status=status, left_unplayed=unplayed))
        keep(
            change,
            proposal.constraints,
            token,
            tuple(asked.leave) if asked.is_only("leave") else (),
        )
        words = list(asked.in_words())
        fate = "keeps the bye" if asked.keep_byes else "scores no bye"
        words += (f"{tag(bye.player)} {fate} in round {bye.round}." for bye in proposal.last_byes)
        if proposal.plan != setup.facts.plan:
            change.publish_plan(proposal.plan, proposal.first_round)
            moved = {move.entrant for move in moves(setup.facts.plan, proposal.plan)}
            words.append(
                f"New seating from round {proposal.first_round} for {len(moved)} of the players."
            )
            score_from_cards(change)
        if len(proposal.plan) != (rounds := len(setup.facts.plan)):
            words.append(f"It had {rounds} rounds before.")
        if words:
            change.log(" ".join(words))
        if asked.leaving:
            Door(change).fill()


@dataclass(frozen=True)
class AssignTables(Command[Plan]):
    """`own` is the organizer's own seating. `saw` is the plan that they had on screen, if known."""

    own: Plan | None = None
    saw: str | None = None

    def carry_out(self, change: Change) -> Plan:
        own, saw = self.own, self.saw
        setup = change.setup
        check_rotates(setup)
        if saw is not None and setup.published and saw != setup.published[-1].id:
            words = (
                "The tables have just been assigned, perhaps on another phone. That seating stands."
            )
            raise Conflict("already_seated", words)
        if setup.published and has_play(change.before):
            raise Conflict("under_way", "Play has begun, so change the seating instead.")
        door = Door(change)
        if not setup.published:
            door.hand_over_held_seats()
        players = [each.id for each in door.entrants.values() if each.status == "playing"]
        asked = constraints_of(setup)
        constraints = Constraints(asked.pinned, asked.closed_tables)
        if own and not set().union(*map(everyone_in, own)) <= set(players):
            raise Fault("unknown_player", "The seating names someone who is not playing.")
        seed = change.chance.getrandbits(31) if self.seed is None else self.seed
        if setup.details.numbered_cards and not own:
            plan = seat_by_numbers(change, constraints)
        else:
            plan = own or draw(setup, constraints, players, setup.details.rounds, seed)
        change.publish_plan(plan)
        keep(change, constraints)
        change.log(f"Seated {len(players)} players for {len(plan)} rounds.")
        return plan
