import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.notation import card, score
from upcard_engine import LEGION, Fault, Ruling, merge
from upcard_engine.results.review import Facts, review

GAME = card().game
WON, LOST, BEGUN = "Ann made x5, Bo made x3", "Ann made x3, Bo made x5", "Ann made x2"


def by(author, text=WON, **more):
    return card(text, author=author, **{"id": author} | more)


def ruled(name, points, *saw):
    return Ruling(name, GAME, "score", score(*points), saw=frozenset(saw))


@pytest.mark.parametrize(
    ("cards", "status", "points"),
    [
        pytest.param([], "playing", None, id="no card"),
        pytest.param([by("Ann", BEGUN)], "playing", None, id="no finished card"),
        pytest.param([by("Ann")], "reported", (5, 3), id="one card counts"),
        pytest.param([by("Ann"), by("Cy")], "reported", (5, 3), id="partners are one side"),
        pytest.param([by("Ann"), by("Ann", id="tab")], "reported", (5, 3), id="one witness"),
        pytest.param([by("Ann"), by("Bo")], "verified", (5, 3), id="opponents agree"),
        pytest.param([by("Ann"), by("Bo", LOST)], "conflict", None, id="cards differ"),
        pytest.param([by("Ann", BEGUN), by("Bo")], "reported", (5, 3), id="a dead phone"),
        pytest.param(
            [by("Ann"), by("Bo", "", disputes=score(5, 3))], "conflict", None, id="a dispute"
        ),
        pytest.param(
            [by("Ann"), by("Bo", "", disputes=score(5, 3)), by("Ann", LOST, revision=2)],
            "reported",
            (3, 5),
            id="the table fixes a dispute",
        ),
        pytest.param([by("Ann"), by("Ann", BEGUN, revision=2)], "playing", None, id="an undo"),
        pytest.param([by("Ann"), by("Ann", LOST)], "conflict", None, id="a reused revision"),
        pytest.param(
            [by("Ann"), by("Ann", LOST, id="new", replaces=(("Ann", 1),))],
            "reported",
            (3, 5),
            id="a player corrects their card from another phone",
        ),
        pytest.param(
            [by("Ann"), by("Bo", LOST, replaces=(("Ann", 1),))],
            "conflict",
            None,
            id="nobody replaces another's card",
        ),
    ],
)
def test_the_merge_rule(cards, status, points):
    verdict = merge(GAME, cards)
    assert (verdict.status, verdict.points) == (status, points and score(*points))


def test_fines_come_from_the_fullest_card():
    full = by("Ann", "Bo euchred, Ann made x3, Bo made x4")
    assert merge(GAME, [by("Bo", "", totals=score(5, 4), revision=9), full]).card == full


def test_a_ruling_stands_and_a_differing_card_that_it_did_not_see_is_flagged():
    seen, late = by("Ann"), by("Cy")
    verdict = merge(GAME, [seen, late, by("Bo", LOST)], [ruled("r", (3, 5), seen.mark)])
    assert (verdict.status, verdict.points, verdict.unseen) == ("ruled", score(3, 5), (late,))


def test_differing_rulings_conflict_until_one_has_seen_the_other():
    assert merge(GAME, [], [ruled("a", (5, 3)), ruled("b", (3, 5))]).status == "conflict"
    assert merge(GAME, [], [ruled("a", (5, 3)), ruled("b", (5, 3))]).status == "ruled"
    assert merge(GAME, [], [ruled("a", (5, 3)), ruled("b", (3, 5), "a")]).points == score(3, 5)


def test_a_void_game_has_no_score_until_it_is_reopened():
    void = Ruling("a", GAME, "void")
    assert merge(GAME, [by("Ann")], [void]).points is None
    reopen = Ruling("b", GAME, "reopen", saw=frozenset("a"))
    assert merge(GAME, [by("Ann")], [void, reopen]).status == "reported"


@pytest.mark.parametrize(
    "ruling",
    [
        {"kind": "score"},
        {"kind": "score", "points": {"Ann": 5}},
        {"kind": "score", "points": score(-1, 9)},
        {"kind": "forfeit"},
        {"kind": "forfeit", "loser": "Ed"},
    ],
)
def test_a_ruling_that_the_standings_could_not_use_is_refused(ruling):
    with pytest.raises(Fault):
        Ruling("r", GAME, **ruling)


CARDS = st.builds(
    by,
    st.sampled_from(["Ann", "Bo", "Cy", "desk", "Ed"]),
    st.sampled_from([WON, WON, "Di made x3, Cy made x5", LOST, BEGUN]),
    id=st.sampled_from("wxyz"),
    revision=st.integers(1, 3),
    digest=st.sampled_from(["", "d"]),
    disputes=st.sampled_from([None, None, score(5, 3)]),
    replaces=st.sampled_from([(), (), (("w", 2),)]),
)
RULINGS = [
    ruled("a", (5, 3)),
    ruled("b", (3, 5), "x:1:"),
    ruled("c", (3, 5), "a"),
    Ruling("d", GAME, "reopen", saw=frozenset("abc")),
    Ruling("e", GAME, "forfeit", loser="Bo"),
]


@settings(max_examples=200)
@given(
    st.lists(CARDS, max_size=6),
    st.lists(st.sampled_from(RULINGS), max_size=3),
    st.randoms(use_true_random=True),
)
def test_any_order_and_repetition_of_cards_and_rulings_gives_one_verdict(cards, rulings, random):
    def jumbled(items):
        repeated = items + random.choices(items, k=len(items))
        return random.sample(repeated, len(repeated))

    def entries(cards, rulings):
        return review(Facts(GAME.entrants, ((1, LEGION),), (), cards, rulings)).entries

    assert merge(GAME, jumbled(cards), jumbled(rulings)) == merge(GAME, cards, rulings)
    assert entries(jumbled(cards), jumbled(rulings)) == entries(cards, rulings)
