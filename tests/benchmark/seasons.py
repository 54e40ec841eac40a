"""Seasons in week 30."""

from random import Random

from tests.support.driver import Organizer
from tests.support.league import new_season

WEEK = 30


def deal(chance):
    """A game's hands, in the tests' notation, until a side has 10."""
    points, hands = [0, 0], []
    while max(points) < 10:
        side, (result, worth) = (
            chance.randrange(2),
            chance.choice([("made", 1)] * 3 + [("march", 2)]),
        )
        points[side] += worth
        hands.append(f"{('Ann', 'Bo')[side]} {result}")
    return hands


def card(season, game, hands, by=0, **more):
    seats = season.lineup(game)
    return season.card(game, ", ".join(hands), by, seats=seats, teams=game.seats, **more)


def season_in_week_thirty(url, teams):
    """Everyone has a phone, and each game so far has a card and an opponent's copy of it."""
    season, chance = new_season(Organizer(url), 0, WEEK, schedule=False), Random(teams)
    season.add(
        *({"name": f"Team {at}", "players": [f"Left {at}", f"Right {at}"]} for at in range(teams))
    )
    season.call("POST", "schedule", {})
    season.schedule = season.tables()
    season.people = [person for pair in season.members.values() for person in pair]
    cards = {person: [] for person in season.people}
    for game in season.schedule:
        hands = deal(chance)
        for by in (0, 1) if game.round < WEEK else ():
            cards[season.lineup(game)[by]].append(card(season, game, hands, by))
    for person, theirs in cards.items():
        assert season.phone(person).sync(*theirs)["problems"] == []
    season.held = {person: [each["id"] for each in theirs] for person, theirs in cards.items()}
    return season


def week_thirty(season, games):
    """The cards of a slice of the week's games, as they arrive: each hand, then a copy."""
    chance = Random(0)
    for game in [each for each in season.schedule if each.round == WEEK][games]:
        hands = deal(chance)
        for count in range(1, len(hands) + 1):
            yield card(
                season, game, hands[:count], id=f"{game.table}-{game.number}", revision=count
            )
        yield card(season, game, hands, by=1)
