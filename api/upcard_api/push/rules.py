"""A change in how the game is played, for everyone in the event."""

from collections.abc import Iterator

from upcard_api.push.notes import EVERYONE, Note
from upcard_engine.event.event import Event
from upcard_engine.event.rounds import round_in_sentence
from upcard_engine.rulebook.words import changes_in_play


def notes(before: Event, after: Event) -> Iterator[Note]:
    """Before there is a seating nobody has played by the old rules. Prizes are not play."""
    old, new = before.setup.facts, after.setup.facts
    if old.rules == new.rules or not new.plans or after.setup.details.closed_at:
        return
    for first in sorted({first for first, _ in (*old.rules, *new.rules)}):
        if lines := changes_in_play(old.rules_for(first), new.rules_for(first)):
            when = round_in_sentence(after.setup, first)
            cause, body = f"rules:{after.version}", " ".join(f"{line}." for line in lines)
            title = f"The rules change from {when}"
            yield Note(EVERYONE, "announcement", cause, cause, title, body, "/e/{event}/rules")
            return
