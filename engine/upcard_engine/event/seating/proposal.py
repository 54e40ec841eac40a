"""From a change that is asked for to the seating that it gives. Nothing here writes."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from upcard_engine import Fault, Game, Plan, Round
from upcard_engine.event.bodies import digest, write_plan
from upcard_engine.event.door.roster import check_not_banned
from upcard_engine.event.event import Event
from upcard_engine.event.facts import EntrantStatus, SeatingRecord
from upcard_engine.event.seating.begun import (
    as_played,
    begun_games,
    once_each,
    players_in,
    safe_round,
)
from upcard_engine.event.seating.constraints import (
    Constraints,
    constraints_of,
    draw,
    leftover_of,
    naming_pins,
)
from upcard_engine.event.seating.leavers import last_byes, settle_byes
from upcard_engine.event.seating.request import Replacement, SeatingChange, Swap, Turn
from upcard_engine.event.setup import Setup
from upcard_engine.event.tally.numbers import numbers_of, rounds_off_the_cards
from upcard_engine.faults import Conflict, Missing
from upcard_engine.seating import moves, reseat, substitute, swap
from upcard_engine.seating.checks import check_night


@dataclass(frozen=True)
class Proposal:
    first_round: int
    plan: Plan
    constraints: Constraints
    statuses: Mapping[str, EntrantStatus]
    """Of those who leave or join."""
    begun: list[Game]
    last_byes: list[Turn]
    """The leavers' byes after their last game, whether or not the plan keeps them."""
    unplayed: frozenset[str]
    """The leavers who have begun no game."""
    token: str
    """The same only while the seating, the games begun in the changed rounds and the result are."""
    numbers: Mapping[str, int] = field(default_factory=dict)
    """Of everyone's printed card. A newcomer takes over the card of the player they replace."""
    off_cards: Sequence[int] = ()
    """The rounds that this change takes off the printed cards."""


def propose(event: Event, asked: SeatingChange) -> Proposal:
    """The same state and the same change always give the same proposal."""
    setup, current = event.setup, event.setup.facts.plan
    check_rotates(setup)
    begun = begun_games(event.live)
    _check(setup, asked, begun)
    undone = _drop_to_undo(setup, asked, begun)
    first = _first_round(asked, undone or safe_round(begun, len(current)), len(current))
    undoing = undone is not None and first <= undone
    constraints = constraints_of(setup, undoing=undoing)
    _take_constraints(setup, asked, constraints)
    statuses: dict[str, EntrantStatus] = dict.fromkeys(asked.joining, "playing")
    for player in (*asked.leaving, *_banned_with_no_seat(setup)):
        statuses[player] = "left"
    basis = [row.id for row in setup.published[-1:]], len(setup.all(SeatingRecord))

    plan = setup.facts.plans[-2] if undoing else current
    plan = tuple(once_each(each, begun) for each in plan)
    if plan and not (asked.swap and asked.is_only("swap")):
        seed = int(digest(basis), 16) if asked.seed is None else asked.seed
        status = {key: statuses.get(key, each.status) for key, each in setup.entrants.items()}
        rounds = asked.rounds or len(plan)
        if asked.shuffle:
            constraints.absent, constraints.replacing, constraints.swaps = {}, {}, []
            playing = [player for player in status if status[player] == "playing"]
            plan = draw(setup, constraints, playing, rounds, seed)
        _take_comings_and_goings(asked, constraints, status, plan, first)
        if asked.replace and not asked.shuffle:
            plan = _replaced(setup, plan, asked.replace, constraints, begun, first)
        plan = _reseated(setup, plan, constraints, status, begun, range(first, rounds + 1), seed)
    if asked.swap:
        plan = _swapped(setup, plan, asked.swap, constraints, begun)
        constraints.swapped(asked.swap)
    constraints.swaps = [each for each in constraints.swaps if each.round <= len(plan)]
    byes = last_byes(event.live, plan, asked.leaving, begun)
    plan = settle_byes(plan, constraints, byes, keep=asked.keep_byes)
    unplayed = frozenset(asked.leaving).difference(*(game.entrants for game in begun))

    ahead = sorted(game.key for game in begun if game.round >= first)
    token = digest([basis, ahead, first, write_plan(plan), constraints.written(), statuses])
    numbers = numbers_of(setup.entrants.values())
    off_already = rounds_off_the_cards(setup, current, numbers)
    if asked.replace and asked.replace.leaving in numbers:
        numbers.setdefault(asked.replace.joining, numbers[asked.replace.leaving])
    off = [n for n in rounds_off_the_cards(setup, plan, numbers) if n not in off_already]
    return Proposal(first, plan, constraints, statuses, begun, byes, unplayed, token, numbers, off)


