"""Signing up for a partners tournament from its public page."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from upcard_engine.event.change import Change, Command
from upcard_engine.event.door.commands import MAX_WAITING
from upcard_engine.event.door.door import Door, takes_sign_ups
from upcard_engine.event.door.roster import check_room_for_a_stranger
from upcard_engine.event.league.teams import new_teams
from upcard_engine.faults import Conflict, Fault
from upcard_engine.names import clean_name, name_key
from upcard_engine.wording import tag


@dataclass(frozen=True)
class SignUpPair(Command[str]):
    """Holds seats, or a place in line, for a pair or one player. Sending it twice is harmless."""

    players: Sequence[str]
    phone: str
    today: str

    def carry_out(self, change: Change) -> str:
        setup = change.setup
        if not takes_sign_ups(setup, self.today):
            raise Conflict("no_sign_ups", "Sign-ups have closed. Ask the organizer.")
        if len({name_key(clean_name(name)) for name in self.players}) < len(self.players):
            raise Fault("same_name", "Give your partner's name, or leave it empty.")
        found = [setup.directory.person(clean_name(name)) for name in self.players]
        if any(person and person.banned for person in found):
            # A stranger who types a name is not told that its owner is banned.
            raise Conflict("ask_organizer", "That name cannot be added here. Ask the organizer.")
        ids = {person and person.id for person in found}
        for team in setup.entrants.values():
            if team.signed_up_on == self.phone and set(setup.members(team.id)) == ids:
                return team.id
        if None in found:
            check_room_for_a_stranger(setup)
        (team,) = new_teams(change, [("", self.players)])
        door = Door(change)
        door.fill()
        if len(door.waiting) >= MAX_WAITING // 2:
            raise Conflict("full", "The waiting list is full too. Ask the organizer.")
        team = door.place(replace(team, status="expected"), "expected")
        door.put(replace(team, signed_up_on=self.phone, reserved=True))
        waits = " and must wait for a seat" if team.status == "waiting" else ""
        change.log(f"{' and '.join(map(tag, team.members))} signed up{waits}.")
        return team.id
