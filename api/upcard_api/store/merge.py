"""Merging one person who was entered twice.

Stored cards, rulings and plans are never edited: they are read through `Person.merged_into`.
"""

from collections.abc import Iterator
from dataclasses import replace

from sqlalchemy import select, update

from upcard_api.errors import Refusal
from upcard_api.models.base import db
from upcard_api.models.club import Person
from upcard_api.models.event import Device, Entrant
from upcard_api.models.money import Tick
from upcard_api.store.change import Change, tag
from upcard_api.store.door import Door
from upcard_api.store.events import publish_plan
from upcard_api.store.people import ClubChange, ban
from upcard_api.store.seating.begun import must_stand
from upcard_api.store.seating.wishes import Wishes, keep, wishes_of
from upcard_api.store.state import State
from upcard_engine import Game, Round
from upcard_engine.results.lineups import clash

_FURTHEST_IN_FIRST = ("playing", "left", "waiting", "expected")


def merge(club: ClubChange, gone: Person, kept: Person) -> None:
    """All that `gone` did becomes `kept`'s, under `kept`'s name."""
    if gone is kept:
        raise Refusal(422, "same_person", "Choose two different entries to merge.")
    if gone.erased or kept.erased:
        raise Refusal(409, "erased", "An erased name cannot be merged.")
    changes = club.events(gone.id, kept.id)
    for change in changes:
        _check_never_both_played(change.before, gone, kept)
        if change.setup.event.kind == "season":
            _check_one_team(change.before, gone, kept)
        else:
            _give_up_spare_seats(change, gone, kept)
            if {gone.id, kept.id} <= change.setup.entrants.keys():
                _merge_wishes(change, gone.id, kept.id)
                _merge_ticks(change, gone.id, kept.id)
    either = (Person.id == gone.id) | (Person.merged_into == gone.id)
    db.session.execute(update(Person).where(either).values(merged_into=kept.id))
    kept.banned |= gone.banned
    _move_phones(gone.id, kept.id)
    for change in changes:
        if change.setup.entrant_of(gone.id):
            _move_entry(change, gone.id, kept.id)
            change.log(f"Merged a second entry into {tag(kept.id)}.")
    if kept.banned:
        ban(club, kept, True)


def _games_played(state: State) -> Iterator[tuple[Game, set[str]]]:
    """Each game that has begun or counts, with the people who sat in it."""
    for entry in state.live.entries.values():
        if must_stand(entry):
            verdict = entry.verdict
            seats = {seat for card in verdict.cards for seat in card.players}
            yield verdict.game, seats.union(verdict.game.entrants)


def _check_never_both_played(state: State, gone: Person, kept: Person) -> None:
    played = list(_games_played(state))
    first, second = (
        {(game.round, game.number) for game, seats in played if person.id in seats}
        for person in (gone, kept)
    )
    if both := first & second:
        event = state.setup.event
        raise Refusal(
            409,
            "both_played",
            f"{gone.name} and {kept.name} both played in "
            f"{'week' if event.kind == 'season' else 'round'} {min(both)[0]} of {_title(state)}, "
            "so they look like two people. If one of those scores is wrong, void it first.",
        )


def _check_one_team(state: State, gone: Person, kept: Person) -> None:
    every = state.live.facts.memberships
    first, second = ([each for each in every if each.person == one.id] for one in (gone, kept))
    if any(clash(state.live, one, other) for one in first for other in second):
        raise Refusal(
            409,
            "both_on_teams",
            f"{gone.name} and {kept.name} are both on teams in {_title(state)}. "
            "Change one of them on its Teams screen first.",
        )


def _give_up_spare_seats(change: Change, gone: Person, kept: Person) -> None:
    """Leave the seating in force with one place a round for the two entries.

    The rounds still to come are the organizer's to re-seat, since other people have to move.
    """
    state, setup, pair = change.before, change.setup, (gone.id, kept.id)
    plan = state.live.facts.plan
    doubled = [each.number for each in plan if set(pair) <= _placed(each)]
    if not doubled:
        return
    played = list(_games_played(state))
    both_in = all(each in setup.entrants and setup.entrants[each].status != "left" for each in pair)
    latest = max((game.round for game, _ in played), default=0)
    if both_in and not setup.event.closed_at and doubled[-1] > latest:
        raise Refusal(
            409,
            "both_seated",
            f"{gone.name} and {kept.name} both have seats in {_title(state)}. "
            "On its Seating screen, drop the one that nobody is playing as. Then merge them.",
        )

    def spare(each: Round) -> str:
        busy = {person for game, seats in played if game.round == each.number for person in seats}
        dropped = {one.id for one in setup.entrants.values() if one.status == "left"}
        return min(pair, key=lambda one: (one in busy, one not in dropped, one not in each.byes))

    tidied = tuple(_without(each, spare(each)) if each.number in doubled else each for each in plan)
    publish_plan(change, tidied, doubled[0])