def everyone_in(each: Round) -> set[str]:
    return players_in(each.games, each.number).union(each.byes)


def _banned_with_no_seat(setup: Setup) -> list[str]:
    """Whoever is playing is seated by any change, and a merge can mark a banned leaver so."""
    return [
        player
        for last in setup.facts.plan[-1:]
        for player, each in setup.entrants.items()
        if each.status == "playing"
        and setup.people[player].banned
        and player not in everyone_in(last)
    ]


def _check(setup: Setup, asked: SeatingChange, begun: Collection[Game]) -> None:
    if any(player not in setup.entrants for player in asked.people):
        raise Missing("no_player", "That player is not in this event.")
    if not setup.published and not asked.is_only("pin", "close_tables", "open_tables"):
        raise Conflict("not_seated", "Assign tables first.")
    is_published = setup.format.first.is_published
    if any(asked.pin.values()) and not is_published(2):
        raise Fault("moves_by_result", "Winners move tonight, so nobody can be kept at one table.")
    if asked.swap and not is_published(asked.swap.round):
        words = (
            "After the first round, seats follow from the results. The pad records who sat where."
        )
        raise Fault("moves_by_result", words)
    if asked.shuffle and (begun or setup.facts.own_cards):
        raise Conflict("under_way", "Play has begun, so the night cannot be shuffled again.")
    if both := sorted(set(asked.joining).intersection(asked.leaving)):
        raise Fault("bad_change", f"{setup.names[both[0]]} cannot both join and leave.")
    for player in asked.joining:
        check_not_banned(setup.people[player])
    for player in asked.leaving:
        if player not in setup.facts.entrants:
            raise Fault("not_playing", f"{setup.names[player]} has not been checked in.")
    if turn := asked.sit_out:
        rounds = asked.rounds or len(setup.facts.plan)
        if turn.round > rounds:
            raise Fault("bad_rounds", f"The night has no round {turn.round}.")
        if turn.player not in (*setup.facts.entrants, *asked.joining):
            raise Fault("not_playing", f"{setup.names[turn.player]} has not been checked in.")
        _check_free(setup, turn.player, turn.round, begun)


def _check_free(setup: Setup, player: str, number: int, begun: Collection[Game]) -> None:
    if player in players_in(begun, number):
        words = f"{setup.names[player]}'s game in round {number} has begun, so it cannot change."
        raise Conflict("game_begun", words)


def _drop_to_undo(setup: Setup, asked: SeatingChange, begun: Collection[Game]) -> int | None:
    """The first round of the last change, if that dropped just those who are now back.

    The seating before it can return for as long as no game of the new one has begun.
    """
    rows, plans = setup.all(SeatingRecord), setup.published
    if not (
        asked.join and asked.is_only("join") and rows and rows[-1].version == plans[-1].version
    ):
        return None
    if set(map(setup.kept, rows[-1].dropped)) != set(asked.join):
        return None
    before, now = ({g for each in plan for g in each.games} for plan in setup.facts.plans[-2:])
    return plans[-1].first_round if (now - before).isdisjoint(begun) else None


def _first_round(asked: SeatingChange, default: int, rounds: int) -> int:
    """A change that names its own round cannot start after it."""
    if asked.first_round and asked.first_round > rounds + 1:
        raise Fault("bad_rounds", f"The night has no round {asked.first_round}.")
    own = [each.round for each in (asked.sit_out, asked.sit_in, asked.swap) if each]
    own += [asked.rounds + 1] if asked.rounds else []
    if asked.swap and asked.is_only("swap"):
        return asked.swap.round
    return 1 if asked.shuffle else min([asked.first_round or default, *own])


def _take_constraints(setup: Setup, asked: SeatingChange, constraints: Constraints) -> None:
    constraints.pinned = {
        p: table for p, table in (constraints.pinned | asked.pin).items() if table
    }
    constraints.closed_tables = constraints.closed_tables.union(asked.close_tables) - {
        *asked.open_tables
    }
    if asked.sit_out:
        constraints.sitting_out.setdefault(asked.sit_out.player, set()).add(asked.sit_out.round)
    if asked.sit_in:
        constraints.sitting_out.get(asked.sit_in.player, set()).discard(asked.sit_in.round)
    pinned = {
        p: table for p, table in constraints.pinned.items() if setup.entrants[p].status != "left"
    }
    try:
        check_night(1, leftover_of(setup), pinned, constraints.closed_tables)
    except Fault as fault:
        raise naming_pins(fault, setup, pinned) from None


