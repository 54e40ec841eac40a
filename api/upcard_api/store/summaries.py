"""Each event's statistics, counted once and stored, so that a club's pages load no cards."""

from collections import defaultdict
from dataclasses import asdict, astuple, replace
from datetime import datetime
from zoneinfo import ZoneInfo

from sqlalchemy import delete, insert, or_, select, update

from upcard_api.models.base import db
from upcard_api.models.club import Person
from upcard_api.models.event import Event
from upcard_api.models.stats import Summary, SummaryLine
from upcard_api.store.change import Change, changed, touched
from upcard_api.store.closing import latest_closing
from upcard_api.store.formats import Json
from upcard_api.store.on_record import lines_on_record, review_on_record
from upcard_api.store.season import bracket_of, final_lines, memberships_of
from upcard_api.store.setup import Setup
from upcard_api.store.state import Results, State, advance, cached
from upcard_engine.results.standings import Line
from upcard_engine.results.stats import Showing, games_played, showings

FORMAT = 2
"""Raise it when a figure changes its meaning, and every event is counted again."""
EVENTS_A_REQUEST = 20


def peek(event_id: str) -> State | None:
    """An event as committed, read without pushing a live event out of the cache."""
    head = select(Event.setup_tag, Event.version).where(Event.id == event_id)
    while found := db.session.execute(head).first():
        state = advance(cached(event_id), event_id, *found)
        if db.session.scalar(head) == state.setup_tag:
            return state
    return None


def people_at(results: Results) -> dict[str, Showing]:
    games = games_played(review_on_record(results))
    return showings(games, memberships=memberships_of(results.setup))


def date_of(setup: Setup) -> str:
    made = datetime.fromtimestamp(setup.event.created_at / 1000, ZoneInfo(setup.club.time_zone))
    return setup.event.starts[:10] or made.date().isoformat()


def catch_up(club_id: str) -> int:
    """Count the newest events whose summaries are out of date. Gives how many still are."""
    merged = select(Person.id).where(Person.club_id == club_id, Person.merged_into.is_not(None))
    under_old_ids = select(SummaryLine.event_id).where(SummaryLine.person_id.in_(merged))
    stale = db.session.scalars(
        select(Event.id)
        .outerjoin(Summary)
        .where(
            Event.club_id == club_id,
            or_(
                Summary.version.is_distinct_from(Event.version),
                Summary.format != FORMAT,
                Event.id.in_(under_old_ids),
            ),
        )
        .order_by(Event.created_at.desc(), Event.id)
    ).all()
    for event_id in stale[:EVENTS_A_REQUEST]:
        if state := peek(event_id):
            lines = _lines(state)
            # Writers of one summary take turns by the event's own lock.
            lock = update(Event).where(Event.id == event_id).values(version=Event.version)
            if db.session.connection().execute(lock).rowcount:
                _store(state, lines)
            db.session.commit()
    return len(stale[EVENTS_A_REQUEST:])


@changed.connect
def _count_at_closing(made: Change) -> None:
    if made.setup_changed and made.after.setup.event.closed_at:
        _store(made.after, _lines(made.after))


@touched.connect
def _keep_up_with_versions(club_id: str) -> None:
    """A new name changes no figure. A merge does, and `catch_up` finds those events by itself."""
    ours = select(Event.id).where(Event.club_id == club_id)
    db.session.connection().execute(
        update(Summary).where(Summary.event_id.in_(ours)).values(version=Summary.version + 1)
    )


def _store(state: State, lines: list[Json]) -> None:
    event, review, connection = state.setup.event, state.results.review, db.session.connection()
    drawn = bracket_of(state.results)
    # A season that has played its weeks may still have playoffs to come.
    played_out = bool(drawn and drawn.decided) if event.kind == "season" else not review.missing
    for model in (Summary, SummaryLine):
        connection.execute(delete(model).where(model.event_id == event.id))
    summary = {
        "event_id": event.id,
        "version": state.version,
        "format": FORMAT,
        "date": date_of(state.setup),
        "entrants": len(_places(state.results)) if lines else 0,
        "over": bool(event.closed_at) or (played_out and not review.flags),
    }
    connection.execute(insert(Summary), summary)
    if lines:
        connection.execute(insert(SummaryLine), lines)


def _places(results: Results) -> dict[str, Line]:
    """By entrant. Someone closed on as two entries, and merged since, has the better place."""
    places: dict[str, Line] = {}
    for line in lines_on_record(results) if latest_closing(results.setup) else final_lines(results):
        first = places.get(line.entrant)
        places[line.entrant] = replace(first, points=first.points + line.points) if first else line
    return places


def _lines(state: State) -> list[Json]:
    setup, season = state.setup, state.setup.event.kind == "season"
    if not review_on_record(state.results).played:
        return []
    ranked = _places(state.results)
    people = defaultdict(Showing, state.results.extra(people_at))
    # Someone who changed teams has the place of the last one.
    entrant_of = {each.person: each.team for each in memberships_of(setup)}
    entrant_of |= {p: setup.entrant_of(p) or e for e in setup.entrants for p in setup.members(e)}
    members = {person for person, entrant in entrant_of.items() if entrant in ranked}
    lines = []
    # A card that a merge would turn into nonsense keeps the old id, which is nobody now.
    for person in sorted((members | people.keys()) - setup.aliases.keys()):
        showing, line = people[person], ranked.get(entrant_of.get(person, ""))
        if not (season or showing.figures.games or (line and line.points)):
            continue
        own = dict.fromkeys(each.team for each in memberships_of(setup) if each.person == person)
        teams = [team for team in own if team in ranked] if line else sorted(showing.played_for)
        weeks = [[n, each.games, each.points] for n, each in sorted(showing.rounds.items())]
        lines.append(
            asdict(showing.figures)
            | {
                "event_id": setup.event.id,
                "person_id": person,
                "teams": teams if season else [],
                "place": line.rank if line else None,
                "shared": bool(line and line.shared),
                "total": line.points if line and not season else showing.figures.points,
                "partners": {key: list(astuple(each)) for key, each in showing.partners.items()},
                "weeks": weeks if season else [],
            }
        )
    return lines
