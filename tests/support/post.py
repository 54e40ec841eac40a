"""A worker and a push service for an app in this process, with a clock that a test can move."""

from dataclasses import replace

from tests.support.push_service import eventually
from upcard_api.models.base import now
from upcard_api.push.worker import Worker


def allow(app, *services):
    settings = app.config["UPCARD_PUSH"]
    hosts = (*settings.hosts, *(service.url for service in services))
    app.config["UPCARD_PUSH"] = replace(settings, hosts=hosts)


class Post:
    def __init__(self, app, service):
        self.app, self.service, self.ahead_ms = app, service, 0
        self.subscribe = service.subscribe
        self.worker = self.new_worker()
        allow(app, service)

    def new_worker(self, app=None, **options):
        return Worker(app or self.app, clock=lambda: now() + self.ahead_ms, **options)

    def everyone(self, night):
        """Each person's inbox, by id."""
        people = [p for each in night.snapshot()["roster"]["entrants"] for p in each["members"]]
        return {person: self.subscribe(night.phone(person)) for person in people}

    def run(self, after_seconds=0):
        """Send all that is due."""
        self.ahead_ms += int(after_seconds * 1000)
        eventually(lambda: self.worker.step() == 0)

    def drain(self):
        self.run()
        for inbox in self.service.inboxes.values():
            inbox.pushes.clear()
