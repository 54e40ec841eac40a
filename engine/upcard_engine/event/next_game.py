"""Where each player goes next on a day of play. Phones work it out too, by `vectors`."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from upcard_engine.event.derived import derived
from upcard_engine.event.event import Event, Results
from upcard_engine.event.places import bracket_of
from upcard_engine.game import Game
from upcard_engine.results.review import Entry


class NextGame(NamedTuple):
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


@derived
def next_games(results: Results) -> Mapping[str, NextGame]:
    """By player. One with a score in a later round has left the earlier ones behind."""
    if results.setup.details.closed_at:
        return {}
    entries, reached = results.review.entries, rounds_reached(results)
    over = {key for key, entry in entries.items() if entry.verdict.status != "playing"}

    seats: dict[str, NextGame] = {}
    byes: defaultdict[str, tuple[int, ...]] = defaultdict(tuple)
    last_at: dict[int, Game] = {}
    unplaced: set[str] = set()
    plan, is_ranked = results.review.facts.plan, results.review.facts.is_ranked
    # Once a bracket has begun, a game that was left unplayed before it sends nobody anywhere.
    for each in [each for each in plan if not is_ranked(each.number)] or plan:
        unplaced.update(p for p in each.waiting if each.number > reached.get(p, 0))
        for game, fixture in zip(each.games, each.fixtures, strict=True):
            earlier, last_at[fixture.table] = last_at.get(fixture.table), game
            for player in () if game.key in over else game.entrants:
                if (
                    player not in seats
                    and player not in unplaced
                    and game.round > reached.get(player, 0)
                ):
                    busy = earlier and earlier.key not in over and player not in earlier.entrants
                    seats[player] = NextGame(byes[player], game, fixture.table, bool(busy))
        for player in each.byes if is_ranked(each.number) else ():
            if each.number > reached.get(player, 0) and player not in unplaced:
                byes[player] += (each.number,)
    seats |= {player: NextGame(out) for player, out in byes.items() if out and player not in seats}
    present = {each.id for each in results.setup.entrants.values() if each.status == "playing"}
    return {player: seat for player, seat in seats.items() if player in present}


@derived
def rounds_reached(results: Results) -> Mapping[str, int]:
    """The latest round that each player has played out. A hand alone may be a slip."""
    drawn = bracket_of(results)
    set_aside = drawn.set_aside if drawn else ()
    return {
        player: entry.verdict.game.round
        for entry in results.review.entries.values()
        if entry.begun and entry.verdict.status != "playing" and entry.verdict.game not in set_aside
        for player in entry.verdict.game.entrants
    }


def has_sat_down(event: Event, player: str, seat: NextGame) -> bool:
    """Also true of a game on paper, once someone from its table has a score in a later round."""
    reached = rounds_reached(event.results)
    table = seat.game.entrants if seat.game else (player,)
    if any(reached.get(each, 0) > seat.round for each in table):
        return True
    entry = event.live.entries.get(seat.game.key) if seat.game else None
    if entry is None or not entry.begun:
        return False
    # Hands were a slip if these players have gone on to score an earlier game since.
    earlier = (
        each
        for each in event.live.entries.values()
        if each.verdict.game.round < seat.round and player in each.verdict.game.entrants
    )
    return all(_last_scored(event, each) <= _last_scored(event, entry) for each in earlier)


def _last_scored(event: Event, entry: Entry) -> int:
    kept = (card for card in entry.verdict.cards if card.has_play and not card.confirms)
    return max((event.save_of(card).stored.received_at for card in kept), default=0)
