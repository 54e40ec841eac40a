"""An event as it goes on record: as it was when last closed, or else as it stands."""

from dataclasses import replace

from upcard_engine.event.derived import derived
from upcard_engine.event.event import Results, reviewed
from upcard_engine.event.money.closings import can_be_cut_short, latest_closing
from upcard_engine.results.review import Review, review
from upcard_engine.results.standings import Award, Line

_FROZEN = ("rank", "shared", "points", "points_against", "games", "games_won")


def review_at(results: Results, version: int) -> Review:
    """Without the cards and rulings that came after one of `versions_on_record`."""
    earlier = results.earlier.get(version)
    return reviewed(results.setup, earlier) if earlier else results.review


@derived
def review_on_record(results: Results) -> Review:
    """It leaves out scores that came after the closing, and rounds that the closing cut."""
    closing = latest_closing(results.setup)
    if closing is None:
        return results.review
    found = review_at(results, closing.version)
    if not can_be_cut_short(results.setup):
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
    if can_be_cut_short(setup) and (closing := latest_closing(setup)):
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
