from upcard_engine import PRESETS, Hand, Lineup
from upcard_engine.results.memberships import Membership, members_in, succeed
from upcard_engine.scoring.hand import who_played, worth
from upcard_engine.scoring.table import compile_rules

ANN, BEA = Membership("T", "ann"), Membership("T", "bea")
TABLE = Lineup(("ann", "dan", "cy", "ed"), ("T", "U"))
FINING = compile_rules(next(rules for rules in PRESETS.values() if rules.fines.in_use))


def test_a_newcomer_has_the_rounds_from_the_change_and_the_leaver_those_before() -> None:
    after = succeed([ANN, BEA], BEA, "cy", 5)
    assert after == (ANN, Membership("T", "bea", 1, 4), Membership("T", "cy", 5))
    assert members_in(after, "T", 4) == ("ann", "bea")
    assert members_in(after, "T", 5) == members_in(after, "T", 101) == ("ann", "cy")


def test_a_correction_from_the_start_takes_only_what_the_mistaken_person_had() -> None:
    after = succeed([ANN, BEA], BEA, "cy", 5)
    assert succeed(after, after[2], "di", 1) == (*after[:2], Membership("T", "di", 5))
    assert succeed(after, ANN, "al", 1) == (Membership("T", "al"), *after[1:])


def test_changing_back_leaves_no_trace() -> None:
    after = succeed([ANN, BEA], BEA, "cy", 5)
    assert succeed(after, after[2], "bea", 5) == (ANN, BEA)


def test_a_fine_from_before_a_substitute_sat_down_is_the_leavers() -> None:
    own = worth(FINING, TABLE, Hand("euchred", "cy"))
    earlier = worth(FINING, TABLE, Hand("euchred", "cy", played_by={"cy": "bea"}))
    assert earlier.points == own.points
    assert earlier.fines["bea"] == own.fines["cy"] > 0
    assert "cy" not in earlier.fines


def test_an_earlier_player_who_makes_no_sense_is_ignored() -> None:
    as_seated = {seat: seat for seat in TABLE.seats}
    assert who_played(TABLE, Hand("made", "cy", played_by={"cy": "ann"})) == as_seated
    assert who_played(TABLE, Hand("made", "cy", played_by={"gone": "bea"})) == as_seated
    assert who_played(Lineup(TABLE.seats), Hand("made", "cy", played_by={"cy": "x"})) == as_seated
