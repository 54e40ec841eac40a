"""A night's door: the cap, the seats that are held and the waiting list."""

from collections.abc import Sequence
from dataclasses import replace

from upcard_engine.event.change import Change
from upcard_engine.event.door.roster import MAX_PLAYERS, ever_seated
from upcard_engine.event.facts import Entrant, EntrantStatus
from upcard_engine.event.rounds import league_of
from upcard_engine.event.setup import Setup
from upcard_engine.event.tally.numbers import lowest_free
from upcard_engine.faults import Conflict, Fault
from upcard_engine.seating.door import (
    Handover,
    first_in_line,
    handover,
    holds_seat,
    seats_for,
    seats_held,
    seats_left,
)
from upcard_engine.wording import tag


def has_started(setup: Setup) -> bool:
    """The tables are assigned or, in a bracket with no stage before it, the seeds are."""
    return bool(setup.published or league_of(setup).seeds)


def _banned(setup: Setup) -> set[str]:
    people = {person.id for person in setup.people.values() if person.banned}
    return people | {each for each in setup.entrants if people.intersection(setup.members(each))}


def handover_of(setup: Setup) -> Handover:
    """What assigning the tables now would do. Seats held after that are for the waiting list."""
    if has_started(setup) or setup.details.closed_at:
        return Handover()
    return handover(setup.details.cap, list(setup.entrants.values()), _banned(setup))


def takes_walk_ins(setup: Setup) -> bool:
    return not setup.format.pairs and setup.details.walk_ins and not setup.details.closed_at


def is_over(setup: Setup, today: str) -> bool:
    """`today` is `2027-03-04` on the club's calendar."""
    starts = setup.details.starts
    return bool(setup.details.closed_at or (starts and starts < today))


def takes_sign_ups(setup: Setup, today: str) -> bool:
    open_to_names = not setup.format.weekly and setup.details.sign_ups
    return open_to_names and not (has_started(setup) or is_over(setup, today))


class Door:
    """The list as one change has left it so far."""

    def __init__(self, change: Change) -> None:
        now = change.now
        self.change, self.setup = change, change.setup
        self.entrants = dict(now.entrants)
        self._banned = _banned(now)

    def put(self, entrant: Entrant) -> None:
        """Until the tables are assigned, a numbered card goes with being checked in."""
        if not self.setup.published:
            if entrant.status != "playing":
                entrant = replace(entrant, number=None)
            elif self.change.details.numbered_cards and not entrant.number:
                entrant = replace(entrant, number=lowest_free(self.entrants.values()))
        self.entrants[entrant.id] = entrant
        self.change.put(entrant)

    @property
    def waiting(self) -> list[Entrant]:
        waiting = (each for each in self.entrants.values() if each.status == "waiting")
        return sorted(waiting, key=lambda each: each.position)

    @property
    def free_seats(self) -> int:
        return seats_left(self.change.details.cap, self.entrants.values())

    def fill(self) -> None:
        """Gives free seats to the waiting list, in order."""
        if self.change.details.closed_at:
            return
        in_line = [each for each in self.waiting if each.id not in self._banned]
        for entrant in first_in_line(in_line, self.free_seats):
            # Once play is set, whoever waited may have gone home: hold the seat until they show.
            self._give_seat(replace(entrant, reserved=entrant.reserved or has_started(self.setup)))

    def hand_over_held_seats(self) -> None:
        """As the tables are first assigned. A no-show stays expected, and may still come late."""
        handed = handover_of(self.setup)
        for person in handed.no_shows:
            self.put(replace(self.entrants[person], reserved=False))
        if handed.no_shows:
            self.change.log(f"Stopped holding seats for {', '.join(map(tag, handed.no_shows))}.")
        for person in handed.seated:
            self._give_seat(self.entrants[person])
        self.fill()

    def add(self, people: Sequence[str], *, lift_cap: bool = False) -> None:
        """These people are at the door. Each gets a seat or, past the cap, waits."""
        self.fill()
        arriving = [e for e in map(self.listed, people) if e.status in ("expected", "waiting")]
        unseated = sum(seats_for(each) for each in arriving if not holds_seat(each))
        needed = seats_held(self.entrants.values()) + unseated
        if lift_cap and unseated and needed > self.change.details.cap:
            self.change.log(f"Raised maximum players from {self.change.details.cap} to {needed}.")
            self.change.put(replace(self.change.details, cap=needed))
        placed = [self.place(entrant, "playing") for entrant in arriving]
        for status, line in (("playing", "Added {}."), ("waiting", "Put {} on the waiting list.")):
            if names := [tag(each.id) for each in placed if each.status == status]:
                self.change.log(line.format(", ".join(names)))

    def take_off(self, person_id: str) -> None:
        """Their seat goes to the first who is waiting."""
        if person_id in ever_seated(self.change.before) and self.setup.format.pairs:
            raise Conflict("seated", "This team is in the draw. Withdraw it under Teams.")
        if person_id in ever_seated(self.change.before):
            raise Conflict(
                "seated", "This player has been seated. Drop them on the Seating screen."
            )
        gone = self.entrants.pop(person_id)
        self.change.remove(gone)
        self.change.log(f"Took {' & '.join(map(tag, gone.members or [gone.id]))} off the list.")
        self.fill()

    def listed(self, person_id: str) -> Entrant:
        """The person's place on the list. A new one is last, and `expected`."""
        if person_id not in self.entrants:
            if len(self.entrants) >= MAX_PLAYERS:
                raise Fault("too_many_players", f"An event takes at most {MAX_PLAYERS} players.")
            self.put(Entrant(id=person_id, position=self._next_position(), status="expected"))
        return self.entrants[person_id]

    def place(self, entrant: Entrant, status: EntrantStatus) -> Entrant:
        if holds_seat(entrant) or self.free_seats >= seats_for(entrant):
            self.put(replace(entrant, status=status))
        else:
            position = entrant.position if entrant.status == "waiting" else self._next_position()
            self.put(replace(entrant, status="waiting", reserved=False, position=position))
        return self.entrants[entrant.id]

    def _next_position(self) -> int:
        return max((each.position for each in self.entrants.values()), default=0) + 1

    def _give_seat(self, entrant: Entrant) -> None:
        self.put(replace(entrant, status="expected" if entrant.reserved else "playing"))
        self.change.log(f"A free seat went to {tag(entrant.id)}, who was waiting.")
