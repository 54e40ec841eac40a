from collections import Counter
from random import Random

import pytest

from tests.engine.seating.test_seating import people, tables_of
from upcard_engine import Fault, Fixture, Game, Round
from upcard_engine.seating import Move, Place, moves, quality, reseat, seat, substitute, swap
from upcard_engine.seating.charts import ledger_of
from upcard_engine.seating.exact import fewer_repeats


def change(plan, players, first, last=8, **options):
    return reseat(
        plan, dict.fromkeys(range(first, last + 1), players), first_round=first, **options
    )


def everyone(each):
    return sorted([*(player for game in each.games for player in game.entrants), *each.byes])


def test_a_late_arrival_is_seated_without_touching_tables_in_play():
    plan = seat(people(34), 8)
    under_way = [*plan[2].games[:5], plan[3].games[0]]
    new = change(plan, people(35), 3, fixed=under_way)
    assert new[:2] == plan[:2]
    assert set(plan[2].fixtures[:5]) < set(new[2].fixtures)
    assert plan[3].fixtures[0] in new[3].fixtures
    assert all(everyone(each) == sorted(people(35)) and not each.byes for each in new[2:])
    assert quality(new).repeat_partners == 0


def test_a_late_arrival_plays_at_once_and_few_others_move():
    plan = seat(people(36), 8)
    new = change(plan, people(37), 3)
    assert "p36" not in new[2].byes
    assert quality(new).repeat_meetings == 0
    assert (
        sum(
            move.before is None or move.before.table != move.after.table
            for move in moves(plan, new)
        )
        <= 12
    )


def test_a_late_arrival_waits_when_every_table_is_in_play():
    plan = seat(people(12), 8)
    new = change(plan, people(13), 2, fixed=plan[1].games)
    assert new[1] == Round(2, plan[1].fixtures, ("p12",))


def test_a_late_arrival_does_not_catch_up_on_all_the_byes_they_missed():
    new = change(seat(people(6), 14), [*people(5), "late"], 11, 14)
    assert sum("late" in each.byes for each in new) <= 2


def test_a_leaver_keeps_played_games_and_blocks_no_round():
    plan = seat(people(36), 8)
    theirs = [game for game in plan[3].games if "p35" in game.entrants]
    new = change(plan, people(35), 4, fixed=theirs)
    assert new[:4] == plan[:4]
    assert all(everyone(each) == sorted(people(35)) for each in new[4:])
    assert len(moves(plan, new)) == 4 * 4


@pytest.mark.parametrize("leftover", ["three", "byes"])
def test_a_mistaken_drop_can_be_undone(leftover):
    plan = seat(people(36), 8)
    dropped = change(plan, people(35), 4, leftover=leftover)
    back = change(dropped, people(36), 4, leftover=leftover)
    assert all(everyone(each) == sorted(people(36)) and not each.byes for each in back)
    assert quality(back).repeat_meetings == 0


def test_nothing_changes_when_nothing_needs_to():
    plan = swap(seat(people(23), 8), 5, "p1", "p2")
    assert change(plan, people(23)[::-1], 2, seed=9, fixed=plan[1].games[:2]) == plan


def test_the_same_change_gives_the_same_seating():
    plan = seat(people(24), 8)
    assert change(plan, people(22), 3, seed=4) == change(plan, people(22), 3, seed=4)


def test_someone_sitting_out_gets_a_bye_in_that_round_only():
    plan = seat(people(36), 8)
    new = change(plan, people(36), 2, sit_out={5: ["p7"]})
    assert new[4].byes == ("p7",)
    assert {move.round for move in moves(plan, new)} == {5}


def test_sitting_out_uses_up_that_players_bye():
    plan = seat(people(13), 8)
    player = plan[6].byes[0]
    new = change(plan, people(13), 2, sit_out={2: [player]})
    assert [each.number for each in new if player in each.byes] == [2]
    assert quality(new).bye_spread == 1


@pytest.mark.parametrize("players", [9, 12, 18, 24, 35, 36])
def test_a_ninth_round_is_added_with_no_repeat_partner(players):
    plan = seat(people(players), 8)
    new = change(plan, people(players), 7, 9)
    assert new[:8] == plan
    assert everyone(new[8]) == sorted(people(players))
    assert quality(new).repeat_partners == 0
    assert players < 27 or quality(new).repeat_meetings == 0


