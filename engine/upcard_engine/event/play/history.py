"""A card or a ruling as a line in the history."""

from collections.abc import Iterable

from upcard_engine.event.rounds import game_name
from upcard_engine.event.setup import Setup
from upcard_engine.game import Game, Score
from upcard_engine.results.review import Entry, entry_for
from upcard_engine.results.rulings import Ruling
from upcard_engine.results.verdict import Verdict
from upcard_engine.scoring.scorecard import Card
from upcard_engine.wording import because, formerly, tag


def _figures(game: Game, points: Score) -> list[str]:
    return ["/".join(dict.fromkeys(str(points[e]) for e in side)) for side in game.sides]


def _sides(game: Game, points: Score | None = None) -> str:
    names = [" & ".join(map(tag, side)) for side in game.sides]
    if points is None:
        return " against ".join(names)
    return ", ".join(map(" ".join, zip(names, _figures(game, points), strict=True)))


def _score(game: Game, points: Score) -> str:
    """In the order in which `_sides` names them."""
    return " to ".join(_figures(game, points))


def _where(setup: Setup, game: Game) -> str:
    rounds = (each for each in setup.facts.plan if each.number == game.round)
    fixtures = (pair for each in rounds for pair in zip(each.games, each.fixtures, strict=True))
    table = next((fixture.table for planned, fixture in fixtures if planned == game), None)
    known = table and setup.format.first.is_published(game.round)
    return game_name(setup, game) + (f", table {table}" if known else "")


def _result(verdict: Verdict) -> str:
    game, ruling = verdict.game, verdict.ruling
    if verdict.status == "conflict":
        claims = [card.tally.points for card in verdict.answers.cards if card.tally.finished]
        claims = [each.points for each in verdict.rulings if each.points] or claims
        scores = " or ".join(dict.fromkeys(_score(game, points) for points in claims))
        return f"in dispute, at {scores}" if scores else "in dispute"
    if ruling and ruling.kind == "forfeit":
        return f"a forfeit by {_forfeiting(ruling)}"
    if verdict.points is None:
        return "void" if ruling else "no score"
    return _score(game, verdict.points)


def _forfeiting(ruling: Ruling) -> str:
    return "each side" if ruling.both else tag(ruling.loser or "")


def card_history(setup: Setup, card: Card, earlier: Card | None) -> str | None:
    """Only what changes a result is history; every hand along the way is on the card."""
    game, old = card.game, earlier.tally.points if earlier and earlier.tally.finished else None
    was = formerly(_score(game, old)) if old and earlier and earlier.game == game else ""
    if card.disputes and card.disputes != (earlier and earlier.disputes):
        what = f"disputed {_sides(game, card.disputes)}."
    elif not card.tally.finished:
        what = f"took back the score of {_sides(game)}.{was}" if old else ""
    elif old == card.tally.points:
        what = ""
    else:
        verb = "corrected the score to" if old else "handed in"
        what = f"{verb} {_sides(game, card.tally.points)}.{was}"
    return f"{_where(setup, game)}: {what}" if what else None


def ruling_history(
    setup: Setup,
    ruling: Ruling,
    reason: str,
    before: Entry | None = None,
    sent_with: Iterable[Ruling] = (),
) -> str:
    """`before` is the game until now. `sent_with` are the earlier rulings of this request."""
    game = ruling.game
    cards, rulings = before.inputs if before else ([], [])
    rulings = [*rulings, *(each for each in sent_with if each.game == game and each != ruling)]
    rules = setup.facts.rules_for(game.round)
    old = entry_for(game, rules, cards, rulings).verdict
    new = entry_for(game, rules, cards, [*rulings, ruling]).verdict
    # A score from paper overrules nobody. It is a ruling only beside a player's finished card.
    contested = old.status == "conflict" or any(card.tally.finished for card in cards)
    verb = "ruled" if contested else "corrected the score to" if old.points else "entered"
    what = {
        "score": f"{verb} {_sides(game, ruling.points)}",
        "void": f"voided {_sides(game)}" + ", with its fines kept" * ruling.keeps_fines,
        "forfeit": f"ruled that {_forfeiting(ruling)} forfeits {_sides(game)}",
        "reopen": f"withdrew the ruling on {_sides(game)}",
        "withdraw": f"withdrew the last ruling on {_sides(game)}",
    }[ruling.kind]
    now = "" if ruling.decides and new.status != "conflict" else f" Now: {_result(new)}."
    replaced = old.status != "playing" and _result(old) != _result(new)
    was = formerly(_result(old)) if replaced else ""
    return f"{_where(setup, game)}: {what}.{now}{was}{because(reason)}"
