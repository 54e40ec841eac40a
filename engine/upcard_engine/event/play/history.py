"""A card or a ruling as a line in the history."""

from upcard_engine.event.rounds import game_name
from upcard_engine.event.setup import Setup
from upcard_engine.game import Game, Score
from upcard_engine.results.rulings import Ruling
from upcard_engine.scoring.scorecard import Card
from upcard_engine.wording import tag


def _sides(game: Game, points: Score | None) -> str:
    names = [" & ".join(map(tag, side)) for side in game.sides]
    if points is None:
        return " against ".join(names)
    scores = ["/".join(dict.fromkeys(str(points[e]) for e in side)) for side in game.sides]
    return ", ".join(f"{name} {score}" for name, score in zip(names, scores, strict=True))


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
