import io
from dataclasses import replace
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from tests.support.notation import card
from upcard_api.files.export import distinct_names, hand_rows, standings_rows
from upcard_api.files.sheet import read_sheet
from upcard_api.files.writer import dollars, to_csv, to_xlsx
from upcard_engine import LEAGUE, LEGION, Card, Fixture, Hand, Lineup, Round, Ruling, Start
from upcard_engine.results.review import Facts, review
from upcard_engine.results.standings import Award
from upcard_engine.rules.settings import Fines, Points, Redeal

HOUSE = replace(
    LEGION,
    hands=4,
    minutes=20,
    absent_points=3,
    points=Points(march_alone_bonus=1, defended_alone=4),
    fines=Fines(renege=50, misdeal=10),
    redeal=Redeal(next_dealer=True, counts=True),
)
ODD_NAMES = [
    *("=1+1", "+Al", "-Bo", "@Cy", "'=Di", "Bob", "bob", "Bob (2)", "Total", "north", "E", "7"),
    *('Al "Ace", Jr.', "a;b|c", "#N/A", "Zoë", "-", "none", "1. Ed", "x" * 60, "x" * 60),
]


def any_hand(rng, rules, lineup):
    result = rng.choice(["made", "march", "euchred", "renege", "redeal"])
    maker, other = rng.sample(lineup.seats, 2)
    if result == "redeal":
        return Hand(result, reason=rng.choice([None, "misdeal"]))
    defended = rules.points.defended_alone and len(lineup.seats) == 4 and rng.random() < 0.3
    return Hand(
        result,
        maker,
        alone=rng.random() < 0.3,
        offender=other if result == "renege" else None,
        defender=lineup.left_of(maker) if defended else None,
        dealer=other if rules.steal_deal and rng.random() < 0.2 else None,
        trump=rng.choice([None, "h"]),
    )


def any_card(rng, blank):
    """Played out, then perhaps cut down to a take-over or a total."""
    whole = replace(blank, first_dealer=rng.choice([None, *blank.lineup.seats]))
    while not whole.tally.finished:
        hands = (*whole.hands, any_hand(rng, blank.rules, blank.lineup))
        whole = replace(whole, hands=hands)
    if blank.lineup.teams and rng.random() < 0.3:
        earlier = {rng.choice(blank.lineup.seats): "leaver"}
        first = (replace(hand, played_by=earlier) for hand in whole.hands[:3])
        whole = replace(whole, hands=(*first, *whole.hands[3:]))
    part = replace(whole, hands=whole.hands[:2])
    start = Start(part.tally.hands, part.tally.points)
    forms = [whole, whole, whole, part, replace(part, totals=whole.tally.points)]
    forms += [replace(blank, totals=whole.tally.points)]
    forms += [replace(blank, start=start, hands=whole.hands[2:])]
    forms += [replace(part, bell=True)] * bool(blank.rules.minutes)
    return rng.choice(forms)


def any_rulings(rng, game):
    score = {entrant: rng.randrange(12) for entrant in game.entrants}
    choices = [
        Ruling(game.key, game, "void"),
        Ruling(game.key, game, "forfeit", loser=rng.choice(game.entrants)),
        Ruling(game.key, game, "forfeit", loser=game.entrants[0], both=True),
        Ruling(game.key, game, "score", score),
    ]
    withdrawal = Ruling(f"{game.key} withdrawn", game, "withdraw", saw=frozenset([game.key]))
    return [rng.choice(choices), withdrawal][: rng.choice([0] * 9 + [1, 1, 1, 2])]


