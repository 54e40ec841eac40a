"""Judging a scanned card on the desk's phone, while its player is still standing there."""

from upcard_api.web.bodies import CardSchema
from upcard_api.web.problems import read
from upcard_engine.event.change import apply
from upcard_engine.event.event import Event
from upcard_engine.event.play.intake import HandIn
from upcard_engine.faults import Fault

_CARD = CardSchema()


def why_refused(event: Event, card: object) -> str | None:
    try:
        (fault,) = apply(event, HandIn(scanned=[read(_CARD, card)])).answer
    except Fault as unreadable:
        return unreadable.message
    return fault.message if fault else None
