"""Who played a game, and who plays for a team next. A later change of players alters neither."""

from collections.abc import Iterable, Mapping

from upcard_engine.results.memberships import Membership, members_in
from upcard_engine.results.review import Review
from upcard_engine.results.standings import Played


def players_of(played: Played, memberships: Iterable[Membership]) -> Mapping[str, str]:
    """Who finished a game, with their entrant: as on its card, or else that round's members."""
    if played.card:
        lineup = played.card.lineup
        return {person: lineup.entrant_of(person) for person in lineup.seats}
    memberships, game = tuple(memberships), played.game
    return {
        person: entrant
        for entrant in game.entrants
        for person in members_in(memberships, entrant, game.round) or (entrant,)
    }


def substitutes_in(played: Played, memberships: Iterable[Membership]) -> Mapping[str, str]:
    """Those who played any of a game for a team that they were not on in that round."""
    memberships, players = tuple(memberships), played.card.players if played.card else {}
    return {
        person: team
        for person, team in players.items()
        if person not in members_in(memberships, team, played.game.round)
    }


def last_rounds(review: Review) -> dict[str, int]:
    """The last round that each team has begun. A change of players holds after it, by default."""
    games = (entry.verdict.game for entry in review.entries.values() if entry.begun)
    return {team: g.round for g in sorted(games, key=lambda g: g.round) for team in g.entrants}


def seeing_out(review: Review, person: str) -> str | None:
    """The team that someone has a last round with, while they still have a game to play for it."""
    for each in review.facts.memberships:
        if each.person == person and each.last is not None:
            now = last_rounds(review).get(each.team, 0)
            due = (game.round for game in review.missing if each.team in game.entrants)
            if any(number >= now and each.covers(number) for number in due):
                return each.team
    return None


def clash(review: Review, one: Membership, other: Membership) -> int | None:
    """The first round for which one person could not hold both memberships.

    A team that joined late, or has left, makes no claim on the rounds in which it has no game.
    """
    if not one.overlaps(other):
        return None
    facts = review.facts
    games = [*(g for each in facts.plan for g in each.games), *(p.game for p in review.played)]
    ours, theirs = (
        {game.round for game in games if each.team in game.entrants and each.covers(game.round)}
        for each in (one, other)
    )
    gone = facts.struck | facts.withdrawn
    lasting = all(each.last is None and each.team not in gone for each in (one, other))
    anyway = max(one.first, other.first) if lasting or one.team == other.team else None
    return min(ours & theirs, default=anyway)
