"""A bracket, as the screens and the public pages draw it."""

from collections.abc import Iterator, Sequence
from typing import Annotated, NotRequired, TypedDict

from upcard_engine.results.review import Review
from upcard_engine.stages.bracket import Bracket
from upcard_engine.stages.bracket_shape import Part, Slot, Source
from upcard_engine.stages.playoff_match import Match
from upcard_engine.stages.weeks import table_of

_TITLES: dict[Part, str] = {
    "main": "",
    "winners": "Winners' side",
    "losers": "Losers' side",
    "finals": "The final",
    "third_place": "For third place",
}
"""In the order in which they are drawn."""
_GAMES = {
    1: "one game",
    3: "the best of three games",
    5: "the best of five games",
    7: "the best of seven games",
}


class BracketNextView(TypedDict):
    match: int
    round: int
    table: int | None
    if_needed: Annotated[bool, "Only if the second of this match's teams wins it."]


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
    id: NotRequired[Annotated[int | None, "From 1, in an order of play. A bye has none."]]
    best_of: NotRequired[Annotated[int, "0 for a bye."]]
    sources: NotRequired[Annotated[Sequence[str], "For each side, such as `Loser of match 7`."]]
    winner_to: NotRequired[Annotated[BracketNextView | None, "Null if it plays no more."]]
    loser_to: NotRequired[Annotated[BracketNextView | None, "Null if it plays no more."]]
    follows: NotRequired[
        Annotated[Sequence[int], "The places, in its part's round before, that lead to it."]
    ]
    if_needed: NotRequired[
        Annotated[bool, "A second final. It is over with no teams once it is not needed."]
    ]
    held: NotRequired[Annotated[bool, "It has its teams, and waits for a stand or replay."]]
    remark: NotRequired[Annotated[str, "Its table, or what became of it."]]


class BracketRoundView(TypedDict):
    number: int
    name: str
    matches: Sequence[BracketMatchView]


class BracketPartView(TypedDict):
    title: Annotated[str, "Empty for the main part of single elimination."]
    rounds: Sequence[int]


class BracketView(TypedDict):
    seeds: Sequence[str]
    rounds: Sequence[BracketRoundView]
    champion: str | None
    set_aside: Sequence[str]
    decided: NotRequired[Annotated[bool, "The last match is over, champion or none."]]
    double: NotRequired[bool]
    parts: NotRequired[Annotated[Sequence[BracketPartView], "Rounds that lead to each other."]]
    summary: NotRequired[Annotated[str, "How it is played, in sentences."]]


def bracket_view(review: Review, drawn: Bracket) -> BracketView:
    matches = _Matches(review, drawn)
    return {
        "seeds": drawn.seeds,
        "champion": drawn.champion,
        "decided": drawn.decided,
        "rounds": [
            {"number": number, "name": name, "matches": matches.in_round(depth)}
            for depth, (number, name) in enumerate(drawn.names.items())
        ],
        "set_aside": [game.key for game in drawn.set_aside],
        "double": drawn.layout.double,
        "parts": list(_parts(drawn)),
        "summary": " ".join(_summary(drawn)),
    }


class _Matches:
    def __init__(self, review: Review, drawn: Bracket) -> None:
        self.review, self.drawn, self.shape = review, drawn, drawn.shape
        self.by_id = {
            slot.id: match
            for each, matches in zip(self.shape.rounds, drawn.rounds, strict=True)
            for slot, match in zip(each.slots, matches, strict=True)
        }

    def in_round(self, depth: int) -> list[BracketMatchView]:
        own = self.shape.rounds[depth]
        earlier = (each for each in reversed(self.shape.rounds[:depth]) if each.part == own.part)
        sent = [_winner(slot) for slot in next((each.slots for each in earlier), ())]
        return [
            self._match(slot, match, [at for at, side in enumerate(sent) if side in slot.sides])
            for slot, match in zip(own.slots, self.drawn.rounds[depth], strict=True)
        ]

    def _match(self, slot: Slot, match: Match, follows: list[int]) -> BracketMatchView:
        table = table_of(self.review, match)
        ways = [self._next(_winner(slot)), self._next(Source("loser", slot.id))]
        winner_to, loser_to = ways[::-1] if slot.id in self.drawn.swapped else ways
        return {
            "teams": match.teams,
            "table": table,
            "bye": match.bye,
            "wins": match.wins,
            "winner": match.winner,
            "pending": match.pending,
            "stood": match.stood,
            "over": match.over,
            "forfeit": match.forfeit,
            "vacant": match.vacant,
            "left": match.left,
            "id": slot.id or None,
            "best_of": match.best_of,
            "sources": [side.words for side in slot.sides],
            "winner_to": winner_to,
            "loser_to": loser_to,
            "follows": follows,
            "if_needed": slot.if_needed,
            "held": match.held,
            "remark": _remark(slot, match, table),
        }

    def _next(self, side: Source) -> BracketNextView | None:
        slot = self.shape.leads_to.get(side)
        if slot is None:
            return None
        match = self.by_id[slot.id]
        in_doubt = slot.if_needed and not any(match.teams)
        if in_doubt and match.over:
            return None
        table = table_of(self.review, match)
        return {"match": slot.id, "round": match.round, "table": table, "if_needed": in_doubt}


def _winner(slot: Slot) -> Source:
    """A team with a bye goes on as its seed."""
    return Source("winner", slot.id) if slot.id else slot.sides[0]


def _remark(slot: Slot, match: Match, table: int | None) -> str:
    remarks = (
        (match.bye, "Bye"),
        (slot.if_needed and not any(match.teams), "Not needed" if match.over else "If needed"),
        (match.pending or match.held, "With the organizer"),
        (match.over and not match.winner, "No winner"),
        (match.forfeit, "Forfeit"),
        (match.left or any(match.vacant), ""),
        (match.stood, "Stands as played"),
        (match.winner, ""),
    )
    return next((words for holds, words in remarks if holds), f"Table {table}")


def _parts(drawn: Bracket) -> Iterator[BracketPartView]:
    rounds = dict(zip(drawn.names, drawn.shape.rounds, strict=True))
    if drawn.final.over:
        # A second final that was not needed is not drawn.
        rounds = {number: each for number, each in rounds.items() if number <= drawn.final.round}
    for part, title in _TITLES.items():
        if numbers := [number for number, each in rounds.items() if each.part == part]:
            yield {"title": title, "rounds": numbers}


def _summary(drawn: Bracket) -> Iterator[str]:
    usual, final = max(match.best_of for match in drawn.rounds[0]), drawn.final.best_of
    second_final = drawn.shape.matches[-1].if_needed
    yield f"{'Double' if drawn.layout.double else 'Single'} elimination."
    if usual == final:
        yield f"Each match is {_GAMES[usual]}."
    else:
        yield f"The final is {_GAMES[final]}, and each other match is {_GAMES[usual]}."
    if drawn.layout.double:
        yield "A team that loses once moves to the losers' side."
        yield (
            "If the unbeaten team loses the final, there is a second final."
            if second_final
            else "Whoever wins the final is the champion."
        )
