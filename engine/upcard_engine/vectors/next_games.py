"""Seeded nights with each player's next game, which a phone with no signal must reproduce."""

from random import Random

from upcard_engine.event.bodies import Json
from upcard_engine.event.change import apply
from upcard_engine.event.door.commands import CheckIn
from upcard_engine.event.event import new_event
from upcard_engine.event.facts import Details
from upcard_engine.event.next_game import next_games
from upcard_engine.event.play.intake import HandIn
from upcard_engine.event.seating.commands import AssignTables
from upcard_engine.event.views.view import Onlooker, view
from upcard_engine.game import Game


def next_game_vectors(nights: int = 12, seed: int = 0) -> list[Json]:
    """Each has a player's snapshot and the key of their next game, or None. Ready for JSON."""
    chance, found = Random(seed), []
    for number in range(nights):
        event = new_event(Details(name="Night", rounds=4))
        event = apply(
            event, CheckIn([f"Player {letter}" for letter in "ABCDEFGHIJ"[: 8 + number % 3]])
        ).event
        event = apply(event, AssignTables(seed=number)).event
        games = [game for each in event.live.facts.plan for game in each.games]
        # Scores come in any order, as they do from paper and from phones that had no signal.
        ruled = chance.sample(games, chance.randrange(len(games)))
        event = apply(event, HandIn(rulings=[_ruling(game, chance) for game in ruled])).event
        for player in event.setup.entrants:
            due = next_games(event.results).get(player)
            found.append(
                {
                    "name": f"night {number}, {event.setup.names[player]}",
                    "snapshot": view(event, Onlooker(person=player)),
                    "next": due.game.key if due and due.game else None,
                }
            )
    return found


def _ruling(game: Game, chance: Random) -> Json:
    sides = [list(side) for side in game.sides]
    ruling = {
        "id": f"ruling-{chance.getrandbits(40)}",
        "round": game.round,
        "number": game.number,
        "sides": sides,
        "saw": [],
        "reason": "As written",
    }
    points = {player: 5 + at for at, side in enumerate(sides) for player in side}
    score: Json = {"kind": "score", "points": points, "override": True}
    kinds: list[Json] = [score, score, {"kind": "void"}, {"kind": "forfeit", "loser": sides[0][0]}]
    return ruling | chance.choice(kinds)
