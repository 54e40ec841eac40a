"""Brackets in which losers play on: double elimination, and a match for third place."""

from collections import Counter
from random import Random

import pytest

from upcard_engine import Game
from upcard_engine.results.standings import Played
from upcard_engine.stages.bracket import Choice, bracket
from upcard_engine.stages.bracket_shape import Layout

DOUBLE, THIRD = Layout(double=True), Layout(third_place=True)


def won(number, winner, loser, game=1):
    return Played(Game.of(number, [[winner], [loser]], game), {winner: 10, loser: 6})


def results(text):
    """`1AD 2DC`: A beat D in round 101, and D beat C in round 102."""
    return [won(100 + int(number), winner, loser) for number, winner, loser in text.split()]


def four(text, *choices, layout=DOUBLE, **more):
    """Double elimination has its losers' rounds in 102 and 104, and its finals in 105 and 106."""
    chosen = [Choice(100 + int(c[0]), (c[1], c[2]), c[4:]) for c in choices]
    return bracket("ABCD", results(text), chosen, best_of=1, layout=layout, **more)


def every(drawn):
    return [match for matches in drawn.rounds for match in matches if not match.bye]


def due(drawn):
    return [match for match in every(drawn) if match.numbers and not match.over]


def shown(matches):
    return " ".join(f"{match.round - 100}{''.join(match.teams)}" for match in matches)


def places(drawn):
    return " ".join(f"{line.entrant}{line.rank}" for line in drawn.places())


def check_nobody_is_due_twice(drawn):
    matches = due(drawn)
    assert len({team for match in matches for team in match.teams}) == 2 * len(matches)
    assert len({match.table for match in matches}) == len(matches)
    seats = Counter((match.round, team) for match in every(drawn) for team in match.teams if team)
    assert set(seats.values()) == {1}


TO_THE_FINAL = "1AD 1BC 2CD 3AB 4BC"