def test_rounds_are_cut_unless_they_have_begun():
    plan = seat(people(16), 8)
    assert change(plan, people(16), 5, 6) == plan[:6]
    assert reseat(plan, {}, first_round=7) == plan[:6]
    with pytest.raises(Fault, match="Round 7 cannot be cut"):
        change(plan, people(16), 5, 6, fixed=plan[6].games[:1])


def test_a_player_who_can_no_longer_move_keeps_one_table_and_the_same_games():
    plan = seat(people(36), 8)
    new = change(plan, people(36), 3, pinned={"p4": 2})
    assert tables_of(new[2:], "p4") == {2}
    assert [set(each.games) for each in new] == [set(each.games) for each in plan]


def test_a_table_taken_out_of_use_moves_only_its_own_games():
    plan = seat(people(36), 8)
    new = change(plan, people(36), 3, closed_tables=[4], fixed=[plan[2].games[3]])
    assert new[2] == plan[2]
    assert {(move.before.table, move.after.table) for move in moves(plan, new)} == {(4, 10)}


def test_a_game_begun_under_an_older_seating_keeps_its_players():
    plan = seat(people(16), 8)
    game = Game.of(3, [plan[2].fixtures[0].sides[0], plan[2].fixtures[1].sides[0]])
    new = change(plan, people(16), 3, fixed=[game])
    assert game in new[2].games
    assert everyone(new[2]) == sorted(people(16))
    assert [each.table for each in new[2].fixtures] == [1, 2, 3, 4]


def test_a_change_before_play_begins_gets_a_full_chart():
    plan = seat(people(24), 8)
    new = change(plan, people(28), 1)
    assert new[0].fixtures[:6] == plan[0].fixtures
    assert quality(new) == quality(seat(people(28), 8))


def test_backtracking_finds_the_only_partnerships_left():
    plan = seat([str(n) for n in range(8)], 7)
    rows = [tuple(int(p) for f in each.fixtures for s in f.sides for p in s) for each in plan]
    ledger = ledger_of((*rows[:3], *rows[:1] * 4), 8)
    assert ledger.repeat_partners() == 16
    for index, seats in fewer_repeats(ledger, range(3, 7), in_turn=True, steps=5000).items():
        ledger.rearrange(index, seats)
    assert ledger.repeat_partners() == 0


def test_an_impossible_change_is_refused_with_its_cause():
    plan = seat(people(12), 8)
    with pytest.raises(Fault, match="Round 4 needs at least 3 players, not 2"):
        change(plan, people(2), 4)
    with pytest.raises(Fault, match="round 1 to 9, not 11"):
        change(plan, people(12), 11, 12)
    with pytest.raises(Fault, match="Round 4 has no list"):
        reseat(plan, {3: people(12), 5: people(12)}, first_round=3)
    elsewhere = plan[2].games[1].entrants[0]
    with pytest.raises(Fault, match="table 1, but its game in round 3 has begun"):
        change(plan, people(12), 3, fixed=plan[2].games[:1], pinned={elsewhere: 1})


def messy_night(seed):
    """Each plan of a night on which people come and go, with the facts that it was made for."""
    chance = Random(seed)
    here = people(chance.choice([12, 13, 14, 15, 16, 19, 22, 27, 33, 36]))
    rounds = chance.choice([8, 9])
    options = {"leftover": chance.choice(["three", "byes"]), "seed": seed}
    if chance.random() < 0.3:
        options |= {"pinned": {"p0": 1}, "closed_tables": [2]}
    plan = seat(here, rounds, **options)
    for first in sorted(chance.sample(range(2, rounds + 1), 3)):
        leaving = chance.sample(here, min(chance.randrange(3), len(here) - 12))
        here = [player for player in here if player not in leaving]
        here += [f"late{first}{n}" for n in range(chance.randrange(3))]
        fixed = [game for game in plan[first - 1].games if chance.random() < 0.25]
        new = change(plan, here, first, rounds, fixed=fixed, **options)
        yield plan, new, first, here, fixed, options
        plan = new


