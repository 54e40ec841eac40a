"""What waits for the organizer, and the cards behind each game."""

from collections.abc import Mapping, Sequence
from typing import Annotated, NotRequired, TypedDict

from upcard_engine.event.event import Event
from upcard_engine.event.views.part import RulingBody
from upcard_engine.event.views.results import StoredCardView, stored_cards
from upcard_engine.results.review import Concern, Entry
from upcard_engine.results.rulings import withdrawn_rulings
from upcard_engine.scoring.scorecard import first_difference


class FlagView(TypedDict):
    concern: Concern
    game: str
    entrants: Sequence[str]


class StoredRulingView(TypedDict):
    ruling: RulingBody
    by: str
    received_at: int


class GameFileView(TypedDict):
    table: int | None
    cards: Sequence[StoredCardView]
    rulings: Sequence[StoredRulingView]
    withdrawn: NotRequired[Sequence[RulingBody]]
    fines_cents: NotRequired[Annotated[int, "What its hands put in the cup."]]
    heard_at: NotRequired[Annotated[int, "When a card last came."]]
    differs_at: NotRequired[Annotated[int, "The first hand that the cards differ on."]]


class ReviewPart(TypedDict):
    flags: Sequence[FlagView]
    missing: Sequence[str]
    games: Mapping[str, GameFileView]
    stored: Sequence[str]


def review_part(event: Event, _person: str) -> ReviewPart:
    review = event.results.review
    return {
        "flags": [
            {"concern": flag.concern, "game": flag.game.key, "entrants": flag.entrants}
            for flag in review.flags
        ],
        "missing": [game.key for game in review.missing],
        "games": {},
        "stored": sorted(event.rulings),
    }


def game_file(event: Event, settled: Entry) -> GameFileView | None:
    entry = event.live.entries.get(settled.verdict.game.key, settled)
    verdict, (_, rulings) = entry.verdict, entry.inputs
    if verdict.status == "playing" and not (entry.barred or rulings):
        return None
    saved = [event.rulings[ruling.id] for ruling in verdict.rulings]
    file: GameFileView = {
        "table": event.results.review.tables.get(verdict.game.key),
        "cards": stored_cards(event, entry),
        "rulings": [
            {"ruling": each.body, "by": each.stored.by, "received_at": each.stored.received_at}
            for each in saved
        ],
    }
    if withdrawn := withdrawn_rulings(rulings):
        file["withdrawn"] = [event.rulings[ruling.id].body for ruling in withdrawn]
    if verdict.account:
        file["fines_cents"] = sum(verdict.account.tally.fines.values())
    if verdict.cards:
        file["heard_at"] = max(event.save_of(card).stored.received_at for card in verdict.cards)
    claims = verdict.answers.claims if verdict.status == "conflict" else ()
    if hands := [at for one in claims for other in claims if (at := first_difference(one, other))]:
        file["differs_at"] = min(hands)
    return file
