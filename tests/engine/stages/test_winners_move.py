"""Whole nights of winners move, with results that arrive in any order."""

from collections import Counter
from random import Random

import pytest

from upcard_engine.event.change import apply
from upcard_engine.event.door.commands import CheckIn
from upcard_engine.event.event import new_event
from upcard_engine.event.facts import Details
from upcard_engine.event.next_game import next_games
from upcard_engine.event.play.intake import HandIn
from upcard_engine.event.seating.commands import AssignTables, ChangeSeating
from upcard_engine.event.seating.proposal import propose
from upcard_engine.event.seating.request import SeatingChange


def seated(players, rounds, chance):
    play = {"losers_move": chance.random() < 0.5, "partners_stay": chance.random() < 0.3}
    details = Details(name="Night", rounds=rounds, cap=400, play={"way": "winners_move", **play})
    event = apply(new_event(details), CheckIn([f"Player {at}" for at in range(players)])).event
    return apply(event, AssignTables(seed=1)).event


def with_a_result(event, chance):
    game = chance.choice(event.live.missing)
    scores = [chance.randint(5, 7) for _ in game.sides]
    ruling = {
        "id": f"ruling-{event.version}",
        "kind": "score",
        "round": game.round,
        "number": 1,
        "sides": game.sides,
        "points": {p: own for side, own in zip(game.sides, scores, strict=True) for p in side},
        "moves": chance.choice(game.entrants),
        "saw": [],
        "override": True,
        "reason": "Paper",
    }
    return apply(event, HandIn(rulings=[ruling])).event


def places(each):
    return Counter([*(p for game in each.games for p in game.entrants), *each.byes, *each.waiting])


@pytest.mark.parametrize("players", [*range(4, 20), 31, 64])
def test_everyone_has_one_place_in_each_round_and_sit_outs_are_even(players):
    chance = Random(players)
    event = seated(players, 6, chance)
    told = {}
    while event.live.missing:
        event = with_a_result(event, chance)
        for each in event.live.facts.plan:
            assert places(each) == dict.fromkeys(event.setup.entrants, 1)
            assert len({fixture.table for fixture in each.fixtures}) == len(each.fixtures)
        for player, seat in next_games(event.results).items():
            if seat.game:
                assert told.setdefault((player, seat.round), seat.table) == seat.table
    byes = Counter(dict.fromkeys(event.setup.entrants, 0))
    for each in event.live.facts.plan:
        assert (len(each.fixtures), len(each.byes), each.waiting) == (*divmod(players, 4), ())
        byes.update(each.byes)
        assert max(byes.values()) - min(byes.values()) <= 1


@pytest.mark.parametrize("seed", range(12))
def test_a_night_is_played_out_whoever_comes_and_goes(seed):
    chance = Random(seed)
    event = seated(chance.randint(9, 14), 6, chance)
    while event.live.missing:
        event = with_a_result(event, chance)
        playing = [each.id for each in event.setup.entrants.values() if each.status == "playing"]
        if chance.random() < 0.3 and len(playing) > 5:
            if chance.random() < 0.5:
                asked = SeatingChange(leave=chance.sample(playing, chance.randint(1, 2)))
            else:
                came = apply(event, CheckIn([f"Late {event.version} {n}" for n in "ab"]))
                event, asked = came.event, SeatingChange(join=came.answer)
            event = apply(event, ChangeSeating(asked, propose(event, asked).token)).event
    for played, published in zip(event.live.facts.plan, event.setup.facts.plan, strict=True):
        assert places(played) == places(published)
        assert (len(played.fixtures), played.waiting) == (len(published.fixtures), ())