def any_event(rng):
    rules = rng.choice([LEGION, HOUSE, LEAGUE])
    season = rules is LEAGUE
    entrants = [f"e{at}" for at in range(rng.randint(4, 6 if season else 12))]
    people = [f"{team}{seat}" for team in entrants for seat in "ab"] * season + ["leaver"] * season
    names = dict(zip(entrants + people, rng.sample(ODD_NAMES, 21), strict=False))
    changes = [(2, replace(rules, points=Points(made=2), bye_points=9))] * (rng.random() < 0.3)
    facts = Facts(tuple(entrants), ((1, rules), *changes))
    plan, cards, rulings = [], [], []
    for number in (1, 2, 3):
        waiting, fixtures = rng.sample(entrants, len(entrants) - rng.randrange(2)), []
        while len(waiting) >= (2 if season else 3):
            at, waiting = (waiting[:2], waiting[2:]) if season else (waiting[:4], waiting[4:])
            seats = tuple(f"{team}{seat}" for seat in "ab" for team in at)
            lineup = Lineup(seats, tuple(at)) if season else Lineup(tuple(at))
            for game in (1, 2) if season else (1,):
                fixtures.append(Fixture(len(waiting) + 1, lineup.sides, game))
                blank = Card(facts.rules_for(number), lineup, (), number, game, f"c{len(cards)}")
                cards += [any_card(rng, blank)] * (rng.random() < 0.9)
                rulings += any_rulings(rng, blank.game)
        plan.append(Round(number, tuple(fixtures), tuple(waiting)))
    return names, replace(
        facts,
        plans=(tuple(plan),),
        cards=cards,
        rulings=rulings,
        adjustments=(Award(rng.choice(entrants), rng.randint(-5, 5)),),
        tosses=(tuple(rng.sample(entrants, len(entrants))),),
        struck=frozenset(rng.sample(entrants, rng.random() < 0.2)),
        withdrawn=frozenset(rng.sample(entrants, season and rng.random() < 0.3)),
        unranked_from=rng.choice([None, None, 3]),
    )


@settings(max_examples=150)
@given(st.integers(0, 10**9))
def test_export_then_import_gives_the_same_standings(seed):
    names, facts = any_event(Random(seed))
    before = review(facts)
    rows = hand_rows(before, names)
    data = to_csv(rows) if seed % 4 else to_xlsx({"Hands": rows})
    after = review(read_sheet(data, facts.rules[0][1]).facts)
    shown = distinct_names(names)
    assert {line.entrant: line for line in after.lines} == {
        shown[line.entrant]: replace(line, entrant=shown[line.entrant]) for line in before.lines
    }


def test_a_card_accepted_under_other_rules_keeps_its_loners():
    short = card("Ann alone march, Bo made x3", HOUSE)
    ruling = Ruling("r", short.game, "score", short.tally.points)
    facts = Facts(short.lineup.seats, ((1, LEGION),), cards=[short], rulings=[ruling])
    rows = hand_rows(review(facts), {name: name for name in facts.entrants}, reasons={"r": "Late"})
    sheet = read_sheet(to_csv(rows), LEGION)
    best = review(sheet.facts).lines[0]
    assert (best.entrant, best.points, best.loners_made) == ("Ann", 5, 1)
    assert list(sheet.reasons.values()) == ["Late"]


def test_two_bobs_are_told_apart():
    names = {"a": "Bob", "b": "bob", "c": "Bob (2)"}
    assert distinct_names(names) == {"a": "Bob", "b": "bob (3)", "c": "Bob (2)"}


def test_a_name_that_begins_like_a_formula_stays_text():
    row = ["=1+1", "+Al", "-Bo", "@Cy", -2, dollars(1250)]
    assert to_csv([row]).decode("utf-8-sig") == "'=1+1,'+Al,'-Bo,'@Cy,-2,12.50\r\n"
    cells = load_workbook(io.BytesIO(to_xlsx({"A/B": [row]})))["A B"][1]
    assert [cell.value for cell in cells] == row
    assert [cell.data_type for cell in cells] == ["s", "s", "s", "s", "n", "n"]


def test_standings_rows_give_each_round_and_the_fines_in_dollars():
    played = card("Ann made x7, Ann euchred")
    plan = (Round(1, (Fixture(1, played.lineup.sides),)),)
    lines = review(Facts(played.lineup.seats, ((1, LEGION),), (plan,), [played])).lines
    rows = standings_rows(lines, {name: name.upper() for name in played.lineup.seats})
    assert to_csv(rows).decode("utf-8-sig").splitlines()[:2] == [
        "rank,name,points,points_against,games,games_won,loners_tried,loners_made,fines,round_1",
        "1,ANN,7,2,1,1,0,0,0.25,7",
    ]
