"""Finding a night that was imported before, whatever form of file it came in."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from sqlalchemy import func, select

from upcard_api.models.base import db
from upcard_api.models.club import PersonRow
from upcard_api.models.event import EventRow
from upcard_api.models.imports import ImportedNight
from upcard_api.models.play import CardRow, PlanRow, RulingRow
from upcard_api.models.tally import PlayerCardRow
from upcard_engine import LEGION, Card, Ruling
from upcard_engine.event.bodies import digest, read_card, read_ruling
from upcard_engine.results.own_cards import OwnCard

Evenings = Mapping[str, str]
"""By player, a digest of what was written down in their games. It holds no name and no rules."""


def evenings(
    cards: Iterable[Card], rulings: Iterable[Ruling], own: Iterable[OwnCard] = ()
) -> Evenings:
    games: defaultdict[str, list[str]] = defaultdict(list)
    for card in cards:
        for player in card.lineup.seats:
            hands = [[hand.result, hand.alone, hand.maker == player] for hand in card.hands]
            typed = [
                score and score[player] for score in (card.totals, card.start and card.start.points)
            ]
            games[player].append(digest([card.round, card.number, hands, typed]))
    # A game that was left unplayed is stored as void, so neither tells two sheets apart.
    for ruling in (each for each in rulings if each.kind != "void"):
        game = ruling.game
        for player in game.entrants:
            outcome = [ruling.points and ruling.points[player], player in ruling.forfeiting]
            games[player].append(digest([game.round, game.number, ruling.kind, outcome]))
    for each in own:
        games[each.entrant].append(digest([list(each.points), each.total]))
    return {player: digest(sorted(written)) for player, written in games.items()}


def games_hash(found: Evenings) -> str:
    return digest(sorted(found.values()))


def same_games(club_id: str, found: Evenings, ids: Mapping[str, str]) -> EventRow | None:
    """The night with these games and mostly these people. `ids` is by name, for those known.

    A few may differ, since a name can be changed in the club or respelled in the file.
    """
    wanted = games_hash(found)
    unknown = ImportedNight.games_hash.is_(None)
    for night, event in db.session.execute(
        select(ImportedNight, EventRow)
        .join(EventRow)
        .where(EventRow.club_id == club_id, unknown | (ImportedNight.games_hash == wanted))
        .order_by(EventRow.starts, EventRow.id)
    ).all():
        stored = _as_imported(event.id)
        night.games_hash = games_hash(stored)
        if night.games_hash == wanted:
            people = db.session.scalars(select(PersonRow).where(PersonRow.id.in_(stored)))
            theirs = {(person.merged_into or person.id, stored[person.id]) for person in people}
            ours = {(ids.get(name), evening) for name, evening in found.items()}
            if 2 * len(theirs & ours) > len(found):
                return db.session.get_one(EventRow, event.id)
    return None


def _as_imported(event_id: str) -> Evenings:
    """Without later corrections. No card is added up here, so any rules will do."""
    first = select(func.min(PlanRow.version)).where(PlanRow.event_id == event_id).scalar_subquery()
    cards, rulings = (
        db.session.scalars(
            select(row.body).where(row.event_id == event_id, row.version == first)
        ).all()
        for row in (CardRow, RulingRow)
    )
    own = db.session.scalars(
        select(PlayerCardRow).where(
            PlayerCardRow.event_id == event_id, PlayerCardRow.version == first
        )
    )
    return evenings(
        (read_card(body, LEGION, "") for body in cards),
        map(read_ruling, rulings),
        (OwnCard(each.entrant_id, tuple(each.points), each.total) for each in own),
    )
