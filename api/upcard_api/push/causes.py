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


def tell(made: Opened) -> None:
    """Listens to `changed`, so that messages commit with their cause or not at all."""
    if made.after.results is made.before.results:
        return
    try:
        notes = list(_notes(made))
    except Exception as error:
        if current_app.testing or isinstance(error, SQLAlchemyError):
            raise
        # A fault in wording a message must never cost a table its card.
        log.exception("Could not work out the messages for event %s.", made.event_id)
        return
    write(made.event_id, made.version, notes)


def _notes(made: Opened) -> Iterator[Note]:
    before, after = made.before, made.after
    if after.setup.details.kind == "night":
        yield from seats.notes(before, after)
    else:
        yield from matches.notes(before, after)
    yield from winnings.notes(before, after)
    yield from winnings.late_notes(before, after)
    yield from rules.notes(before, after)
    yield from _one_for_each_game(list(scores.notes(made)), list(answers.notes(made)))
    yield from scores.review_notes(before, after)


def _one_for_each_game(news: list[Note], questions: list[Note]) -> list[Note]:
    """The news of a changed score leads to the question about it, so one buzz does for both."""
    told = {(note.recipient, note.path) for note in news}
    return news + [q for q in questions if q.kind != "confirm" or (q.recipient, q.path) not in told]


def still_true(message: Message, state: Event) -> bool:
    """By the results alone, so that every process gives one answer while hands are in play."""
    subject, _, key = message.topic.partition(":")
    if subject == "seat":
        return seats.still_so(state, message.recipient, message.claim)
    if subject == "score":
        return scores.still_so(state, key, message.claim)
    if subject == "answer":
        return answers.still_so(state, message.recipient, key, message.claim)
    if subject == "review":
        return scores.needs_review(state, key)
    if subject == "late":
        return awaits_organizer(state.results)
    if subject == "payout":
        return winnings.still_so(state, message.recipient, message.claim)
    if subject in ("match", "today"):
        return matches.still_so(state, message.recipient, int(key), message.claim)
    return True


def worth_sending(message: Message, state: Event) -> bool:
    """Nobody is told of a table at which they are already playing."""
    if message.topic == "seat" and seats.seated(state, message.recipient):
        return False
    if message.topic == "next":
        return matches.not_begun(state, message.claim)
    return still_true(message, state)
