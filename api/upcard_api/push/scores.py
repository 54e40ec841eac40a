"""A changed score, for those who played, and a game that needs review, for the organizers."""

from collections.abc import Iterator, Mapping

from sqlalchemy import bindparam, select

from upcard_api.models.base import db
from upcard_api.models.push import Message
from upcard_api.push.notes import NOBODY, ORGANIZERS, Note, message_id, named, points, scored
from upcard_api.store.transaction import Opened
from upcard_engine.event.event import Event
from upcard_engine.event.money.closings import latest_closing
from upcard_engine.event.rounds import game_name
from upcard_engine.results.verdict import Verdict
from upcard_engine.wording import tag

_CONCERNS: Mapping[str, str] = {
    "conflict": "the score is in dispute",
    "unseen_card": "a card has come in that differs from the ruling",
    "two_games": "someone has a score in two games of this round",
    "no_plan": "these players were not seated together",
    "outsider": "the card is from someone who was not at the table",
    "substitute": "a substitute played without permission",
    "wrong_rules": "the card was scored under other rules",
}
_TAKEN_BACK = select(Message.claim).where(
    Message.event_id == bindparam("event"), Message.id == bindparam("id")
)


def outcome(verdict: Verdict) -> str:
    """Empty while the game is in play or in dispute."""
    if verdict.ruling and verdict.ruling.kind == "void":
        return "this game does not count"
    if verdict.ruling and verdict.ruling.both:
        return "both sides forfeited"
    if verdict.ruling and verdict.ruling.forfeited_by:
        return f"forfeited by {named(verdict.ruling.forfeiting)}"
    return "" if verdict.points is None else scored(verdict.game, verdict.points)


def still_so(event: Event, key: str, claim: str) -> bool:
    entry = event.results.review.entries.get(key)
    return entry is not None and outcome(entry.verdict) == claim


def notes(opened: Opened) -> Iterator[Note]:
    earlier = opened.before.live.entries
    for key, entry in opened.after.live.entries.items():
        old = earlier.get(key)
        if old is entry:
            continue
        verdict, topic = entry.verdict, f"score:{key}"
        was, score = outcome(old.verdict) if old else "", outcome(verdict)
        if was and verdict.status == "playing":
            # Undo is not news, but the score that comes after it may be.
            yield Note(NOBODY, "score", topic, topic, "", "", claim=was)
        if not score or score == was:
            continue
        ruling = verdict.ruling
        if old and old.verdict.status == "conflict":
            settled = "is settled" if verdict.status == "verified" else "counts now"
            title = "The organizer set your score" if ruling else f"Your score {settled}"
        elif (
            was
            or (ruling and ruling.kind != "score" and ruling.id not in opened.before.rulings)
            or (old and _taken_back(opened.event_id, topic) not in (None, score))
        ):
            title = "The organizer changed your score" if ruling else "Your score was changed"
        else:
            continue
        body = f"{game_name(opened.after.setup, verdict.game)}: {score}.{_if_closed(opened)}"
        cause = f"{topic}:{opened.version}"
        for entrant in verdict.game.entrants:
            if tag(entrant) != opened.who:
                path = f"/e/{{event}}/score/{key}"
                yield Note(entrant, "score", cause, topic, title, body, path, score)
    yield from _adjustments(opened)


def _if_closed(opened: Opened) -> str:
    stands = " Places and prizes stay as they are unless the organizer closes again."
    return stands if latest_closing(opened.after.setup) else ""


def _taken_back(event_id: str, topic: str) -> str | None:
    wanted = {"event": event_id, "id": message_id(NOBODY, topic)}
    return db.session.connection().scalar(_TAKEN_BACK, wanted)


def _adjustments(opened: Opened) -> Iterator[Note]:
    was, rows = (
        {r.id: r for r in each.setup.adjustments} for each in (opened.before, opened.after)
    )
    for key in was.keys() ^ rows.keys():
        row = rows.get(key) or was[key]
        gain = row.points if key in rows else -row.points
        yield Note(
            opened.after.setup.kept(row.entrant_id),
            "score",
            f"points:{key}:{gain}",
            f"points:{key}",
            "The organizer changed your total",
            f"{points(abs(gain))} {'added' if gain > 0 else 'taken off'}.{_if_closed(opened)}",
            "/e/{event}/standings",
        )


def needs_review(event: Event, key: str) -> bool:
    return any(flag.game.key == key for flag in event.results.review.flags)


def review_notes(before: Event, after: Event) -> Iterator[Note]:
    known = {(flag.game.key, flag.concern) for flag in before.results.review.flags}
    for flag in after.results.review.flags:
        key = flag.game.key
        if (key, flag.concern) not in known:
            table = after.results.review.tables.get(key)
            where = game_name(after.setup, flag.game) + (f", table {table}" if table else "")
            yield Note(
                ORGANIZERS,
                "review",
                f"review:{key}:{after.version}",
                f"review:{key}",
                "A game needs you",
                f"{where}: {_CONCERNS.get(flag.concern, 'it needs a ruling')}.",
                f"/desk/e/{{event}}/game/{key}",
            )
