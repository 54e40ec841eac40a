"""A bracket, as the screens and the public pages draw it."""

from collections.abc import Sequence
from typing import Annotated, NotRequired, TypedDict

from upcard_engine.results.review import Review
from upcard_engine.stages.bracket import Bracket
from upcard_engine.stages.playoff_match import Match
from upcard_engine.stages.weeks import table_of


class BracketMatchView(TypedDict):
    teams: Sequence[str | None]
    table: int | None
    bye: bool
    wins: Sequence[int]
    winner: str | None
    pending: Annotated[
        Sequence[str] | None, "Other teams began it. The organizer says stand or replay."
    ]
    stood: bool
    over: NotRequired[Annotated[bool, "With no winner, nobody goes through."]]
    forfeit: NotRequired[Annotated[bool, "It was not won at the table."]]
    vacant: NotRequired[Annotated[Sequence[bool], "Nobody came through to it."]]
    left: NotRequired[Annotated[Sequence[str], "Who gave it up by leaving."]]


class BracketRoundView(TypedDict):
    number: int
    name: str
    matches: Sequence[BracketMatchView]


class BracketView(TypedDict):
    seeds: Sequence[str]
    rounds: Sequence[BracketRoundView]
    champion: str | None
    set_aside: Sequence[str]
    decided: NotRequired[Annotated[bool, "The final is over, champion or none."]]


def _match(review: Review, match: Match) -> BracketMatchView:
    return {
        "teams": match.teams,
        "table": table_of(review, match),
        "bye": match.bye,
        "wins": match.wins,
        "winner": match.winner,
        "pending": match.pending,
        "stood": match.stood,
        "over": match.over,
        "forfeit": match.forfeit,
        "vacant": match.vacant,
        "left": match.left,
    }


def bracket_view(review: Review, drawn: Bracket) -> BracketView:
    return {
        "seeds": drawn.seeds,
        "champion": drawn.champion,
        "decided": drawn.decided,
        "rounds": [
            {
                "number": number,
                "name": name,
                "matches": [_match(review, m) for m in matches],
            }
            for (number, name), matches in zip(drawn.names.items(), drawn.rounds, strict=True)
        ],
        "set_aside": [game.key for game in drawn.set_aside],
    }
