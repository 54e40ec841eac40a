"""An organizer's phone with no signal: the engine as its web worker runs it, with no browser."""

import json
import time

from upcard_api.desk.phone import Phone
from upcard_api.models.base import new_id


class RefusedError(Exception):
    pass


def command(method, path, body=None, **params):
    sent = {"format": 1, "id": f"command-{new_id()}", "at": int(time.time() * 1000)}
    return sent | {"method": method, "path": path, "params": params, "body": body or {}}


class OfflineDesk:
    """It holds the event as it was when this was made, until `send`."""

    def __init__(self, event, organizer=None):
        self.organizer, self.id = organizer or event.client, event.id
        self.steps, self.phone = [], Phone()
        self.facts = self.post(whole=True)["facts"]

    def post(self, **body):
        body = {"organizer": self.organizer.account["id"]} | body
        return self.organizer.call("POST", f"events/{self.id}/commands", body)

    def ask(self, **asking):
        asking |= {"by": self.organizer.account["name"], "now": 1, "steps": self.steps}
        asking["tag"] = self.facts["tag"]
        reply = json.loads(self.phone.answer(json.dumps(asking)))
        if reply.get("lacks"):
            reply = json.loads(self.phone.answer(json.dumps(asking | {"facts": self.facts})))
        if "refused" in reply:
            raise RefusedError(reply["refused"]["code"])
        return reply

    def view(self):
        return self.ask()["view"]

    def read(self, method, path, body=None, **params):
        return self.ask(read=command(method, path, body, **params))["answer"]

    def do(self, method, path, body=None, **params):
        live = command(method, path, body, **params)
        reply = self.ask(live=live, now=live["at"])
        self.steps.append({"command": live | {"outcome": reply["results"][-1]["outcome"]}})
        return reply["answer"]

    def add(self, *names):
        added = self.do("POST", "players", {"names": names, "buy_in_cents": 500})
        return [each["id"] for each in added]

    def change_seating(self, **change):
        seen = self.read("POST", "seating/preview", change)
        self.do("POST", "seating", change | {"token": seen["token"]})

    def score(self, *rounds):
        for each in self.view()["plan"]["rounds"]:
            for at, table in enumerate(each["fixtures"] if each["number"] in rounds else ()):
                points = {
                    entrant: (3 * at + each["number"] * (side + 1)) % 9 + side
                    for side, entrants in enumerate(table["sides"])
                    for entrant in entrants
                }
                game = {"round": each["number"], "number": table["number"], "sides": table["sides"]}
                ruling = {"id": f"typed-{new_id()}", "kind": "score", "points": points}
                self.steps.append({"ruling": ruling | game | {"override": True, "reason": "So"}})

    def draw(self):
        return self.do("POST", "draws", {"preview": self.read("GET", "closing/preview")["tag"]})

    def close(self):
        seen = self.read("GET", "closing/preview")
        while seen["to_draw"]:
            seen = self.draw()
        return self.do("POST", "closings", {"preview": seen["tag"], "anyway": True})

    def send(self, **more):
        """Gives the problems. The steps are kept, as on a phone."""
        results = self.post(steps=self.steps, **more)["results"]
        return [each["problem"] for each in results if "problem" in each]

    def send_origin(self):
        body = {"organizer": self.organizer.account["id"], "origin": self.facts["origin.0"][0]}
        self.id = self.organizer.call("POST", "desk-events", body)["id"]
        return self.id

    def begin_next(self, starts):
        series = self.facts["origin.0"][0]["series"]
        asked = {"id": f"night-{new_id()}", "starts": starts, "weekly": bool(series)}
        self.facts = self.ask(next=asked | {"series": series})["facts"]
        self.id, self.steps = asked["id"], []
