"""A closing, for each entrant: place and prize, a fishbowl win, a correction or a reopening."""

from collections.abc import Iterator

from upcard_api.push.notes import ORGANIZERS, Kind, Note
from upcard_engine.event.bodies import digest
from upcard_engine.event.event import Event
from upcard_engine.event.money.closings import Closing, closings, latest_closing
from upcard_engine.event.money.ledger import ledger_of
from upcard_engine.event.money.preview import awaits_organizer
from upcard_engine.money.gifts import TITLES, WonGift
from upcard_engine.wording import dollars, ordinal

_REOPENED = "reopened"
"""The claim of a message that holds until the event is closed again."""


def _gifts(closing: Closing, entrant: str) -> list[WonGift]:
    return [gift for gift in closing.gifts if gift.entrant == entrant]


def _standing(closing: Closing, entrant: str) -> str:
    """Everything that the entrant is told, so that a closing which changes none of it is silent."""
    sentences = []
    if place := closing.place_of(entrant):
        verb = "tied for" if place.shared else "finished"
        sentences.append(f"You {verb} {ordinal(place.rank)} of {len(closing.lines)}.")
    prizes = [prize for prize in closing.prizes if prize.entrant == entrant]
    for prize in prizes:
        reason = {
            "last_place": " for last place",
            "most_loners": " for the most loners",
            "high_game": " for high game",
            "extra": f" from “{prize.name}”",
            "fishbowl": " from the fishbowl",
        }.get(prize.kind, "")
        sentences.append(f"You win {dollars(prize.cents)}{reason}.")
    for gift in _gifts(closing, entrant):
        sentences.append(f"{TITLES[gift.kind]}: you win “{gift.name}”.")
    return " ".join(sentences)


def _claim(closing: Closing, entrant: str) -> str:
    """A claim is never scrubbed, and a prize's name may hold that of someone to be erased."""
    named = any(each.name for each in closing.prizes if each.entrant == entrant)
    words = _standing(closing, entrant)
    return digest(words) if named or _gifts(closing, entrant) else words


def still_so(event: Event, entrant: str, claim: str) -> bool:
    closing = latest_closing(event.setup)
    if closing is None:
        return claim == _REOPENED
    return _claim(closing, event.setup.kept(entrant)) == claim


def _in_force(event: Event) -> str | None:
    closing = latest_closing(event.setup)
    return closing.id if closing else None


def notes(before: Event, after: Event) -> Iterator[Note]:
    if before.setup is after.setup or _in_force(before) == _in_force(after):
        return
    *earlier, closing = closings(after.setup)
    if closing.reopened:
        yield from _reopening_notes(after, closing)
    else:
        yield from _closing_notes(after, closing, earlier[-1] if earlier else None)


def _had(event: Event, entrant: str) -> str:
    cents = ledger_of(event.setup).handed_out.get(entrant)
    return f" The {dollars(cents)} that you were handed is on record." if cents else ""


def _reopening_notes(event: Event, closing: Closing) -> Iterator[Note]:
    title, cause = f"The {event.setup.details.kind} is open again", f"reopening:{closing.id}"
    for entrant in dict.fromkeys(line.entrant for line in closing.lines):
        cents = closing.winnings.get(entrant)
        won = dollars(cents) if cents else "prize" if _gifts(closing, entrant) else ""
        lost = f"and your {won} no longer stand" if won else "no longer stands"
        body = f"Your place {lost}. New results come when it closes.{_had(event, entrant)}"
        yield Note(entrant, "repaid", cause, "payout", title, body, claim=_REOPENED)


def _closing_notes(event: Event, closing: Closing, old: Closing | None) -> Iterator[Note]:
    # After a reopening everyone is waiting for a result, even one that comes out the same.
    old = None if old and old.reopened else old
    entrants = dict.fromkeys(line.entrant for each in (closing, old) if each for line in each.lines)
    for entrant in entrants:
        words, cents = _standing(closing, entrant), closing.winnings.get(entrant, 0)
        body = words if old else words + _had(event, entrant)
        if old is None and entrant in closing.drawn:
            title = "Your name came out of the fishbowl"
        elif old is None and not cents and _gifts(closing, entrant):
            title = "You won a prize"
        elif old is None:
            title = f"You won {dollars(cents)}" if cents else "The results are in"
        elif (was := old.winnings.get(entrant, 0)) != cents:
            title = "Your payout was corrected"
            body = f"It is now {dollars(cents)}, not {dollars(was)}. {words}".strip()
        elif words != _standing(old, entrant):
            title = "Your result was corrected"
        else:
            continue
        kind: Kind = "repaid" if old else "payout"
        claim = _claim(closing, entrant)
        yield Note(entrant, kind, f"closing:{closing.id}", "payout", title, body, claim=claim)


def late_notes(before: Event, after: Event) -> Iterator[Note]:
    """For organizers, who have put the desk away by the time a phone finds a signal."""
    by_a_card = before.setup is after.setup and len(before.rulings) == len(after.rulings)
    if not by_a_card or latest_closing(after.setup) is None:
        return
    if awaits_organizer(after.results) and not awaits_organizer(before.results):
        yield Note(
            ORGANIZERS,
            "late",
            f"late:{after.version}",
            "late",
            "A score came in after closing",
            "Places and prizes have not moved. See who would gain or lose.",
            "/desk/e/{event}/money",
        )
