"""The engine against an independent euchre: DeepMind's OpenSpiel plays, and the engine watches."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from tests.support.notation import TABLE
from upcard_engine import LEAGUE
from upcard_engine.referee.bidding import PASS, bidder, callable_suits, may_pass
from upcard_engine.referee.cards import playable
from upcard_engine.referee.deal import Deal
from upcard_engine.referee.replay import replay_deal
from upcard_engine.scoring.hand import worth
from upcard_engine.scoring.table import compile_rules

pyspiel = pytest.importorskip("pyspiel")

# OpenSpiel's actions, by number.
ACTIONS = [rank + suit for rank in "9TJQKA" for suit in "cdhs"] + [PASS, *"cdhs", "alone", "with"]


class Table:
    def __init__(self, game, chance):
        self.state, self.chance = game.new_initial_state(), chance
        self.dealer = chance.randrange(4)
        self.state.apply_action(self.dealer)
        cards = chance.sample(range(24), 21)
        for card in cards:
            self.state.apply_action(card)
        self.upcard = ACTIONS[cards[20]]
        holders = self.state.card_holder()
        self.hands = [[ACTIONS[c] for c in cards[:20] if holders[c] == seat] for seat in range(4)]

    def act(self, legal=None, rather=None):
        theirs = [ACTIONS[action] for action in self.state.legal_actions()]
        assert legal is None or sorted(legal) == sorted(theirs)
        lean = rather in theirs and self.chance.random() < 0.5
        action = rather if lean else self.chance.choice(theirs)
        self.state.apply_action(ACTIONS.index(action))
        return action

    def play(self, rules):
        state, calls = self.state, []
        deal = Deal(self.dealer, self.upcard, (), hands=tuple(map(tuple, self.hands)))
        while state.current_phase() == pyspiel.euchre.BIDDING and not state.is_terminal():
            turn = len(calls)
            assert state.current_player() == bidder(self.dealer, turn)
            passing = [PASS] * may_pass(rules, turn)
            calls.append(self.act([*passing, *callable_suits(self.upcard, turn >= 4)], PASS))
        discard, defender, trump, plays = None, None, calls[-1], []
        if trump == PASS:
            return replace(deal, calls=tuple(calls))
        if len(calls) <= 4:
            discard = self.act(self.hands[self.dealer])
            self.hands[self.dealer].remove(discard)
            self.hands[self.dealer].append(self.upcard)
        alone = self.act(rather="with") == "alone"
        while state.current_phase() == pyspiel.euchre.GO_ALONE:
            seat = state.current_player()
            defender = seat if self.act(rather="with") == "alone" else defender
        size, leader = sum(state.active_players()), state.current_player()
        while not state.is_terminal():
            hand, into = self.hands[state.current_player()], len(plays) % size
            plays.append(self.act(playable(hand, plays[-into] if into else None, trump)))
            hand.remove(plays[-1])
        tricks = tuple(tuple(plays[at : at + size]) for at in range(0, len(plays), size))
        deal = replace(deal, calls=tuple(calls), tricks=tricks, discard=discard, leader=leader)
        return replace(deal, alone=alone, defender=defender)


@pytest.mark.parametrize(
    ("deals", "stuck", "lone_defender"),
    [(10_000, True, False), (1_000, False, False), (1_000, True, True)],
)
def test_legal_plays_trick_winners_and_points_agree(deals, stuck, lone_defender):
    game = pyspiel.load_game(
        "euchre", {"stick_the_dealer": stuck, "allow_lone_defender": lone_defender}
    )
    points = replace(LEAGUE.points, defended_alone=4 * lone_defender)
    rules = replace(LEAGUE, stick_dealer=stuck, points=points)
    chance, scoring, results = Random(1), compile_rules(rules), Counter()
    for _ in range(deals):
        table = Table(game, chance)
        deal = table.play(rules)
        replayed = replay_deal(rules, TABLE, deal)
        assert replayed.faults == ()
        theirs = table.state.tricks()[: len(deal.tricks)]
        assert list(replayed.winners) == [trick.winner() for trick in theirs]
        # OpenSpiel's game is zero-sum: the side that does not score loses as much.
        scored = [max(0, each) for each in table.state.returns()]
        assert list(worth(scoring, TABLE, replayed.hand).points.values()) == scored
        results[replayed.hand.result, deal.alone] += 1
    assert len(results) == (6 if stuck else 7)
