"""What one player owes the cup."""

from collections.abc import Mapping, Sequence
from typing import Annotated, NotRequired, TypedDict

from upcard_engine.event.event import Event
from upcard_engine.event.money.closings import is_imported
from upcard_engine.event.money.till import cup_of, has_fines


class DuesPart(TypedDict):
    fines: Mapping[str, Annotated[int, "By game, once it is over."]]
    incomplete: NotRequired[Annotated[Sequence[str], "Their games with hands that no card lists."]]


def dues_part(event: Event, person: str) -> DuesPart | None:
    if not has_fines(event.setup) or is_imported(event.setup):
        return None
    entries, cup = event.results.review.entries, cup_of(event.results)
    entrant = event.setup.entrant_of(person)

    def played_in(key: str) -> bool:
        verdict = entries[key].verdict
        account = verdict.account
        return person in account.players if account else entrant in verdict.game.entrants

    return {
        "fines": {key: fines.get(person, 0) for key, fines in cup.fines.items() if played_in(key)},
        "incomplete": [key for key in cup.incomplete if played_in(key)],
    }
