"""Pairings at a night: each player's next seat, and what to say when it is no longer the same."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from upcard_api.push.notes import Kind, Note, named, points
from upcard_api.store.state import Results, State
from upcard_engine import Game
from upcard_engine.results.review import Entry
from upcard_engine.wording import listed


class Seat(NamedTuple):
    byes: tuple[int, ...]
    """The rounds to sit out first."""
    game: Game | None = None
    table: int = 0
    busy: bool = False
    """Other people's game at that table has no result yet."""

    @property
    def round(self) -> int:
        return self.game.round if self.game else self.byes[-1]

    @property
    def claim(self) -> str:
        return f"{self.byes}:{self.table}:{self.game.key if self.game else ''}"


def next_seats(results: Results) -> Mapping[str, Seat]:
    """As on the phone, a player with a score in a later round has left the earlier ones behind."""
    if results.setup.event.closed_at:
        return {}
    entries, reached = results.review.entries, results.extra(_reached)
    over = {key for key, entry in entries.items() if entry.verdict.status != "playing"}

    seats: dict[str, Seat] = {}
    byes: defaultdict[str, tuple[int, ...]] = defaultdict(tuple)
    last_at: dict[int, Game] = {}
    for each in results.review.facts.plan:
        for game, fixture in zip(each.games, each.fixtures, strict=True):
            earlier, last_at[fixture.table] = last_at.get(fixture.table), game
            for player in () if game.key in over else game.entrants:
                if player not in seats and game.round > reached.get(player, 0):
                    busy = earlier and earlier.key not in over and player not in earlier.entrants
                    seats[player] = Seat(byes[player], game, fixture.table, bool(busy))
        for player in each.byes:
            if each.number > reached.get(player, 0):
                byes[player] += (each.number,)
    seats |= {player: Seat(out) for player, out in byes.items() if out and player not in seats}
    present = {each.id for each in results.setup.entrants.values() if each.status == "playing"}
    return {player: seat for player, seat in seats.items() if player in present}


def _reached(results: Results) -> Mapping[str, int]:
    """The latest round that each player has played out. A hand alone may be a slip."""
    return {
        player: entry.verdict.game.round
        for entry in results.review.entries.values()
        if entry.begun and entry.verdict.status != "playing"
        for player in entry.verdict.game.entrants
    }


def _begun(state: State, player: str, seat: Seat) -> bool:
    """Also true of a game on paper, once someone from its table has a score in a later round."""
    reached = state.results.extra(_reached)
    table = seat.game.entrants if seat.game else (player,)
    if any(reached.get(each, 0) > seat.round for each in table):
        return True
    entry = state.live.entries.get(seat.game.key) if seat.game else None
    if entry is None or not entry.begun:
        return False
    # Hands were a slip if these players have gone on to score an earlier game since.
    earlier = (
        each
        for each in state.live.entries.values()
        if each.verdict.game.round < seat.round and player in each.verdict.game.entrants
    )
    return all(_last_scored(state, each) <= _last_scored(state, entry) for each in earlier)


def _last_scored(state: State, entry: Entry) -> int:
    kept = (card for card in entry.verdict.cards if card.has_play and not card.confirms)
    return max((state.save_of(card).received_at for card in kept), default=0)


def still_so(state: State, player: str, claim: str) -> bool:
    seat = state.results.extra(next_seats).get(player)
    if seat is None:
        return not claim and not state.setup.event.closed_at
    return seat.claim == claim


def seated(state: State, player: str) -> bool:
    seat = state.results.extra(next_seats).get(player)
    return seat is not None and _begun(state, player, seat)


def notes(before: State, after: State) -> Iterator[Note]:
    was, seats = before.results.extra(next_seats), after.results.extra(next_seats)
    replanned = len(before.setup.plan_rows) != len(after.setup.plan_rows)
    for player, seat in seats.items():
        old = was.get(player)
        if old == seat or _begun(after, player, seat):
            continue
        kind: Kind = "seat"
        if old and replanned and old.claim != seat.claim:
            kind, cause, title = "moved", f"moved:{after.version}", "Your seat has changed"
        elif old is None or old.round != seat.round:
            cause = f"seat:{seat.claim}"
            title = (
                "Your next table" if player in after.results.extra(_reached) else "Your first table"
            )
            title = "You have a bye" if seat.byes else title
        elif old.busy and not seat.busy:
            cause, title = f"free:{seat.claim}", f"Table {seat.table} is free"
        else:
            continue
        body = _words(after, player, seat._replace(byes=()) if cause.startswith("free") else seat)
        yield Note(player, kind, cause, "seat", title, body, claim=seat.claim)

    if replanned and not after.setup.event.closed_at:
        for player in was.keys() - seats.keys():
            entrant = after.setup.entrants.get(player)
            if entrant and entrant.status == "playing" and not _begun(after, player, was[player]):
                body = f"You no longer have a table in round {was[player].round}."
                yield Note(
                    player, "moved", f"moved:{after.version}", "seat", "Your seat has changed", body
                )


def _words(state: State, player: str, seat: Seat) -> str:
    sentences = []
    if seat.byes:
        score = sum(state.setup.facts.rules_for(number).bye_points for number in seat.byes)
        rounds = f"round{'s' if seat.byes[1:] else ''} {listed([str(n) for n in seat.byes])}"
        sentences.append(f"You sit out {rounds} and score {points(score)}.")
    if game := seat.game:
        ours = game.side_of(player)
        partner = named(each for each in ours if each != player)
        others = named(each for each in game.entrants if each not in ours)
        company = f" with {partner}," if partner else ", three players,"
        sentences.append(f"Round {game.round}: Table {seat.table}{company} against {others}.")
    if seat.busy and not seat.byes:
        sentences.append("The game before yours there is not in yet.")
    return " ".join(sentences)
