"""The games that a change of seating must leave alone."""

from collections.abc import Collection
from dataclasses import replace

from upcard_engine import Fixture, Game, Plan, Round
from upcard_engine.event.event import Event
from upcard_engine.results.review import Entry, Review


def must_stand(entry: Entry) -> bool:
    """A forfeit has not begun, but it counts, so its players cannot be given another game."""
    return entry.begun or entry.played is not None


def has_play(event: Event) -> bool:
    """Whether anything has been scored, at a table or on a player's own card."""
    return bool(event.live.facts.own_cards) or any(map(must_stand, event.live.entries.values()))


def begun_games(review: Review) -> list[Game]:
    """Games under way or played, from this seating or an old one.

    A lineup that waits for review is left out, since the engine would add it to the seating.
    """
    planned = {game.key for each in review.facts.plan for game in each.games}
    return [
        entry.verdict.game
        for key, entry in review.entries.items()
        if must_stand(entry)
        and (
            key in planned
            or (key not in review.held and (key in review.tables or entry.verdict.ruling))
        )
    ]


def safe_round(begun: Collection[Game], rounds: int) -> int:
    """Once one table has begun a round, any other may have too, on paper or with no signal."""
    return min(rounds, max((game.round for game in begun), default=0)) + 1


def players_in(games: Collection[Game], number: int) -> set[str]:
    return {player for game in games if game.round == number for player in game.entrants}


def once_each(each: Round, begun: Collection[Game]) -> Round:
    """Merging one person entered twice can leave them with two places in a round."""
    seen: set[str] = set()
    kept = set()
    for game in sorted(each.games, key=lambda game: game not in begun):
        if seen.isdisjoint(game.entrants):
            seen.update(game.entrants)
            kept.add(game)
    fixtures = (f for f, game in zip(each.fixtures, each.games, strict=True) if game in kept)
    byes = dict.fromkeys(player for player in each.byes if player not in seen)
    return Round(each.number, tuple(fixtures), tuple(byes))


def as_played(plan: Plan, begun: Collection[Game]) -> Plan:
    """Past rounds with the lineups that really sat down, so that those partners do not repeat."""
    rounds = []
    for each in plan:
        real = [game for game in begun if game.round == each.number and game not in each.games]
        busy = players_in(real, each.number)
        fixtures = [Fixture(0, game.sides) for game in real] + list(each.fixtures)
        byes = tuple(player for player in each.byes if player not in busy)
        rounds.append(once_each(replace(each, fixtures=tuple(fixtures), byes=byes), begun))
    return tuple(rounds)
