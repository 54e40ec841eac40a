"""Seeded events, played through what a phone calls, with each request and reply kept."""

import json
from random import Random

from upcard_api.desk.phone import Phone
from upcard_engine.event.event import new_event
from upcard_engine.event.facts import Details
from upcard_engine.event.portable import write_event

NOW = 1_800_000_000_000
NAMES = ["Dot", "Zoë", "José", "İpek", "Groß", "O'Neil", "Дима", "美玲", "דוד", "Mary Ann"]
RESULTS = ("made", "made", "made", "march", "euchred")


class Desk:
    def __init__(self, seed, **details):
        self.chance, self.phone = Random(seed), Phone()
        self.tag, self.steps, self.exchanges = f"seed-{seed}", [], []
        details = Details(id=self.tag, name="Thursday", starts="2027-03-04T19:00", **details)
        event = new_event(details)
        self.rules = event.setup.rule_sets[0].id
        self.store(event)

    def store(self, event=None):
        """As after a sync: what has been done is now among the facts."""
        event = event or self.phone._copy.event
        pages = {"head": [{"version": event.version}], **write_event(event)}
        self.facts, self.steps = {"tag": self.tag, "parts": list(pages), **pages}, []
        self.ask(facts=self.facts)

    def request(self, **more):
        return json.dumps({"tag": self.tag, "by": "al", "now": NOW, "steps": self.steps} | more)

    def ask(self, **more):
        request = self.request(**more)
        self.exchanges.append((request, self.phone.answer(request)))
        reply = json.loads(self.exchanges[-1][1])
        if "results" in reply:
            self.view = reply["view"]
        assert "refused" not in reply, reply
        return reply.get("answer")

    def read(self, method, path, **body):
        return self.ask(read={"method": method, "path": path, "body": body})

    def do(self, method, path, **body):
        """It carries no outcome, so each Python makes its own seating and its own draw."""
        key = f"{self.tag}-{len(self.steps)}"
        command = {"format": 1, "id": key, "at": NOW, "method": method, "path": path, "body": body}
        answer = self.ask(live=command)
        self.steps.append({"command": command})
        return answer

    def names(self, count):
        return [f"{self.chance.choice(NAMES)} {at}" for at in range(count)]

    def play(self, number, members=None):
        """`members` gives each team's players, in a league."""
        for game in self.view["plan"]["rounds"][number - 1]["fixtures"]:
            sides = [members[side[0]] if members else side for side in game["sides"]]
            seats = [person for turn in zip(*sides, strict=True) for person in turn]
            card = {"format": 1, "id": f"card-{len(self.steps)}", "revision": 1, "author": "desk"}
            card |= {"rules": self.rules, "round": number, "number": game["number"], "seats": seats}
            if members:
                card["teams"] = teams = [side[0] for side in game["sides"]]
                scores = self.chance.sample([10, self.chance.randrange(10)], 2)
                card["totals"] = dict(zip(teams, scores, strict=True))
            else:
                card["hands"] = [
                    {"maker": self.chance.choice(seats), "result": self.chance.choice(RESULTS)}
                    for _ in range(8)
                ]
            self.steps.append({"card": card})
        self.ask()

    def change_seating(self, **change):
        token = self.read("POST", "seating/preview", **change)["token"]
        self.do("POST", "seating", token=token, **change)

    def tag_of_payouts(self):
        return self.read("GET", "closing/preview")["tag"]


def played_night(seed, players, rounds):
    """With a pasted list, a latecomer and a leaver."""
    desk = Desk(seed, rounds=rounds, cap=players + 1)
    pasted = "\n".join(desk.names(players))
    people = [each["id"] for each in desk.do("POST", "players", pasted=pasted, buy_in_cents=500)]
    desk.do("POST", "plans")
    desk.play(1)
    (late,) = desk.do("POST", "players", names=["Abe"], buy_in_cents=500)
    desk.change_seating(join=[late["id"]])
    desk.play(2)
    desk.change_seating(leave=[desk.chance.choice(people)])
    for number in range(3, rounds + 1):
        desk.play(number)
    return desk


def closed_night(seed, players, rounds):
    desk = played_night(seed, players, rounds)
    desk.do("POST", "draws", preview=desk.tag_of_payouts())
    desk.do("POST", "closings", preview=desk.tag_of_payouts())
    desk.ask(next={"id": f"after-{seed}", "starts": "2027-03-11T19:00", "weekly": True})
    return desk


def played_season(seed, teams, weeks):
    desk = Desk(seed, kind="season", rounds=weeks)
    names = desk.names(2 * teams)
    added = desk.do("POST", "teams", teams=[{"players": names[at::teams]} for at in range(teams)])
    desk.do("POST", "schedule", opponents=2, games=2)
    desk.do("PUT", "schedule/holidays", date="2027-03-11")
    for number in range(1, weeks + 1):
        desk.play(number, {team["id"]: team["members"] for team in added})
    return desk