def _take_comings_and_goings(
    asked: SeatingChange,
    constraints: Constraints,
    status: Mapping[str, str],
    plan: Plan,
    first: int,
) -> None:
    """The list of players may also have changed at the door since the last seating."""
    seated = set().union(*map(everyone_in, plan))
    for player, now in status.items():
        if player not in seated:
            constraints.leave(player, 1)
        if now != "playing":
            if player in asked.leaving or not constraints.is_gone(player):
                constraints.leave(player, first)
        elif player in asked.joining or constraints.is_gone(player):
            constraints.join(player, first)


def _replaced(
    setup: Setup,
    plan: Plan,
    who: Replacement,
    constraints: Constraints,
    begun: Collection[Game],
    first: int,
) -> Plan:
    """A game under way is finished under the leaver's name, so its one card stays good."""
    theirs = [
        each
        for each in plan[first - 1 :]
        if who.leaving in everyone_in(each) - players_in(begun, each.number)
    ]
    if not theirs:
        raise Fault(
            "not_in_round",
            f"{setup.names[who.leaving]} has no game left to hand over. Anyone may finish a game "
            "under way on the same card.",
        )
    if all(who.joining not in everyone_in(each) for each in plan[first - 1 :]):
        constraints.replacing[who.joining] = who.leaving
    handed = {
        each.number: substitute((each,), each.number, who.leaving, who.joining)[0]
        for each in theirs
        if who.joining not in players_in([*each.games, *begun], each.number)
    }
    return tuple(handed.get(each.number, each) for each in plan)


def _reseated(
    setup: Setup,
    plan: Plan,
    constraints: Constraints,
    status: Mapping[str, str],
    begun: Collection[Game],
    ahead: range,
    seed: int,
) -> Plan:
    first = ahead.start
    present = {n: _present(plan, n, constraints, status, begun) for n in ahead}
    here = set().union(*present.values())
    pinned = {player: table for player, table in constraints.pinned.items() if player in here}
    past = plan[: first - 1]
    try:
        new = reseat(
            as_played(past, begun) + plan[first - 1 :],
            present,
            first_round=first,
            fixed=[game for game in begun if game.round >= first],
            sit_out={
                n: [p for p, out in constraints.sitting_out.items() if n in out] for n in ahead
            },
            leftover=leftover_of(setup),
            seed=seed,
            pinned=pinned,
            closed_tables=constraints.closed_tables,
            by_hand={number: constraints.by_hand(number) for number in ahead},
        )
    except Fault as fault:
        raise naming_pins(fault, setup, pinned) from None
    return past + new[first - 1 :]


def _present(
    plan: Plan,
    number: int,
    constraints: Constraints,
    status: Mapping[str, str],
    begun: Collection[Game],
) -> list[str]:
    published = plan[number - 1] if number <= len(plan) else Round(number, ())
    placed, busy = everyone_in(published), players_in(begun, number)

    def is_present(player: str) -> bool:
        if number in constraints.absent.get(player, ()):
            return status[player] == "playing" and player in placed
        # Whoever finishes a leaver's game for them has neither a game nor a bye of their own.
        leaver = constraints.replacing.get(player)
        return not (leaver in busy and number in constraints.absent.get(leaver, ()))

    return [player for player in status if is_present(player)]


def _swapped(
    setup: Setup, plan: Plan, asked: Swap, constraints: Constraints, begun: Collection[Game]
) -> Plan:
    for player in asked.players:
        _check_free(setup, player, asked.round, begun)
    new = swap(plan, asked.round, *asked.players)
    for move in moves(plan, new):
        name, table = setup.names[move.entrant], move.after and move.after.table
        if table and move.entrant in asked.players:
            if constraints.pinned.get(move.entrant, table) != table:
                kept = constraints.pinned[move.entrant]
                raise Fault("pin_conflict", f"{name} is kept at table {kept}. Let them move first.")
            if asked.round in constraints.sitting_out.get(move.entrant, ()):
                words = f"{name} is sitting round {asked.round} out. Take that back first."
                raise Fault("sitting_out", words)
    return new


def check_rotates(setup: Setup) -> None:
    if setup.format.pairs:
        raise Conflict("teams_only", f"A {setup.format.name} has a schedule, not a seating.")
    if not setup.format.first.seated:
        raise Conflict("no_seating", "People sit anywhere tonight, so there is no seating.")
