"""An event as it goes on record: as it was when last closed, or else as it stands."""

from dataclasses import replace

from sqlalchemy import func, select

from upcard_api.models.base import db
from upcard_api.models.play import CardRow, RulingRow
from upcard_api.store.closing import latest_closing
from upcard_api.store.setup import Setup
from upcard_api.store.state import Results, advance
from upcard_engine.results.review import Review, review
from upcard_engine.results.standings import Award, Line

_FROZEN = ("rank", "shared", "points", "points_against", "games", "games_won")


def review_on_record(results: Results) -> Review:
    """It leaves out scores that came after the closing, and rounds that the closing cut."""
    return results.extra(_as_closed)


def last_scored_version(setup: Setup, up_to: int | None = None) -> int:
    """The version that stored the newest card or ruling."""

    def newest(model: type[CardRow | RulingRow]) -> int:
        latest = select(func.max(model.version)).where(model.event_id == setup.event.id)
        if up_to is not None:
            latest = latest.where(model.version <= up_to)
        return db.session.scalar(latest) or 0

    return max(newest(CardRow), newest(RulingRow))


def review_at(results: Results, version: int) -> Review:
    """Without the cards and rulings that were stored after that version."""
    if last_scored_version(results.setup) <= version:
        return results.review
    return advance(None, results.setup.event.id, "", version).live


def _as_closed(results: Results) -> Review:
    closing, event = latest_closing(results.setup), results.setup.event
    if closing is None:
        return results.review
    found = review_at(results, closing.version)
    if event.kind == "season":
        return found
    facts, last = found.facts, closing.rounds
    cut = replace(
        facts,
        plans=tuple(tuple(each for each in plan if each.number <= last) for plan in facts.plans),
        cards=[card for card in facts.cards if card.round <= last],
        rulings=[ruling for ruling in facts.rulings if ruling.game.round <= last],
        adjustments=tuple(Award(each["entrant"], each["points"]) for each in closing.adjustments),
    )
    return review(cut, found)


def adjustment_reasons(results: Results) -> list[str]:
    """In the order of the adjustments on record."""
    setup = results.setup
    if setup.event.kind == "night" and (closing := latest_closing(setup)):
        return [each["reason"] for each in closing.adjustments]
    return [row.reason for row in setup.adjustments]


def lines_on_record(results: Results) -> list[Line]:
    """The closing's own places and points, whatever has been changed since."""
    closing, lines = latest_closing(results.setup), review_on_record(results).lines
    if closing is None:
        return lines
    counted = {line.entrant: line for line in lines}
    return [
        replace(
            counted.pop(place.entrant, Line(place.entrant)),
            **{name: getattr(place, name) for name in _FROZEN},
        )
        for place in closing.lines
    ]