@pytest.mark.parametrize("size", range(2, 65))
def test_nobody_is_out_before_two_losses_or_plays_after_them(size):
    seeds, random, played, losses = [f"t{n}" for n in range(size)], Random(size), [], Counter()
    while not (drawn := bracket(seeds, played, best_of=1, layout=DOUBLE)).decided:
        check_nobody_is_due_twice(drawn)
        placed = {team for match in every(drawn) if not match.over for team in match.teams}
        assert placed - {None} == {team for team in seeds if losses[team] < 2}
        for match in random.sample(due(drawn), (len(due(drawn)) + 1) // 2):
            winner, loser = random.sample(match.teams, 2)
            played.append(won(match.round, winner, loser))
            losses[loser] += 1
    assert [team for team in seeds if losses[team] != 2] == [drawn.champion]
    assert {game for each in drawn.plan for game in each.games} == {each.game for each in played}
    firsts = (1, 2, 3, 4, 5, 7, 9, 13, 17, 25, 33, 49)
    ranks = [max(first for first in firsts if first <= place) for place in range(1, size + 1)]
    assert [line.rank for line in drawn.places()] == ranks
    assert (drawn.places()[0].entrant, drawn.set_aside) == (drawn.champion, ())


def test_a_second_final_is_played_only_if_the_unbeaten_team_loses_the_first():
    assert places(drawn := four(f"{TO_THE_FINAL} 5AB")) == "A1 B2 C3 D4"
    assert (drawn.decided, drawn.champion, due(drawn)) == (True, "A", [])
    drawn = four(f"{TO_THE_FINAL} 5BA")
    assert (drawn.decided, drawn.champion, shown(due(drawn))) == (False, None, "6BA")
    assert places(four(f"{TO_THE_FINAL} 5BA 6AB")) == "A1 B2 C3 D4"
    assert four(f"{TO_THE_FINAL} 5BA", layout=Layout(True, second_final=False)).champion == "B"


def test_a_second_final_is_set_aside_if_the_first_is_corrected():
    drawn = four(f"{TO_THE_FINAL} 5AB 6BA")
    assert (drawn.champion, [game.round for game in drawn.set_aside]) == ("A", [106])


def test_the_final_may_be_longer_than_the_other_matches():
    drawn = four(f"{TO_THE_FINAL} 5BA", final_best_of=5)
    assert [match.best_of for match in every(drawn)] == [1, 1, 1, 1, 1, 5, 5]
    assert [(match.wins, match.numbers) for match in due(drawn)] == [((0, 1), (1, 2, 3, 4, 5))]


def test_a_bracket_waits_for_its_third_place_match():
    assert shown(due(four("1AD 1BC", layout=THIRD))) == "2DC 3AB"
    drawn = four("1AD 1BC 3BA", layout=THIRD)
    assert (drawn.champion, drawn.decided) == ("B", False)
    drawn = four("1AD 1BC 3BA 2DC", layout=THIRD)
    assert (drawn.decided, places(drawn)) == (True, "B1 A2 D3 C4")


def test_a_correction_moves_both_the_winner_and_the_loser():
    assert shown(due(four("1AD 1BC"))) == "2DC 3AB"
    assert shown(due(four("1DA 1BC"))) == "2AC 3DB"


@pytest.mark.parametrize("layout", [DOUBLE, THIRD])
@pytest.mark.parametrize(("begun", "other"), [("3AB", "2DC"), ("2DC", "3AB")])
def test_a_match_that_stands_sends_the_other_team_the_other_way(layout, begun, other):
    games = {"begun": [each.game for each in results(begun)], "layout": layout}
    drawn = four("1DA 1BC", **games)
    assert ([match.pending for match in drawn.pending], due(drawn)) == ([tuple(begun[1:])], [])
    drawn = four("1DA 1BC", f"{begun} stand", **games)
    assert {shown([match]): match.stood for match in due(drawn)} == {begun: True, other: False}
    assert shown(due(four("1DA 1BC", f"{begun} stand", f"{begun} replay", **games))) == "2AC 3DB"


def test_one_choice_answers_for_the_matches_on_both_sides():
    played = "1DA 1BC 2DC 3AB"
    assert [match.pending for match in four(played).pending] == [("D", "C")]
    stood, replayed = four(played, "2DC stand"), four(played, "2DC replay")
    assert (stood.pending, shown(due(stood)), stood.set_aside) == ((), "4BD", ())
    assert (replayed.pending, shown(due(replayed)), len(replayed.set_aside)) == ((), "2AC 3DB", 2)


def test_a_correction_on_the_losers_side_brings_back_the_team_that_was_out():
    played = "1AD 1BC 2DC 3AB 4CB"
    assert [match.pending for match in four(played).pending] == [("B", "C")]
    assert shown(due(four(played, "4BC replay"))) == "4BD"
    assert shown(due(four(played, "4BC stand"))) == "5AC"


def test_a_later_match_waits_for_a_replay_and_counts_again_if_its_teams_come_through():
    played = "1AD 1BC 2CD 3AB 4BC"
    drawn = four(played.replace("1AD", "1DA"), "2DC replay")
    assert (drawn.pending, len(drawn.set_aside)) == ((), 3)
    assert shown(due(four(played.replace("1AD", "1DA 2CA 3DB"), "2DC replay"))) == "5DB"


def test_a_team_that_leaves_gives_up_its_match_on_each_side():
    drawn = four("1BC", left={"A": 101})
    assert (shown(due(drawn)), drawn.rounds[1][0].winner) == ("3DB", "C")


def test_neither_team_goes_on_from_a_match_that_both_forfeit():
    neither = Played(won(101, "A", "D").game, {"A": 0, "D": 0}, forfeited_by="A", both_forfeit=True)
    drawn = bracket("ABCD", [neither, *results("1BC")], best_of=1, layout=DOUBLE)
    assert shown(due(drawn)) == "5BC"


@pytest.mark.parametrize("seed", range(126))
def test_corrections_at_random_leave_a_consistent_bracket_that_comes_to_an_end(seed):
    random, played, choices, left = Random(seed), {}, [], {}
    seeds = [f"t{n}" for n in range(2 + (seed // 2 if seed % 2 else seed % 22 // 2))]
    layout, mishaps = random.choice([DOUBLE, DOUBLE, DOUBLE, THIRD]), 6
    while True:
        drawn = bracket(seeds, played.values(), choices, best_of=1, layout=layout, left=left)
        check_nobody_is_due_twice(drawn)
        planned = {game for each in drawn.plan for game in each.games}
        assert planned.isdisjoint(drawn.set_aside)
        if drawn.pending:
            match = random.choice(drawn.pending)
            choices.append(Choice(match.round, match.pending, random.choice(["stand", "replay"])))
            continue
        assert played.keys() <= {*planned, *drawn.set_aside}
        # Every team that a match sends on has exactly one place waiting for it.
        waiting = Counter(t for match in every(drawn) if not match.over for t in match.teams if t)
        assert set(waiting.values()) <= {1}
        if mishaps and played and random.random() < 0.5:
            mishaps -= 1
            game, kind = random.choice(list(played)), random.random()
            (winner,) = played.pop(game).winners
            if kind < 0.8:
                played[game] = won(game.round, *sorted(game.entrants, key=winner.__eq__))
            elif kind < 0.9:
                left.setdefault(winner, drawn.reached(winner))
        elif drawn.decided:
            break
        else:
            assert due(drawn)
            for match in random.sample(due(drawn), (2 * len(due(drawn)) + 2) // 3):
                result = won(match.round, *random.sample(match.teams, 2))
                played[result.game] = result
    assert drawn.champion not in left
    assert sorted(line.entrant for line in drawn.places()) == sorted(seeds)
