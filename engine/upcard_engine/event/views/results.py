"""Verdicts, standings, and the cards at a player's own tables."""

from collections.abc import Mapping, Sequence
from typing import Annotated, NotRequired, TypedDict

from upcard_engine.event.event import Event
from upcard_engine.event.league.pools import pool_lines
from upcard_engine.event.league.season import dates_of
from upcard_engine.event.money.closings import Place, places_of
from upcard_engine.event.money.till import cup_of
from upcard_engine.event.places import entrant_now
from upcard_engine.event.views.part import CardBody, token_of
from upcard_engine.results.places import movement, uncounted, with_places
from upcard_engine.results.review import Entry
from upcard_engine.results.verdict import Status
from upcard_engine.stages.pools import pool_name
from upcard_engine.stages.weeks import rounds_played


class ResultView(TypedDict):
    status: Status
    points: NotRequired[Annotated[Sequence[int], "In the order of the key."]]
    held: NotRequired[Annotated[bool, "It waits for the organizer."]]
    loser: NotRequired[Annotated[str, "Who forfeited."]]
    both: NotRequired[Annotated[bool, "The other side forfeited too."]]


class ResultsPart(TypedDict):
    games: Mapping[str, ResultView]


class LineView(TypedDict):
    entrant: str
    rank: int
    shared: bool
    place: NotRequired[Annotated[str, "As it is shown, such as `T-3`. Empty before a first game."]]
    move: Annotated[int, "Places gained in a finished round, since the round before."]
    points: int
    points_against: int
    games: int
    games_won: int
    settled_by: str | None
    figure: NotRequired[
        Annotated[str, "What ranks the field, where that is not points or games won."]
    ]


class AdjustmentView(TypedDict):
    entrant: str
    points: int
    reason: str


class PoolView(TypedDict):
    name: str
    lines: Sequence[LineView]


class StandingsPart(TypedDict):
    round: Annotated[int, "The latest round with a result, or 0."]
    waiting: Annotated[int, "Games up to that round that do not count yet."]
    moved_in: NotRequired[Annotated[int, "The round that each line's `move` is about, or 0."]]
    cup_cents: int
    lines: Sequence[LineView]
    adjustments: Sequence[AdjustmentView]
    pools: NotRequired[Annotated[Sequence[PoolView], "Each ranked by itself."]]


class StoredCardView(TypedDict):
    mark: str
    card: CardBody
    barred: NotRequired[Annotated[bool, "It is left out of the verdict."]]
    lapsed: NotRequired[Annotated[bool, "It confirms a score since withdrawn."]]
    disputing: NotRequired[Annotated[bool, "Its dispute still holds."]]


class MinePart(TypedDict):
    person: str
    entrant: str | None
    cards: Sequence[StoredCardView]
    stored: Mapping[str, int]


class ProgressView(TypedDict):
    hands: int
    points: Sequence[int]
    heard_at: int


class BoardPart(TypedDict):
    games: Mapping[str, ProgressView]


def results_part(_event: Event, _person: str) -> ResultsPart:
    return {"games": {}}


def result_of(event: Event, entry: Entry) -> ResultView | None:
    verdict = entry.verdict
    if verdict.status == "playing":
        return None
    result: ResultView = {"status": verdict.status}
    if verdict.points is not None:
        result["points"] = [verdict.points[entrant] for entrant in verdict.game.entrants]
    if verdict.game.key in event.results.review.held:
        result["held"] = True
    if verdict.ruling and verdict.ruling.loser:
        result["loser"] = verdict.ruling.loser
    if verdict.ruling and verdict.ruling.both:
        result["both"] = True
    return result


def line_views(places: Sequence[Place], *, final: bool = False) -> list[LineView]:
    shown = {place.entrant: label for place, label in with_places(places, final=final)}
    return [{**line_view(place), "place": shown[place.entrant]} for place in places]


def line_view(place: Place) -> LineView:
    line: LineView = {
        "entrant": place.entrant,
        "rank": place.rank,
        "shared": place.shared,
        "move": place.move,
        "points": place.points,
        "points_against": place.points_against,
        "games": place.games,
        "games_won": place.games_won,
        "settled_by": place.settled_by,
    }
    if place.figure:
        line["figure"] = place.figure
    return line


def standings_part(event: Event, _person: str) -> StandingsPart:
    review, setup = event.results.review, event.setup
    rounds = rounds_played(review, dates_of(setup))
    latest = rounds[-1] if rounds else 0
    moved_in, moves = movement(review, rounds)
    ranked_by = setup.rules.ranking.order[0]
    places = places_of(review.lines, [], ranked_by)
    part: StandingsPart = {
        "round": latest,
        "waiting": len(uncounted(review, latest)),
        "moved_in": moved_in,
        "cup_cents": cup_of(event.results).computed_cents,
        "lines": [{**line, "move": moves.get(line["entrant"], 0)} for line in line_views(places)],
        "adjustments": [
            {"entrant": setup.kept(row.entrant_id), "points": row.points, "reason": row.reason}
            for row in setup.adjustments
        ],
    }
    if pools := pool_lines(event.results):
        part["pools"] = [
            {
                "name": pool_name(pool, weekly=setup.format.weekly),
                "lines": line_views(places_of(lines, [], ranked_by)),
            }
            for pool, lines in pools.items()
        ]
    return part


def stored_cards(event: Event, entry: Entry) -> list[StoredCardView]:
    verdict, barred = entry.verdict, [card for _, card in entry.barred]
    disputing = [card for card, _ in verdict.answers.disputes]
    found = []
    for card in (*verdict.cards, *barred):
        stored: StoredCardView = {"mark": card.mark, "card": event.save_of(card).body}
        if card in barred:
            stored["barred"] = True
        if card in verdict.lapsed:
            stored["lapsed"] = True
        if card in disputing:
            stored["disputing"] = True
        found.append(stored)
    return found


def _their_entries(event: Event, person: str, entrant: str | None) -> list[Entry]:
    scores = event.scores
    keys = {key for who in (person, entrant or "") for key in scores.games_of.get(who, ())}
    theirs = [
        entry
        for key in keys
        if (entry := scores.entries.get(key))
        and (
            entrant in entry.verdict.game.entrants
            or any(person in card.players for card in entry.verdict.cards)
        )
    ]
    return sorted(theirs, key=lambda entry: entry.verdict.game.order)


def _revisions(event: Event, person: str) -> dict[str, int]:
    ids = sorted(event.scores.by_author.get(person, ()))
    return {key: event.cards[key][0].card.revision for key in ids}


def mine_changes(event: Event, person: str) -> object:
    entrant = entrant_now(event, person)
    entries = _their_entries(event, person, entrant)
    return entrant, list(map(token_of, entries)), _revisions(event, person)


def mine_part(event: Event, person: str) -> MinePart:
    entrant = entrant_now(event, person)
    entries = _their_entries(event, person, entrant)
    return {
        "person": person,
        "entrant": entrant,
        "cards": [card for entry in entries for card in stored_cards(event, entry)],
        "stored": _revisions(event, person),
    }


def board_part(event: Event, _person: str) -> BoardPart:
    games: dict[str, ProgressView] = {}
    for key, entry in event.live.entries.items():
        verdict = entry.verdict
        if verdict.status == "playing" and verdict.card:
            tally = verdict.card.tally
            games[key] = {
                "hands": tally.hands,
                "points": [tally.points[entrant] for entrant in verdict.game.entrants],
                "heard_at": max(event.save_of(card).stored.received_at for card in verdict.cards),
            }
    return {"games": games}
