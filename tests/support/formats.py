"""Sets up the formats through the API, and keeps a score sheet of its own to check them against."""

from collections import Counter

from tests.support.cashier import enter_scores
from tests.support.driver import NAMES
from tests.support.league import Season


def tournament(organizer, pairs=12, names=NAMES, rounds=6, rules=None, details=None, **play):
    """Its pairs are at the door, and have paid any buy-in."""
    asked = {"kind": "tournament", "name": "Saturday Partners", "rounds": rounds, "play": play}
    event = organizer.call("POST", "events", asked | {"rules": rules or {}} | (details or {}))
    day = Season(organizer, event)
    if pairs:
        day.add(*({"players": list(names[2 * at :][:2])} for at in range(pairs)))
    return day


def make_the_draw(day):
    day.call("POST", "partners")
    if day.snapshot()["event"]["format"]["stages"] == ["bracket"]:
        return day.call("POST", "playoffs", {"teams": 2})
    return day.call("POST", "schedule", {})


def unplayed(event):
    """Of each match that is due, the next game with no result."""
    done, found = event.snapshot()["results"]["games"], {}
    for game in sorted(event.tables(), key=lambda game: (game.round, game.number)):
        if game.key not in done:
            found.setdefault((game.round, *sorted(game.seats)), game)
    return list(found.values())


class Sheet:
    """Every score that was entered, added up with none of Upcard's code."""

    def __init__(self):
        self.points, self.against, self.won, self.lost = Counter(), Counter(), Counter(), Counter()

    def note(self, game, *scores):
        for side, own, other in zip(game.sides, scores, scores[::-1], strict=True):
            for entrant in side:
                self.points[entrant] += own
                self.against[entrant] += other
                self.won[entrant] += own > other
                self.lost[entrant] += own < other

    def play_out(self, event, score):
        """Enters scores for as long as any game is due."""
        while games := unplayed(event):
            scores = {game.key: score(game) for game in games}
            enter_scores(event, games, lambda game, scores=scores: scores[game.key])
            for game in games:
                self.note(game, *scores[game.key])


def by_strength(order, target=10):
    """The team that is earlier in `order` wins, by more the further apart they are."""

    def score(game):
        one, other = (order.index(team) for team in game.seats)
        losing = max(0, target - abs(one - other))
        return (target, losing) if one < other else (losing, target)

    return score
