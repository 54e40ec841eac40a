"""Seeded games of legal play, and the same games as Euchre Game Notation."""

from dataclasses import replace
from random import Random

from upcard_engine import LEAGUE
from upcard_engine.referee.bidding import bidder, callable_suits, first_leader, partner, play_order
from upcard_engine.referee.cards import DECK, playable, winner
from upcard_engine.referee.deal import Deal


def random_deal(seed, rules=LEAGUE, deck=DECK):
    chance = Random(seed)
    cards = chance.sample(deck, 21)
    dealt = tuple(tuple(cards[at : at + 5]) for at in range(0, 20, 5))
    hands, upcard = [list(hand) for hand in dealt], cards[20]
    dealer, turn, alone = chance.randrange(4), chance.randrange(8), chance.random() < 0.25
    trump, discard = chance.choice(callable_suits(upcard, turn >= 4)), None
    if turn < 4:
        discard = hands[dealer].pop(chance.randrange(5))
        hands[dealer].append(upcard)
    maker = bidder(dealer, turn)
    out = [partner(maker)] if alone else []
    leader, tricks = first_leader(rules, dealer, maker if alone else None, out), []
    for _ in range(5):
        order, trick = play_order(leader, out), []
        for seat in order:
            trick.append(chance.choice(playable(hands[seat], trick[0] if trick else None, trump)))
            hands[seat].remove(trick[-1])
        leader = order[trick.index(winner(trick, trump))]
        tricks.append(tuple(trick))
    calls = ("pass",) * turn + ("order" if turn < 4 else trump,)
    return Deal(dealer, upcard, calls, tuple(tricks), alone, hands=dealt, discard=discard)


def unseen(deal):
    """As a spectator would record it."""
    return replace(deal, hands=(), discard=None)


def written(text, dealer=3, upcard="9h", calls="order", **more):
    """`written("Ah Kh Qh Th, As Ks Qs Ts")` is two tricks. Seat 0 orders hearts and leads."""
    tricks = tuple(tuple(trick.split()) for trick in text.split(",") if trick)
    return Deal(dealer, upcard, tuple(calls.split()), tricks, **more)


def egn(*deals, start=(0, 0), **ruleset):
    return {
        "fileType": "Euchre Game Notation",
        "version": "1.4",
        "metadata": {
            "players": ["Ann", "Bo", "Cy", "Di"],
            "initialScore": list(start),
            "ruleset": ruleset,
        },
        "deals": [_egn_deal(number, deal) for number, deal in enumerate(deals)],
    }


def _egn_deal(number, deal):
    calls = [call.title() if call[1:] else call for call in deal.calls]
    bids = {"type": "EUCHRE_BIDDING", "calls": calls, "isAlone": deal.alone}
    known = {"discard": deal.discard, "aloneDefender": deal.defender}
    return {
        "dealNumber": number,
        "initialState": {
            "dealer": deal.dealer,
            "upCard": deal.upcard,
            "playerCards": [list(hand) for hand in deal.hands],
        },
        "phases": [
            bids | {key: value for key, value in known.items() if value is not None},
            {"type": "TRICK_PLAY", "tricks": [list(trick) for trick in deal.tricks]},
        ],
    }


# Hearts are trump. Seat 0 holds Jh Jd Ah Kh As and takes every trick.
MARCH = "Jh Th Qh 9h, Jd 9c 9d 9s, Ah Tc Td Ts, Kh Qc Qd Qs, As Kc Kd Ks"
LONE_MARCH = "Jh Th 9h, Jd 9c 9s, Ah Tc Ts, Kh Qc Qs, As Kc Ks"
# Seat 3 trumps the first trick and takes the next two.
LONER_EUCHRED = "As Ts 9h, Jh Kh Th, Jd Qh 9c"
