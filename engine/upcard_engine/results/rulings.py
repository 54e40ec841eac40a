"""The organizer's word on a game, and which of a game's rulings stand."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

from upcard_engine.faults import Fault
from upcard_engine.game import Game, Score
from upcard_engine.scoring.totals import in_order

RulingKind = Literal["score", "void", "forfeit", "reopen", "withdraw"]


@dataclass(frozen=True)
class Ruling:
    """A ruling replaces those that it saw.

    `withdraw` strikes them out, so that the ruling before them stands again. `reopen` sets every
    earlier ruling aside, and leaves the game to its cards.
    """

    id: str
    game: Game
    kind: RulingKind
    points: Score | None = None
    loser: str | None = None
    """An entrant of the side that forfeits."""
    saw: frozenset[str] = frozenset()
    """The marks of the cards, and the ids of the rulings, that were before the organizer."""
    both: bool = False
    """The other side forfeits too, so the game is a loss for everyone in it."""
    keeps_fines: bool = False
    """The fines of this void game stay in the cup."""
    table: int = 0
    moves: str | None = None
    """This and `table` are as on a card."""

    def __post_init__(self) -> None:
        """A score need not be reachable, since the organizer may override, but it must be whole."""
        if self.kind == "score" and min(in_order(self.game, self.points or {})) < 0:
            raise Fault("impossible_totals", "A score cannot be less than 0.")
        if self.kind == "forfeit" and self.loser not in self.game.entrants:
            raise Fault("not_at_table", "A forfeit must name someone in the game.")

    @property
    def decides(self) -> bool:
        """False for one that only takes other rulings back."""
        return self.kind not in ("reopen", "withdraw")

    @property
    def forfeited_by(self) -> str | None:
        return self.loser if self.kind == "forfeit" else None

    @property
    def forfeiting(self) -> tuple[str, ...]:
        """Every entrant who loses by this ruling's forfeit."""
        if self.forfeited_by is None:
            return ()
        return self.game.entrants if self.both else self.game.side_of(self.forfeited_by)

    @property
    def effect(self) -> object:
        """Equal for two rulings that say the same of the result."""
        return self.kind, self.points if self.kind == "score" else None, self.forfeiting


def standing_rulings(rulings: Iterable[Ruling]) -> tuple[Ruling, ...]:
    """Those neither withdrawn nor replaced, in one order however they arrived."""
    every = {ruling.id: ruling for ruling in rulings}
    struck = _struck(every.values())
    live = [every[key] for key in sorted(every) if key not in struck]
    replaced = {key for ruling in live for key in _replaced_by(ruling, every, struck)}
    return tuple(ruling for ruling in live if ruling.id not in replaced)


def withdrawn_rulings(rulings: Collection[Ruling]) -> tuple[Ruling, ...]:
    """Those that the organizer could put back: one for each result that does not stand now."""
    struck = _struck(rulings)
    said = [ruling.effect for ruling in standing_rulings(rulings)]
    found = []
    for ruling in sorted(rulings, key=lambda ruling: ruling.id):
        if ruling.id in struck and ruling.decides and ruling.effect not in said:
            said.append(ruling.effect)
            found.append(ruling)
    return tuple(found)


def _struck(rulings: Iterable[Ruling]) -> set[str]:
    withdrawals = (ruling for ruling in rulings if ruling.kind == "withdraw")
    return {key for ruling in withdrawals for key in (ruling.id, *ruling.saw)}


def _replaced_by(ruling: Ruling, every: Mapping[str, Ruling], struck: set[str]) -> set[str]:
    """A second desk may replace a ruling that the first withdrew, and so all that lay under it."""
    found, waiting = {ruling.id}, list(ruling.saw)
    while waiting:
        key = waiting.pop()
        if key in every and key not in found:
            found.add(key)
            waiting += every[key].saw if key in struck else ()
    return found - {ruling.id}
