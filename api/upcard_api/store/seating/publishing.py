"""Publishing a change that was previewed."""

from upcard_api.errors import Refusal
from upcard_api.models.base import db
from upcard_api.models.event import Entrant
from upcard_api.store.change import Change, tag
from upcard_api.store.door import Door
from upcard_api.store.events import publish_plan
from upcard_api.store.seating.asked import Asked
from upcard_api.store.seating.proposal import propose
from upcard_api.store.seating.wishes import keep, seating_rows
from upcard_engine import Fault
from upcard_engine.seating import moves


def publish(change: Change, asked: Asked, token: str) -> None:
    """Works the change out again under the event's lock, and takes it only if it is the same."""
    setup = change.setup
    if any(row.token == token for row in setup.extra(seating_rows)):
        return
    stale = "A game has begun or the seating has changed since this preview."
    try:
        proposal = propose(change.before, asked)
    except (Fault, Refusal) as cause:
        raise Refusal(409, "stale_preview", f"{stale} {cause.message}") from None
    if proposal.token != token:
        raise Refusal(409, "stale_preview", f"{stale} Look at it again.")

    for player, status in proposal.statuses.items():
        entrant = db.session.get_one(Entrant, (change.event_id, player))
        entrant.status, entrant.left_unplayed = status, player in proposal.unplayed
    keep(change, proposal.wishes, token, tuple(asked.leave) if asked.is_only("leave") else ())
    words = list(asked.in_words())
    fate = "keeps the bye" if asked.keep_byes else "scores no bye"
    words += (f"{tag(bye.player)} {fate} in round {bye.round}." for bye in proposal.last_byes)
    if proposal.plan != setup.facts.plan:
        publish_plan(change, proposal.plan, proposal.first_round)
        moved = {move.entrant for move in moves(setup.facts.plan, proposal.plan)}
        words.append(
            f"New seating from round {proposal.first_round} for {len(moved)} of the players."
        )
    if words:
        change.log(" ".join(words))
    if asked.leaving:
        Door(change).fill()
