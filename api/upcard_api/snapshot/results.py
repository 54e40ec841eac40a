"""Verdicts, standings, and the cards at a player's own tables."""

from typing import get_args

from marshmallow import Schema, fields

from upcard_api.snapshot.part import Part, boolean, integer, keyed, listed, nested, string
from upcard_api.store.closing import figure_of
from upcard_api.store.formats import CardSchema, Json, one_of
from upcard_api.store.season import dates_of, entrant_now
from upcard_api.store.state import State
from upcard_api.store.till import cup_of
from upcard_engine import Card
from upcard_engine.results.standings import Line
from upcard_engine.results.verdict import Status
from upcard_engine.rules.settings import Metric
from upcard_engine.stages.weeks import rounds_played


class ResultSchema(Schema):
    status = one_of(*get_args(Status), required=True)
    points = fields.List(fields.Integer(), metadata={"description": "In the order of the key."})
    held = fields.Boolean(metadata={"description": "It waits for the organizer."})
    loser = fields.String(metadata={"description": "Who forfeited."})
    both = fields.Boolean(metadata={"description": "The other side forfeited too."})


class ResultsPartSchema(Schema):
    games = keyed(fields.Nested(ResultSchema))


class LineSchema(Schema):
    entrant = string()
    rank = integer()
    shared = boolean()
    move = integer(metadata={"description": "Places gained since the round before."})
    points = integer()
    points_against = integer()
    games = integer()
    games_won = integer()
    settled_by = fields.String(required=True, allow_none=True)
    figure = fields.String(
        metadata={"description": "What ranks the field, where that is not points or games won."}
    )


class AdjustmentSchema(Schema):
    entrant = string()
    points = integer()
    reason = string()


class StandingsPartSchema(Schema):
    round = integer(metadata={"description": "The latest round with a result, or 0."})
    waiting = integer(metadata={"description": "Games up to that round that do not count yet."})
    cup_cents = integer()
    lines = listed(LineSchema)
    adjustments = listed(AdjustmentSchema)


class StoredCardSchema(Schema):
    mark = string()
    card = nested(CardSchema)
    barred = fields.Boolean(metadata={"description": "It is left out of the verdict."})
    lapsed = fields.Boolean(metadata={"description": "It confirms a score since withdrawn."})
    disputing = fields.Boolean(metadata={"description": "Its dispute still holds."})


class MinePartSchema(Schema):
    person = string()
    entrant = fields.String(required=True, allow_none=True)
    cards = listed(StoredCardSchema)
    stored = keyed(fields.Integer())


class ProgressSchema(Schema):
    hands = integer()
    points = fields.List(fields.Integer(), required=True)
    heard_at = integer()


class BoardPartSchema(Schema):
    games = keyed(fields.Nested(ProgressSchema))


def _results(state: State, _person: str) -> Json:
    review = state.results.review
    games = {}
    for key, entry in review.entries.items():
        verdict = entry.verdict
        if verdict.status == "playing":
            continue
        result: Json = {"status": verdict.status}
        if verdict.points is not None:
            result["points"] = [verdict.points[entrant] for entrant in verdict.game.entrants]
        if key in review.held:
            result["held"] = True
        if verdict.ruling and verdict.ruling.loser:
            result["loser"] = verdict.ruling.loser
        if verdict.ruling and verdict.ruling.both:
            result["both"] = True
        games[key] = result
    return {"games": games}


_COLUMNS = [name for name in LineSchema().fields if name not in ("move", "figure")]


def line_json(line: Line, ranked_by: Metric) -> Json:
    figure = figure_of(line, ranked_by)
    written: Json = {name: getattr(line, name) for name in _COLUMNS} | {"move": 0}
    return written | {"figure": figure} if figure else written


def _standings(state: State, _person: str) -> Json:
    review, setup = state.results.review, state.setup
    rounds = rounds_played(review, dates_of(setup))
    latest = rounds[-1] if rounds else 0
    was = {line.entrant: line.rank for line in review.standings(rounds[-2])} if rounds[1:] else {}
    unsettled = {game.key for game in review.missing if game.round <= latest} | set(review.held)
    unsettled |= {flag.game.key for flag in review.flags if flag.concern == "conflict"}
    return {
        "round": latest,
        "waiting": len(unsettled),
        "cup_cents": cup_of(state.results).computed_cents,
        "lines": [
            line_json(line, setup.rules.ranking.order[0])
            | {"move": was.get(line.entrant, line.rank) - line.rank}
            for line in review.lines
        ],
        "adjustments": [
            {"entrant": setup.kept(row.entrant_id), "points": row.points, "reason": row.reason}
            for row in setup.adjustments
        ],
    }


def stored_card(state: State, card: Card, barred: bool = False) -> Json:
    stored = {"mark": card.mark, "card": state.save_of(card).body}
    verdict = state.live.entries[card.game.key].verdict
    marks = {
        "barred": barred,
        "lapsed": card in verdict.lapsed,
        "disputing": any(card == each for each, _ in verdict.answers.disputes),
    }
    return stored | {name: True for name, holds in marks.items() if holds}


def _mine(state: State, person: str) -> Json:
    entrant = entrant_now(state, person)
    cards = []
    for entry in state.live.entries.values():
        verdict = entry.verdict
        if entrant in verdict.game.entrants or any(person in c.players for c in verdict.cards):
            cards += [stored_card(state, card) for card in verdict.cards]
            cards += [stored_card(state, card, barred=True) for _, card in entry.barred]
    heads = (saves[0].card for saves in state.cards.values())
    return {
        "person": person,
        "entrant": entrant,
        "cards": cards,
        "stored": {card.id: card.revision for card in heads if card.author == person},
    }


def _board(state: State, _person: str) -> Json:
    games = {}
    for key, entry in state.live.entries.items():
        verdict = entry.verdict
        if verdict.status == "playing" and verdict.card:
            tally = verdict.card.tally
            games[key] = {
                "hands": tally.hands,
                "points": [tally.points[entrant] for entrant in verdict.game.entrants],
                "heard_at": max(state.save_of(card).received_at for card in verdict.cards),
            }
    return {"games": games}


PARTS = (
    Part("results", ResultsPartSchema, _results, "results"),
    Part("standings", StandingsPartSchema, _standings, "results"),
    Part("mine", MinePartSchema, _mine, "live", ("player",), personal=True),
    Part("board", BoardPartSchema, _board, "live", ("organizer", "public")),
)
