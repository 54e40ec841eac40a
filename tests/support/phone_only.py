"""A night that is run on a phone with no server, and moving its file into a club."""

import json
import time

from tests.support.club import as_form
from tests.support.driver import Night
from tests.support.offline_desk import OfflineDesk, RefusedError
from upcard_api.desk.phone import Phone
from upcard_api.models.base import new_id


class PhoneOnly(OfflineDesk):
    def __init__(self, file=None, **details):
        """It begins a night with those details, or opens the text of a `file`."""
        self.phone, self.steps, self.facts = Phone(), [], {"tag": ""}
        if file is None:
            body = {"name": "Garage Euchre", "starts": "2026-03-05T19:00", "rounds": 3} | details
            self.facts = self.ask(new={"id": f"phone-night-{new_id()}", "body": body})["facts"]
        else:
            opened = self.ask(open=file)
            self.facts, self.steps = opened["facts"], opened["steps"]

    def ask(self, **asking):
        asking = {"by": "The organizer", "now": int(time.time() * 1000)} | asking
        asking |= {"steps": self.steps, "tag": self.facts["tag"]}
        reply = json.loads(self.phone.answer(json.dumps(asking)))
        if reply.get("lacks"):
            reply = json.loads(self.phone.answer(json.dumps(asking | {"facts": self.facts})))
        if "refused" in reply:
            raise RefusedError("{code}: {message}".format(**reply["refused"]))
        return reply

    def file(self):
        return self.ask(save=True)["file"]["text"]

    def next_week(self, starts):
        asked = {"id": f"phone-night-{new_id()}", "starts": starts, "weekly": True}
        self.facts, self.steps = self.ask(next=asked)["facts"], []

    def id_of(self, name):
        return next(key for key, each in self.view()["roster"]["names"].items() if each == name)


def content_of(text):
    return {name: json.loads(text)[name] for name in ("origin", "people", "steps")}


def upload(text, **more):
    return {"data": as_form({"file": text if isinstance(text, bytes) else text.encode()} | more)}


def move(organizer, text, **more):
    moved = organizer.call("POST", "night-files", **upload(text, **more))
    return Night(organizer, organizer.call("GET", f"events/{moved['id']}"))
