"""From a change in an event to its messages, and whether a message is still true later."""

import logging
from collections.abc import Iterator

from flask import current_app
from sqlalchemy.exc import SQLAlchemyError

from upcard_api.models.push import Message
from upcard_api.push import answers, matches, rules, scores, seats, winnings
from upcard_api.push.notes import Note, write
from upcard_api.store.transaction import Opened
from upcard_engine.event.event import Event
from upcard_engine.event.money.preview import awaits_organizer

log = logging.getLogger(__name__)


def tell(opened: Opened) -> None:
    """Listens to `changed`, so that messages commit with their cause or not at all."""
    if opened.after.results is opened.before.results:
        return
    try:
        notes = list(_notes(opened))
    except Exception as error:
        if current_app.testing or isinstance(error, SQLAlchemyError):
            raise
        # A fault in wording a message must never cost a table its card.
        log.exception("Could not work out the messages for event %s.", opened.event_id)
        return
    write(opened.event_id, opened.version, notes)


def _notes(opened: Opened) -> Iterator[Note]:
    before, after = opened.before, opened.after
    yield from (matches if after.setup.format.weekly else seats).notes(before, after)
    yield from winnings.notes(before, after)
    yield from winnings.late_notes(before, after)
    yield from rules.notes(before, after)
    yield from _one_for_each_game(list(scores.notes(opened)), list(answers.notes(opened)))
    yield from scores.review_notes(before, after)


def _one_for_each_game(news: list[Note], questions: list[Note]) -> list[Note]:
    """The news of a changed score leads to the question about it, so one buzz does for both."""
    told = {(note.recipient, note.path) for note in news}
    return news + [q for q in questions if q.kind != "confirm" or (q.recipient, q.path) not in told]


def still_true(message: Message, event: Event) -> bool:
    """By the results alone, so that every process gives one answer while hands are in play."""
    subject, _, key = message.topic.partition(":")
    if subject == "seat":
        return seats.still_so(event, message.recipient, message.claim)
    if subject == "score":
        return scores.still_so(event, key, message.claim)
    if subject == "answer":
        return answers.still_so(event, message.recipient, key, message.claim)
    if subject == "review":
        return scores.needs_review(event, key)
    if subject == "late":
        return awaits_organizer(event.results)
    if subject == "payout":
        return winnings.still_so(event, message.recipient, message.claim)
    if subject in ("match", "today"):
        return matches.still_so(event, message.recipient, int(key), message.claim)
    return True


def worth_sending(message: Message, event: Event) -> bool:
    """Nobody is told of a table at which they are already playing."""
    if message.topic == "seat" and seats.seated(event, message.recipient):
        return False
    if message.topic == "next":
        return matches.not_begun(event, message.claim)
    return still_true(message, event)
