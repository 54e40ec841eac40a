"""Storing a change of a team's players."""

from collections.abc import Sequence

from upcard_engine import Fault
from upcard_engine.event.change import Change
from upcard_engine.event.league.facts import MembershipRecord
from upcard_engine.event.rounds import round_in_sentence
from upcard_engine.results.lineups import clash
from upcard_engine.results.memberships import Membership, succeed
from upcard_engine.wording import tag


def hand_over(change: Change, team_id: str, members: Sequence[str], from_round: int) -> set[str]:
    """Gives the leavers who are on the card of a playoff game that they are no longer named for."""
    live, were = change.before.live, change.setup.members(team_id)
    every, uncovered = live.facts.memberships, set()
    leavers = [each for each in were if each not in members]
    for out, person in zip(leavers, (each for each in members if each not in were), strict=True):
        leaving = next(m for m in every if (m.team, m.person, m.last) == (team_id, out, None))
        coming = Membership(team_id, person, max(from_round, leaving.first))
        _check_free(change, coming, every)
        every = succeed(every, leaving, person, from_round)
        before = (
            change.setup.details.rounds
            if coming.first == live.facts.unranked_from
            else coming.first - 1
        )
        when = (
            "from the start"
            if coming.first == 1
            else f"after {round_in_sentence(change.setup, before)}"
        )
        change.log(f"Put {tag(person)} on {tag(team_id)} in place of {tag(out)}, {when}.")
        cards = (card for entry in live.entries.values() for card in entry.verdict.cards)
        rounds = (c.round for c in cards if c.has_play and c.players.get(out) == team_id)
        if any(coming.covers(number) and not live.facts.is_ranked(number) for number in rounds):
            uncovered.add(out)
    change.remove(*(each for each in change.setup.all(MembershipRecord) if each.team_id == team_id))
    change.put(
        *(
            MembershipRecord(
                team_id=team_id,
                position=position,
                person_id=each.person,
                first_round=each.first,
                last_round=each.last,
            )
            for position, each in enumerate(m for m in every if m.team == team_id)
        )
    )
    return uncovered


def _check_free(change: Change, coming: Membership, every: Sequence[Membership]) -> None:
    names, live = change.setup.names, change.before.live
    for other in every:
        if other.person == coming.person and (number := clash(live, coming, other)):
            raise Fault(
                "on_a_team",
                f"{names[other.person]} is on {names[other.team]} "
                f"in {round_in_sentence(change.setup, number)}. "
                "Choose a later week for the change.",
            )
