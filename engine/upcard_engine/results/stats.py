"""What each person did, from the games that count. A result is a team's; these are a person's."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from fractions import Fraction

from upcard_engine.game import Lineup
from upcard_engine.results.lineups import players_of
from upcard_engine.results.memberships import Membership
from upcard_engine.results.review import Review
from upcard_engine.results.standings import Played
from upcard_engine.scoring.hand import Hand, who_played

EVEN_GAMES = 20
"""Added to every partnership's record, half of them won, before partners are compared."""


@dataclass
class Figures:
    """A bye, a forfeit and an adjustment are not play, so none of them is in here."""

    games: int = 0
    won: int = 0
    points: int = 0
    totals_only: int = 0
    """Games with no hand written down. They add to none of the figures below."""
    hands: int = 0
    calls: int = 0
    calls_made: int = 0
    marches: int = 0
    loners_tried: int = 0
    loners_made: int = 0
    """All five tricks alone, as in the standings."""
    euchres_given: int = 0
    euchres_taken: int = 0
    """Both are of the person's side, whoever called."""


FIGURES = tuple(each.name for each in fields(Figures))


@dataclass
class Games:
    """Some of a person's games: those with one partner, or those of one round."""

    games: int = 0
    won: int = 0
    points: int = 0

    def add(self, games: int, won: int, points: int) -> None:
        self.games += games
        self.won += won
        self.points += points


@dataclass
class Showing:
    """One person at one event."""

    figures: Figures = field(default_factory=Figures)
    partners: dict[str, Games] = field(default_factory=dict)
    rounds: dict[int, Games] = field(default_factory=dict)
    played_for: dict[str, int] = field(default_factory=dict)
    """Games by entrant. A substitute may have played for several teams."""


def counted_games(review: Review) -> list[Played]:
    """The games that count, less playoff games that the bracket has set aside or does not need."""
    due = {game.key for each in review.facts.plan for game in each.games}
    return [
        played
        for played in review.played
        if review.facts.is_ranked(played.game.round) or played.game.key in due
    ]


def games_played(review: Review) -> list[Played]:
    """The counted games, less forfeits."""
    return [played for played in counted_games(review) if not played.forfeited_by]


def showings(
    games: Iterable[Played],
    members: Mapping[str, Sequence[str]] | None = None,
    memberships: Iterable[Membership] = (),
) -> dict[str, Showing]:
    """By person. A game goes to those who finished it, and each hand to those who played it.

    `memberships` say who played where no card does. `members` is for teams that never changed.
    """
    always = (Membership(team, p) for team, people in (members or {}).items() for p in people)
    memberships = (*memberships, *always)
    found: defaultdict[str, Showing] = defaultdict(Showing)
    for played in games:
        card, winners, players = played.card, played.winners, players_of(played, memberships)
        for person, entrant in players.items():
            showing, side = found[person], played.game.side_of(entrant)
            won, points = int(entrant in winners), played.points[entrant]
            showing.figures.games += 1
            showing.figures.won += won
            showing.figures.points += points
            showing.figures.totals_only += not (card and card.hands)
            showing.played_for[entrant] = showing.played_for.get(entrant, 0) + 1
            showing.rounds.setdefault(played.game.round, Games()).add(1, won, points)
            for partner, theirs in players.items():
                if partner != person and theirs in side:
                    showing.partners.setdefault(partner, Games()).add(1, won, points)
        if card:
            for person, entrant in card.players.items():
                found[person].played_for.setdefault(entrant, 0)
            for hand in card.hands:
                _add_hand(found, card.lineup, hand)
    return dict(found)


def _add_hand(found: Mapping[str, Showing], lineup: Lineup, hand: Hand) -> None:
    if hand.result == "redeal":
        return
    makers = (hand.maker, lineup.partner_of(hand.maker)) if hand.maker else ()
    people = who_played(lineup, hand)
    for seat, person in people.items():
        figures = found[person].figures
        figures.hands += 1
        if hand.result == "euchred":
            figures.euchres_taken += seat in makers
            figures.euchres_given += seat not in makers
    if hand.maker is None:
        return
    figures = found[people[hand.maker]].figures
    # A defender's renege gives the makers the hand.
    made = hand.offender not in makers if hand.result == "renege" else hand.result != "euchred"
    figures.calls += 1
    figures.calls_made += made
    figures.marches += hand.result == "march"
    figures.loners_tried += hand.alone
    figures.loners_made += hand.alone and hand.result == "march"


def best_partners(partners: Mapping[str, Games]) -> list[str]:
    """By share of games won, drawn toward a half so that a few lucky games are not the best."""

    def merit(partner: str) -> tuple[Fraction, Fraction]:
        each = partners[partner]
        share = Fraction(each.won + EVEN_GAMES // 2, each.games + EVEN_GAMES)
        return share, Fraction(each.points, each.games)

    return sorted(sorted(partners), key=merit, reverse=True)
