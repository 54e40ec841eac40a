"""Playoffs in which a team leaves, or both teams of a match forfeit."""

from random import Random

import pytest

from upcard_engine import Game
from upcard_engine.results.standings import Line, Played
from upcard_engine.stages.bracket import bracket


def games(number, text):
    """`AD A * A`: A against D, won by A, forfeited by both, then won by A. `a` is by forfeit."""
    (one, other), *winners = text.split()
    played = []
    for at, winner in enumerate(winners, 1):
        loser = other if winner.upper() == one else one
        points = {team: 10 * (team == winner) for team in (one, other)}
        forfeit = None if winner.isupper() else loser
        played.append(
            Played(Game.of(number, [[one], [other]], at), points, None, forfeit, winner == "*")
        )
    return played


SEMIS = [*games(101, "AD A A"), *games(101, "BC B B")]


def places(drawn, lines=()):
    return " ".join(f"{line.entrant}{line.rank}" for line in drawn.places(lines))


@pytest.mark.parametrize(
    ("text", "over", "winner"),
    [
        ("AB *", False, None),
        ("AB * *", True, None),
        ("AB * B", True, "B"),
        ("AB A * *", True, "A"),
        ("AB A B *", True, None),
    ],
)
def test_a_double_forfeit_is_a_loss_for_both(text, over, winner):
    drawn = bracket("AB", games(101, text))
    assert (drawn.decided, drawn.champion) == (over, winner)


def test_when_nobody_goes_through_the_next_opponent_does():
    empty = games(101, "AD * *")
    waiting = bracket("ABCD", empty)
    assert (waiting.rounds[1][0].vacant, waiting.decided) == ((True, False), False)
    drawn = bracket("ABCD", [*empty, *games(101, "BC C C")])
    assert (drawn.champion, drawn.rounds[1][0].forfeit) == ("C", True)
    assert places(drawn) == "C1 A2 B2 D2"
    assert [each.number for each in drawn.plan] == [101]


def test_finalists_who_both_forfeit_share_the_top_places_and_neither_is_champion():
    drawn = bracket("ABCD", [*SEMIS, *games(102, "AB * *")])
    assert (drawn.decided, drawn.champion, places(drawn)) == (True, None, "A1 B1 C3 D3")
    assert bracket("ABCD", [*games(101, "AD * *"), *games(101, "BC * *")]).decided


def test_a_team_that_leaves_gives_up_its_match_whatever_scores_come_later():
    drawn = bracket("ABCD", SEMIS, left={"A": 101})
    assert drawn.rounds[1][0].teams == ("D", "B")


def test_a_team_that_leaves_after_winning_the_final_is_not_champion():
    drawn = bracket("ABCD", [*SEMIS, *games(102, "AB A A")], left={"A": None})
    assert (drawn.champion, places(drawn)) == ("B", "B1 C2 D2 A4")
    kept = [Line(team, rank) for rank, team in enumerate("BCDEA", 1)]
    assert places(drawn, kept) == "B1 C2 D2 E4 A5"
    assert places(drawn, kept[:4]) == "B1 C2 D2 E4"


def test_a_team_that_leaves_later_keeps_the_match_that_it_was_handed():
    drawn = bracket("ABCD", games(101, "BC B B"), left={"D": 101, "A": 102})
    assert [matches[0].winner for matches in drawn.rounds] == ["A", "B"]


def test_a_game_under_way_when_a_team_leaves_is_set_aside():
    game = Game.of(101, ["A", "B"])
    drawn = bracket("AB", begun=[game], left={"B": 101})
    assert (drawn.champion, drawn.set_aside, drawn.plan) == ("A", (game,), ())


def test_a_forfeit_between_teams_that_no_longer_meet_asks_no_question():
    drawn = bracket("ABCD", [*SEMIS, *games(102, "AC a a")])
    assert (drawn.pending, drawn.champion, len(drawn.set_aside)) == ((), None, 2)


@pytest.mark.parametrize("seed", range(60))
def test_any_playoffs_come_to_an_end_and_never_with_a_leaver_as_champion(seed):
    rng, played, left = Random(seed), [], {}
    seeds = "ABCDEFGHIJK"[: rng.randint(2, 11)]
    while not (drawn := bracket(seeds, played, left=left)).decided:
        if rng.random() < 0.15:
            team = rng.choice(seeds)
            left.setdefault(team, drawn.reached(team))
            continue
        done = {each.game for each in played}
        game = next(g for each in drawn.plan for g in each.games if g not in done)
        assert left.keys().isdisjoint(game.entrants)
        points = dict(zip(game.entrants, rng.sample([10, 4], 2), strict=True))
        both = rng.random() < 0.3
        played.append(Played(game, points, None, game.entrants[0] if both else None, both))
    ranked = drawn.places()
    assert drawn.champion not in left
    assert sorted(line.entrant for line in ranked) == list(seeds)
    assert drawn.champion in (None, *(e.entrant for e in ranked if e.rank == 1 and not e.shared))