@pytest.mark.parametrize("seed", range(20))
def test_random_arrivals_and_departures_repeat_no_partner_and_seat_nobody_twice(seed):
    for old, new, first, here, fixed, options in messy_night(seed):
        assert new[: first - 1] == old[: first - 1]
        playing = {player for game in fixed for player in game.entrants}
        assert everyone(new[first - 1]) == sorted({*here, *playing})
        assert all(everyone(each) == sorted(here) for each in new[first:])
        for fixture, game in zip(old[first - 1].fixtures, old[first - 1].games, strict=True):
            assert game not in fixed or fixture in new[first - 1].fixtures
        assert all(len({f.table for f in each.fixtures}) == len(each.fixtures) for each in new)
        assert quality(new).repeat_partners == 0
        if "pinned" in options:
            assert tables_of(new, "p0") == {1}
            assert all(f.table != 2 for each in new for f in each.fixtures)


@pytest.mark.parametrize(("before", "after"), [(13, 14), (15, 13), (12, 15), (19, 18), (36, 35)])
def test_nobody_gets_a_second_bye_before_everyone_has_had_one(before, after):
    plan = seat(people(before), 9, leftover="byes")
    new = change(plan, people(after), 3, 9, leftover="byes")
    byes = Counter(player for each in new[:2] for player in each.byes)
    for each in new[2:]:
        byes.update(each.byes)
        counts = [byes[player] for player in people(after)]
        assert max(counts) - min(counts) <= 1


FIVE = tuple(Round(n, (Fixture(1, (("Al", "Bea"), ("Cal", "Dot"))),), ("Ed",)) for n in (1, 2))


def test_a_seat_is_swapped_with_a_bye_in_one_round():
    new = swap(FIVE, 2, "Al", "Ed")
    assert new == (FIVE[0], Round(2, (Fixture(1, (("Ed", "Bea"), ("Cal", "Dot"))),), ("Al",)))
    assert moves(FIVE, new)[0] == Move("Al", 2, Place(1, "Bea", ("Cal", "Dot")), Place())
    assert [move.entrant for move in moves(FIVE, new)] == ["Al", "Bea", "Cal", "Dot", "Ed"]
    assert swap(new, 2, "Al", "Ed") == FIVE


@pytest.mark.parametrize(("joining", "byes"), [("Flo", ("Ed",)), ("Ed", ())])
def test_a_substitute_takes_over_the_seats_from_a_round_on(joining, byes):
    new = substitute(FIVE, 2, "Al", joining)
    assert new == (FIVE[0], Round(2, (Fixture(1, ((joining, "Bea"), ("Cal", "Dot"))),), byes))
    assert moves(FIVE, new)[0].after is None


@pytest.mark.parametrize(
    ("edit", "arguments", "words"),
    [
        (swap, (3, "Al", "Ed"), "no round 3"),
        (swap, (1, "Al", "Al"), "two different players"),
        (swap, (1, "Al", "Flo"), "a seat or a bye in round 1"),
        (substitute, (1, "Flo", "Gus"), "no seat from round 1"),
        (substitute, (2, "Al", "Bea"), "already has a seat in round 2"),
    ],
)
def test_an_impossible_edit_is_refused_with_its_cause(edit, arguments, words):
    with pytest.raises(Fault, match=words):
        edit(FIVE, *arguments)


@pytest.mark.parametrize(("before", "after"), [(9, 10), (12, 11), (16, 14), (24, 28), (36, 34)])
def test_two_who_were_swapped_by_hand_keep_their_tables_and_company(before, after):
    plan = seat(people(before), 5, seed=before)
    staying = set(people(after))
    first, *_, last = (f for f in plan[2].fixtures if staying & {*f.sides[0]})
    pair = [next(p for p in fixture.sides[0] if p in staying) for fixture in (first, last)]
    plan = swap(plan, 3, *pair)
    new = change(plan, people(after), 2, 5, by_hand={3: pair})
    assert everyone(new[2]) == sorted(staying)
    now = {each.table: {p for side in each.sides for p in side} for each in new[2].fixtures}
    for each in plan[2].fixtures:
        if each.table in (first.table, last.table):
            theirs = {p for side in each.sides for p in side}
            assert theirs & staying <= now[each.table]
            assert each in new[2].fixtures or not theirs <= staying
