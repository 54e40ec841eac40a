"""Merging one person who was entered twice.

Stored cards, rulings and plans are never edited: they are read through `Person.merged_into`.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from upcard_engine import Game, Round
from upcard_engine.event.change import Change, Command
from upcard_engine.event.door.door import Door
from upcard_engine.event.event import Event
from upcard_engine.event.facts import Person
from upcard_engine.event.money.facts import Tick
from upcard_engine.event.people import merged, person_in
from upcard_engine.event.rounds import round_in_sentence
from upcard_engine.event.seating.begun import must_stand
from upcard_engine.event.seating.constraints import Constraints, constraints_of, keep
from upcard_engine.event.tally.cards import merge_cards
from upcard_engine.faults import Conflict
from upcard_engine.results.lineups import clash
from upcard_engine.wording import tag

_FURTHEST_IN_FIRST = ("playing", "left", "waiting", "expected")


@dataclass(frozen=True)
class MergeEntries(Command[None]):
    """All that `gone` did in this event becomes `kept`'s."""

    gone: str
    kept: str

    def carry_out(self, change: Change) -> None:
        setup, people = change.setup, change.setup.all(Person)
        gone, kept = person_in(people, self.gone), person_in(people, self.kept)
        change.put(*merged(people, gone, kept))
        _check_never_both_played(change.before, gone, kept)
        if setup.format.pairs:
            _check_one_team(change.before, gone, kept)
        else:
            _give_up_spare_seats(change, gone, kept)
            if {gone.id, kept.id} <= setup.entrants.keys():
                _merge_constraints(change, gone.id, kept.id)
                _merge_ticks(change, gone.id, kept.id)
        if setup.entrant_of(gone.id):
            merge_cards(change, gone.id, kept.id)
            _move_entry(change, gone.id, kept.id)
            change.log(merge_in_words(kept.id))


def merge_in_words(kept: str) -> str:
    return f"Merged a second entry into {tag(kept)}."


def _games_played(event: Event) -> Iterator[tuple[Game, set[str]]]:
    """Each game that has begun or counts, with the people who sat in it."""
    for entry in event.live.entries.values():
        if must_stand(entry):
            verdict = entry.verdict
            seats = {seat for card in verdict.cards for seat in card.players}
            yield verdict.game, seats.union(verdict.game.entrants)
    for carried in event.live.from_own_cards:
        yield from ((game, {carried.entrant}) for game in carried.games)


def _check_never_both_played(event: Event, gone: Person, kept: Person) -> None:
    played = list(_games_played(event))
    first, second = (
        {(game.round, game.number) for game, seats in played if person.id in seats}
        for person in (gone, kept)
    )
    if both := first & second:
        when = round_in_sentence(event.setup, min(both)[0])
        raise Conflict(
            "both_played",
            f"{gone.name} and {kept.name} both played in "
            f"{when} of {_title(event)}, "
            "so they look like two people. If one of those scores is wrong, void it first.",
        )


def _check_one_team(event: Event, gone: Person, kept: Person) -> None:
    every = event.live.facts.memberships
    first, second = ([each for each in every if each.person == one.id] for one in (gone, kept))
    if any(clash(event.live, one, other) for one in first for other in second):
        raise Conflict(
            "both_on_teams",
            f"{gone.name} and {kept.name} are both on teams in {_title(event)}. "
            "Change one of them on its Teams screen first.",
        )


