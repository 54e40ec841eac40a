"""A card or a ruling as a line in the history."""

from collections.abc import Iterable

from upcard_engine.event.event import Event
from upcard_engine.event.rounds import game_name
from upcard_engine.event.setup import Setup
from upcard_engine.game import Game, Score
from upcard_engine.results.review import entry_for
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


def _where(event: Event, game: Game) -> str:
    table = event.results.review.tables.get(game.key)
    return game_name(event.setup, game) + (f", table {table}" if table else "")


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


def card_line(event: Event, card: Card, earlier: Card | None) -> str | None:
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
    return f"{_where(event, game)}: {what}" if what else None


def ruling_line(event: Event, ruling: Ruling, reason: str, sent_with: Iterable[Ruling]) -> str:
    """`event` is from before the ruling. `sent_with` are those taken so far from its request."""
    game, entry = ruling.game, event.scores.entries.get(ruling.game.key)
    cards, rulings = entry.inputs if entry else ([], [])
    rulings = [*rulings, *(each for each in sent_with if each.game == game and each != ruling)]
    rules = event.setup.facts.rules_for(game.round)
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
    return f"{_where(event, game)}: {what}.{now}{was}{because(reason)}"


def card_history(setup: Setup, card: Card, earlier: Card | None) -> str | None:
    """Only what changes a result is history; every hand along the way is on the card."""
    game, was = card.game, earlier.tally.points if earlier and earlier.tally.finished else None
    if card.disputes and card.disputes != (earlier and earlier.disputes):
        return f"{game_name(setup, game)}: disputed {_sides(game, card.disputes)}."
    if not card.tally.finished:
        return (
            f"{game_name(setup, game)}: took back the score of {_sides(game, None)}."
            if was
            else None
        )
    if was == card.tally.points:
        return None
    verb = "corrected the score to" if was else "handed in"
    return f"{game_name(setup, game)}: {verb} {_sides(game, card.tally.points)}."


def ruling_history(setup: Setup, ruling: Ruling, reason: str) -> str:
    game = ruling.game
    loser = "each side" if ruling.both else tag(ruling.loser or "")
    what = {
        "score": f"ruled {_sides(game, ruling.points)}",
        "void": f"voided {_sides(game, None)}" + ", with its fines kept" * ruling.keeps_fines,
        "forfeit": f"ruled that {loser} forfeits {_sides(game, None)}",
        "reopen": f"withdrew the ruling on {_sides(game, None)}",
        "withdraw": f"withdrew the last ruling on {_sides(game, None)}",
    }[ruling.kind]
    return f"{game_name(setup, game)}: {what}." + (f" Reason: {reason}" if reason else "")
