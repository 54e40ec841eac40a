"""The loop that sends messages. Any number can run on one database."""

import logging
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from threading import Event, Thread

from flask import Flask

from upcard_api.models.base import db, now
from upcard_api.models.push import Delivery
from upcard_api.push import match_days, outbox
from upcard_api.push.sending import Attempt, Letter, send

log = logging.getLogger(__name__)

POLL_SECONDS = 0.5
CHORES_MS = 60_000
_OUR_FAULT = Attempt("again", "Something went wrong on the server.")


@dataclass
class _Sending:
    delivery: Delivery
    endpoint: str = ""
    outcome: Attempt | None = None


class Worker:
    """Each request has a thread of its own, and only the loop uses the database.

    The limit is on each push service apart, so one that hangs holds up no other.
    """

    def __init__(
        self,
        app: Flask,
        *,
        clock: Callable[[], int] = now,
        timeout_seconds: float = 10,
        lease_seconds: float = 30,
        most_for_a_service: int = 32,
    ) -> None:
        self._app, self._clock = app, clock
        self._timeout, self._most = timeout_seconds, most_for_a_service
        self._lease_ms = int(lease_seconds * 1000)
        self._sendings: list[_Sending] = []
        self._seasons: list[str] = []
        self._renewed_at = self._chores_at = 0
        self._stopping = False
        self._wake = Event()

    def run(self) -> None:
        """Until `stop`, and then until the requests under way have ended."""
        deadline = None
        while deadline is None or (self._sendings and self._clock() < deadline):
            self._wake.clear()
            try:
                self.step()
            except Exception:
                log.exception("The worker met a fault. It will try again.")
                self._wake.wait(10 * POLL_SECONDS)
            self._wake.wait(POLL_SECONDS)
            if self._stopping and deadline is None:
                deadline = self._clock() + int(self._timeout * 1000)

    def stop(self) -> None:
        self._stopping = True

    def step(self) -> int:
        """Record what has ended and start what is due. Gives how many are under way."""
        with self._app.app_context():
            self._record()
            if not self._stopping:
                self._do_a_chore()
                self._start_due()
        return len(self._sendings)

    def _do_a_chore(self) -> None:
        """One season a step, so that many seasons hold up no seat."""
        at = self._clock()
        if not self._seasons and at >= self._chores_at:
            self._chores_at = at + CHORES_MS
            self._seasons = match_days.open_seasons()
            outbox.forget_old(at)
        if self._seasons:
            match_days.remind(self._seasons.pop(), at)

    def _record(self) -> None:
        for each in list(self._sendings):
            if each.outcome:
                outbox.settle(each.delivery, each.endpoint, each.outcome, self._clock())
                self._sendings.remove(each)
        # A service can answer so slowly that the timeout never ends the request.
        if (at := self._clock()) - self._renewed_at > self._lease_ms / 3:
            outbox.renew([each.delivery for each in self._sendings], at + self._lease_ms)
            self._renewed_at = at

    def _start_due(self) -> None:
        if outbox.address(self._clock()):
            self._wake.set()
        at = self._clock()
        busy = Counter(each.delivery.service for each in self._sendings)
        writer = outbox.Writer(at)
        for delivery in outbox.lease(at, at + self._lease_ms, busy, self._most):
            sending = _Sending(delivery)
            try:
                letter = writer.letter(delivery)
            except Exception:
                log.exception("Could not write a message for event %s.", delivery.event_id)
                db.session.rollback()
                letter = _OUR_FAULT
            if isinstance(letter, Letter):
                sending.endpoint = letter.endpoint
                Thread(target=self._send, args=(sending, letter), daemon=True).start()
            else:
                sending.outcome = letter
                self._wake.set()
            self._sendings.append(sending)

    def _send(self, sending: _Sending, letter: Letter) -> None:
        try:
            sending.outcome = send(letter, self._timeout)
        except Exception as error:
            # Its text may hold the endpoint.
            log.error("Push by %s raised %s.", sending.delivery.service, type(error).__name__)
            sending.outcome = _OUR_FAULT
        self._wake.set()


def start_worker(app: Flask) -> Worker:
    """Run a worker in a thread that ends with the process."""
    worker = Worker(app)
    Thread(target=worker.run, name="upcard-worker", daemon=True).start()
    return worker
