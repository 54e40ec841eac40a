"""An organizer who acts at random, and keeps a tally of the cash with no help from Upcard."""

import itertools
from collections import Counter

from tests.support import cashier

HANDS = {"Ann made": 0, "Bo march": 0, "Ann euchred": 50, "Bo alone euchred": 50}
"""Each with the cents that it puts in the cup."""

ACTS = (
    *("pay", "pay", "unpay", "excuse", "refund", "refund", "undo_a_refund", "leave_in_the_pot"),
    *("change_the_buy_in", "change_other_rules"),
    *("admit_a_guest", "admit_a_guest", "take_off_the_list", "merge", "reseat"),
    *("play", "rule", "swap_the_sides", "void_a_game", "count_the_cup"),
    *("draw", "close", "reopen", "hand_over", "hand_over", "undo_a_handout"),
)


class Bookkeeper:
    """Each act returns False where it does not apply. Many are sent twice, as by a bad signal."""

    def __init__(self, organizer, rng):
        self.organizer, self.rng = organizer, rng
        self.night = organizer.night(9, rounds=4)
        self.seen = self.night.snapshot()
        self.price, self.closed_price, self.counted = 500, None, None
        self.lines = []
        """What really changed hands: kind, who, and cents into the box."""
        self.excused, self.given = set(), set()
        self.tables, self.fines, self.void = {}, {}, {}
        self.lineups = {}
        self.names = (f"Guest {number}" for number in itertools.count(1))

    def net(self, *kinds):
        totals = Counter()
        for kind, who, cents in self.lines:
            totals[who] += cents if kind in kinds else 0
        return totals

    @property
    def paid(self):
        return self.net("payment", "refund")

    @property
    def buy_in(self):
        return self.closed_price or self.price

    @property
    def statuses(self):
        return {each["id"]: each["status"] for each in self.seen["roster"]["entrants"]}

    @property
    def payers(self):
        played = {e for key, t in self.tables.items() if key not in self.void for e in t.seats}
        here = {who for who, status in self.statuses.items() if status == "playing"}
        return (here | played | {who for who in self.given if self.paid[who]}) - self.excused

    @property
    def balances(self):
        """Above 0, a refund is due."""
        payers, paid = self.payers, self.paid
        found = {who: paid[who] - self.buy_in * (who in payers) for who in {*payers, *paid}}
        return {who: cents for who, cents in found.items() if cents}

    @property
    def box(self):
        cup = sum(cents for key, cents in self.fines.items() if self.void.get(key, True))
        cup = cup if self.counted is None else self.counted
        return cup + sum(cents for _, _, cents in self.lines)

    def _any(self, found):
        """Ids are random, so they are put in order by name to keep a seed's run the same."""
        names = self.seen["roster"]["names"] | self.seen["till"]["cash"]["names"]
        return self.rng.choice(sorted(found, key=lambda each: names.get(each, each)) or [None])

    def _send(self, method, path, body=None):
        for _ in range(self.rng.choice((1, 1, 2))):
            self.night.call(method, path, body)

    def _mark(self, who, **what):
        self._send("PATCH", "ticks", {"entrants": [who]} | what)

    def _unseated(self):
        names = self.seen["roster"]["names"]
        return [who for who in self.statuses if names[who].startswith("Guest")]

    def pay(self):
        for _ in range(3):
            who = self._any(e for e, status in self.statuses.items() if status == "playing")
            self._mark(who, buy_in="paid")
            self.excused.discard(who)
            if (lacking := self.buy_in - self.paid[who]) > 0:
                self.lines.append(("payment", who, lacking))

    def unpay(self):
        who = self._any(e for e in self.statuses if self.paid[e] and e not in self.excused)
        if not who:
            return False
        self._mark(who, buy_in="owed")
        while self.paid[who] >= self.buy_in:
            theirs = (at for at, (k, e, _) in enumerate(self.lines) if e == who and k != "handout")
            del self.lines[max(theirs)]
        return True

    def excuse(self):
        who = self._any(self.statuses)
        self.excused ^= {who}
        self._mark(who, excused=who in self.excused)

    def refund(self):
        who = self._any(who for who, cents in self.balances.items() if cents > 0)
        if not who:
            return False
        cents = self.balances[who]
        self._send("POST", "refunds", {"entrant": who, "cents": cents})
        self.lines.append(("refund", who, -cents))
        return True

    def undo_a_refund(self):
        stored = [e for e in cashier.ledger(self.night) if e["stands"] and e["kind"] == "refund"]
        if not stored:
            return False
        self._send("POST", f"ledger/{stored[-1]['id']}/undo")
        del self.lines[max(at for at, line in enumerate(self.lines) if line[0] == "refund")]
        return True

    def leave_in_the_pot(self):
        who = self._any(e for e, cents in self.paid.items() if cents and e not in self.statuses)
        if not who:
            return False
        self._mark(who, in_pot=True)
        self.given.add(who)
        return True

    def change_the_buy_in(self):
        self.price = self.rng.choice([c for c in (300, 500, 700, 1000) if c != self.price])
        cashier.set_buy_in(self.night, self.price)

    def change_other_rules(self):
        rules = self.night.call("GET", "rules")["rules"]
        rules["bye_points"] = self.rng.randrange(5, 9)
        rules["money"]["host_percent"] = self.rng.choice((20, 50))
        self._send("POST", "rules", {"rules": rules, "from_round": self.rng.randint(1, 4)})

    def admit_a_guest(self):
        (guest,) = self.night.call("POST", "players", {"names": [next(self.names)]})
        self._mark(guest["id"], buy_in="paid")
        self.lines.append(("payment", guest["id"], self.buy_in))

    def take_off_the_list(self):
        if not (who := self._any(self._unseated())):
            return False
        self.night.call("DELETE", f"players/{who}")
        return True

    def merge(self):
        gone = self._any(set(self._unseated()) - self.excused)
        here = {who for who, status in self.statuses.items() if status == "playing"}
        if not gone:
            return False
        kept = self._any(here - self.excused - {gone})
        self.organizer.call("POST", f"people/{gone}/merge", {"into": kept})
        self.lines = [(k, kept if who == gone else who, cents) for k, who, cents in self.lines]
        return True

    def reseat(self):
        here = [who for who, status in self.statuses.items() if status == "playing"]
        if self._unseated() or self.closed_price or len(here) < 7:
            return False
        change = {"leave": [self._any(here)], "seed": 1}
        seen = self.night.send("POST", "seating/preview", change)
        if seen.status in (409, 422):
            return False
        self.night.call("POST", "seating", change | {"token": seen.json["token"]})
        return True

    def play(self):
        planned = (t for t in self.night.tables() if t.key not in self.tables)
        table = next((t for t in planned if len(t.sides) == 2), None)
        if not table:
            return False
        hands = self.rng.choices(list(HANDS), k=8)
        self.lineups[table.key] = self.night.play(table, ", ".join(hands))["seats"]
        self.tables[table.key], self.fines[table.key] = table, sum(map(HANDS.get, hands))
        return True

    def _rule(self, *points, **more):
        table = self.rng.choice(list(self.tables.values()))
        self.night.rule(table, *points, override=True, reason="As written", **more)
        self.void.pop(table.key, None)
        return table

    def rule(self):
        self._rule(self.rng.randrange(20), self.rng.randrange(20))

    def swap_the_sides(self):
        scored = [table for key, table in self.tables.items() if key not in self.void]
        if not scored:
            return False
        table = self.rng.choice(scored)
        points = self.seen["results"]["games"][table.key]["points"]
        in_key_order = [each for side in sorted(map(sorted, table.sides)) for each in side]
        swapped = [points[in_key_order.index(side[0])] for side in reversed(table.sides)]
        self.night.rule(table, *swapped, override=True, reason="Sides swapped")
        return True

    def void_a_game(self):
        keeps = self.rng.random() < 0.5
        self.void[self._rule(kind="void", keeps_fines=keeps).key] = keeps

    def count_the_cup(self):
        self.counted = self.rng.choice([None, self.rng.randrange(2000)])
        self._send("PATCH", "till", {"counted_cup_cents": self.counted})

    def draw(self):
        preview = self.seen["till"]["preview"]
        if not (preview["to_draw"] and preview["last_played"]):
            return False
        cashier.draw(self.night, names=[self._any(preview["bowl"])])
        return True

    def close(self):
        if len(self.tables) == len(self.void):
            return False
        while self.draw():
            self.seen = self.night.snapshot()
        self.closed_price = cashier.close(self.night, anyway=True)["buy_in_cents"]
        return True

    def reopen(self):
        if not self.closed_price:
            return False
        self._send("POST", "reopenings", {"closing": self.seen["closing"]["id"], "reason": "Early"})
        self.closed_price = None
        return True

    def envelopes(self):
        """What is still to hand out, from the closing's own amounts."""
        closing, owed = self.seen["closing"], self.net("handout")
        owed["host"] += closing["host"]["cents"] + closing["leftover"]["cents"]
        for prize in closing["prizes"]:
            owed[prize["entrant"]] += prize["cents"]
        return owed

    def settle(self, who):
        self._send("PUT", f"envelopes/{who}", {"closing": self.seen["closing"]["id"], "paid": True})
        self.lines.append(("handout", who, -self.envelopes()[who]))

    def hand_over(self):
        who = self.closed_price and self._any(e for e, owed in self.envelopes().items() if owed)
        if not who:
            return False
        self.settle(who)
        return True

    def undo_a_handout(self):
        last = {who: at for at, (kind, who, _) in enumerate(self.lines) if kind == "handout"}
        who = self.closed_price and self._any(e for e in last if not self.envelopes()[e])
        if not who:
            return False
        cashier.hand_over(self.night, who, paid=False)
        del self.lines[last[who]]
        return True