def _placed(each: Round) -> set[str]:
    return {entrant for game in each.games for entrant in game.entrants}.union(each.byes)


def _without(each: Round, person: str) -> Round:
    """A table that was a player short never played. The earlier plan still holds its game."""
    tables = tuple(f for f in each.fixtures if not any(person in side for side in f.sides))
    return replace(each, fixtures=tables, byes=tuple(one for one in each.byes if one != person))


def _merge_wishes(change: Change, gone: str, kept: str) -> None:
    """Dropping the spare entry, or sitting it out, must not be taken to mean the real player."""
    wishes = wishes_of(change.setup)
    if wishes == Wishes():
        return
    away = [wishes.absent.pop(each, set()) for each in (gone, kept)]
    resting = [wishes.sitting_out.pop(each, set()) for each in (gone, kept)]
    wishes.absent[kept] = away[0] & away[1]
    wishes.sitting_out[kept] = ((away[0] | resting[0]) & (away[1] | resting[1])) - (
        away[0] & away[1]
    )
    wishes.replacing = {
        new: old for new, old in wishes.replacing.items() if {new, old} != {gone, kept}
    }
    wishes.swaps = [each for each in wishes.swaps if {*each.players} != {gone, kept}]
    keep(change, wishes)


def _merge_ticks(change: Change, gone: str, kept: str) -> None:
    """Payments follow the merge by themselves. Excused, or gone home, has to be true of both."""
    rows = [db.session.get(Tick, (change.event_id, each)) for each in (gone, kept)]
    if not any(rows):
        return
    buy_ins = {row.buy_in if row else "owed" for row in rows}
    left = [change.setup.entrants[each].status != "playing" for each in (gone, kept)]
    said = [row.gone if row else None for row in rows]
    both_gone = all(away if word is None else word for word, away in zip(said, left, strict=True))
    tick = rows[1] or Tick(event_id=change.event_id, entrant_id=kept)
    tick.buy_in = "excused" if buy_ins == {"excused"} else "owed"
    tick.gone = None if both_gone == all(left) else both_gone
    db.session.add(tick)
    if rows[0]:
        db.session.delete(rows[0])


def _move_phones(gone: str, kept: str) -> None:
    for device in db.session.scalars(select(Device).filter_by(person_id=gone)).all():
        same_phone = select(Device).filter_by(
            event_id=device.event_id, phone=device.phone, person_id=kept
        )
        if twin := db.session.scalar(same_phone):
            # One phone has picked both names, and its current claim is the one to keep.
            spare, staying = (twin, device) if device.current else (device, twin)
            by_hand = any(each.revoked and not each.revoked_by_ban for each in (spare, staying))
            staying.revoked |= spare.revoked
            staying.revoked_by_ban = staying.revoked and not by_hand
            db.session.delete(spare)
            db.session.flush()
            if spare is device:
                continue
        device.person_id = kept


def _move_entry(change: Change, gone: str, kept: str) -> None:
    if change.setup.event.kind == "season":
        for team in db.session.scalars(select(Entrant).filter_by(event_id=change.event_id)):
            team.members = [kept if member == gone else member for member in team.members]
        return
    old = db.session.get_one(Entrant, (change.event_id, gone))
    new = db.session.get(Entrant, (change.event_id, kept))
    if new is None:
        old.id = kept
        return
    best = min(old, new, key=lambda each: (_FURTHEST_IN_FIRST.index(each.status), each.position))
    held = any(each.reserved and each.status == "expected" for each in (old, new))
    new.left_unplayed = all(each.left_unplayed for each in (old, new) if each.status == "left")
    new.status = "expected" if held and best.status == "waiting" else best.status
    new.position, new.reserved = best.position, old.reserved or new.reserved
    new.signed_up_on = new.signed_up_on or old.signed_up_on
    db.session.delete(old)
    Door(change).fill()


def _title(state: State) -> str:
    event = state.setup.event
    return f"{event.name} ({event.starts[:10]})" if event.starts else event.name
