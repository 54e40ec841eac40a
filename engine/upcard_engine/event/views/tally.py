"""Numbered cards and players' own cards, for the desk."""

from collections.abc import Mapping, Sequence
from typing import Annotated, NotRequired, TypedDict

from upcard_engine.event.event import Event
from upcard_engine.event.seating.begun import has_play
from upcard_engine.event.tally.cards import takes_totals
from upcard_engine.event.tally.checking import Difference, Mismatch, differences
from upcard_engine.event.tally.facts import PlayerCard
from upcard_engine.event.tally.numbers import numbers_of, rounds_off_the_cards, without_gaps
from upcard_engine.results.review import Review
from upcard_engine.results.standings import FROM_POINTS_ALONE
from upcard_engine.results.ties import MEASURES
from upcard_engine.seating.sets import set_name
from upcard_engine.stages.rotation import Rotation


class NumberMoveView(TypedDict):
    entrant: str
    was: int | None
    now: int


class PlayerCardView(TypedDict):
    version: int
    points: Sequence[int | None]
    total: int | None


class DifferenceView(TypedDict):
    kind: Mismatch
    game: str
    written: Annotated[Mapping[str, int], "What the cards in question say, by player."]
    scored: NotRequired[Annotated[int, "What the tables' scores give that player."]]


class TallyPart(TypedDict):
    numbered: bool
    numbers: Mapping[str, int]
    set_name: Annotated[str, "The set that was handed out or, until then, the one to hand out."]
    moves: Annotated[Sequence[NumberMoveView], "What assigning the tables now would change."]
    off_rounds: Annotated[Sequence[int], "Those in which the seating is not the printed one."]
    has_play: Annotated[bool, "Something has been scored, so the numbers stay."]
    cards: Mapping[str, PlayerCardView]
    to_type: Annotated[Sequence[str], "Those with a game whose points nothing gives yet."]
    differences: Sequence[DifferenceView]
    last_round: Annotated[int, "The last that a total is for."]
    takes_totals: Annotated[bool, "A total alone can rank a player."]
    unfed: Annotated[Sequence[str], "The tie-breaks that a total alone cannot feed, in words."]


def tally_part(event: Event, _person: str) -> TallyPart | None:
    setup, review = event.setup, event.results.review
    if not setup.format.stage(Rotation):
        return None
    numbered = setup.details.numbered_cards
    entrants = list(setup.entrants.values()) if numbered else []
    numbers, closed_up = numbers_of(entrants), without_gaps(entrants)
    players = max(numbers.values(), default=0) if setup.published else len(closed_up)
    return {
        "numbered": numbered,
        "numbers": numbers,
        "set_name": set_name(players, setup.rules.leftover) if players else "",
        "moves": [
            {"entrant": player, "was": numbers.get(player), "now": number}
            for player, number in closed_up.items()
            if numbers.get(player) != number
        ],
        "off_rounds": rounds_off_the_cards(setup, setup.facts.plan, numbers),
        "has_play": has_play(event),
        "cards": {
            card.entrant_id: {"version": card.version, "points": card.points, "total": card.total}
            for card in setup.all(PlayerCard)
        },
        "to_type": _to_type(review),
        "differences": list(map(_difference_view, differences(event.results))),
        "last_round": review.own.last,
        "takes_totals": takes_totals(setup),
        "unfed": [MEASURES[m] for m in setup.rules.ranking.order if m not in FROM_POINTS_ALONE],
    }


def _to_type(review: Review) -> list[str]:
    own = review.own
    waiting = {
        entrant
        for game in review.missing
        for entrant in game.entrants
        if game.round <= own.last and (entrant, game.round) not in own.spoken_for
    }
    return [entrant for entrant in review.facts.entrants if entrant in waiting]


def _difference_view(found: Difference) -> DifferenceView:
    view: DifferenceView = {"kind": found.kind, "game": found.game.key, "written": found.written}
    if found.scored is not None:
        view["scored"] = found.scored
    return view