def _give_up_spare_seats(change: Change, gone: Person, kept: Person) -> None:
    """Leave the seating in force with one place a round for the two entries.

    The rounds still to come are the organizer's to re-seat, since other people have to move.
    """
    event, setup, pair = change.before, change.setup, (gone.id, kept.id)
    plan = setup.facts.plan
    doubled = [each.number for each in plan if set(pair) <= _placed(each)]
    if not doubled:
        return
    played = list(_games_played(event))
    both_in = all(each in setup.entrants and setup.entrants[each].status != "left" for each in pair)
    latest = max((game.round for game, _ in played), default=0)
    if both_in and not setup.details.closed_at and doubled[-1] > latest:
        raise Conflict(
            "both_seated",
            f"{gone.name} and {kept.name} both have seats in {_title(event)}. "
            "On its Seating screen, drop the one that nobody is playing as. Then merge them.",
        )

    def spare(each: Round) -> str:
        busy = {person for game, seats in played if game.round == each.number for person in seats}
        dropped = {one.id for one in setup.entrants.values() if one.status == "left"}
        return min(pair, key=lambda one: (one in busy, one not in dropped, one not in each.byes))

    tidied = tuple(_without(each, spare(each)) if each.number in doubled else each for each in plan)
    change.publish_plan(tidied, doubled[0])


def _placed(each: Round) -> set[str]:
    return {entrant for game in each.games for entrant in game.entrants}.union(each.byes)


def _without(each: Round, person: str) -> Round:
    """A table that was a player short never played. The earlier plan still holds its game."""
    tables = tuple(f for f in each.fixtures if not any(person in side for side in f.sides))
    return replace(each, fixtures=tables, byes=tuple(one for one in each.byes if one != person))


def _merge_constraints(change: Change, gone: str, kept: str) -> None:
    """Dropping the spare entry, or sitting it out, must not be taken to mean the real player."""
    constraints = constraints_of(change.setup)
    if constraints == Constraints():
        return
    away = [constraints.absent.pop(each, set()) for each in (gone, kept)]
    resting = [constraints.sitting_out.pop(each, set()) for each in (gone, kept)]
    constraints.absent[kept] = away[0] & away[1]
    constraints.sitting_out[kept] = ((away[0] | resting[0]) & (away[1] | resting[1])) - (
        away[0] & away[1]
    )
    constraints.replacing = {
        new: old for new, old in constraints.replacing.items() if {new, old} != {gone, kept}
    }
    constraints.swaps = [each for each in constraints.swaps if {*each.players} != {gone, kept}]
    keep(change, constraints)


def _merge_ticks(change: Change, gone: str, kept: str) -> None:
    """Payments follow the merge by themselves. Excused, or gone home, has to be true of both."""
    ticks = {each.entrant_id: each for each in change.setup.all(Tick)}
    rows = [ticks.get(each) for each in (gone, kept)]
    if not any(rows):
        return
    buy_ins = {row.buy_in if row else "owed" for row in rows}
    left = [change.setup.entrants[each].status != "playing" for each in (gone, kept)]
    said = [row.gone if row else None for row in rows]
    both_gone = all(away if word is None else word for word, away in zip(said, left, strict=True))
    change.remove(*filter(None, rows[:1]))
    change.put(
        replace(
            rows[1] or Tick(entrant_id=kept),
            buy_in="excused" if buy_ins == {"excused"} else "owed",
            gone=None if both_gone == all(left) else both_gone,
            advance=max((r.advance for r in rows if r and r.advance is not None), default=None),
        )
    )


def _move_entry(change: Change, gone: str, kept: str) -> None:
    entrants = change.setup.entrants
    if change.setup.format.pairs:
        for team in (each for each in entrants.values() if gone in each.members):
            change.put(replace(team, members=[kept if p == gone else p for p in team.members]))
        return
    old, new = entrants[gone], entrants.get(kept)
    change.remove(old)
    if new is None:
        change.put(replace(old, id=kept))
        return
    best = min(old, new, key=lambda each: (_FURTHEST_IN_FIRST.index(each.status), each.position))
    held = any(each.reserved and each.status == "expected" for each in (old, new))
    change.put(
        replace(
            new,
            status="expected" if held and best.status == "waiting" else best.status,
            position=best.position,
            number=best.number or new.number or old.number,
            reserved=old.reserved or new.reserved,
            signed_up_on=new.signed_up_on or old.signed_up_on,
            left_unplayed=all(each.left_unplayed for each in (old, new) if each.status == "left"),
        )
    )
    Door(change).fill()


def _title(event: Event) -> str:
    details = event.setup.details
    return f"{details.name} ({details.starts[:10]})" if details.starts else details.name
