"""The three pages of statistics: an event, a person and the club's table. None holds money."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import asdict
from typing import Any

from sqlalchemy import and_, case, func, select, update

from upcard_api.clock import date_of
from upcard_api.models.base import db
from upcard_api.models.club import ClubRow, PersonRow
from upcard_api.models.event import EntrantRow, EventRow
from upcard_api.models.stats import StatsSetting, Summary, SummaryLine
from upcard_api.store.cache import peek
from upcard_api.store.summaries import catch_up
from upcard_api.web.errors import Refusal
from upcard_engine.event.bodies import Json
from upcard_engine.event.derived import derived
from upcard_engine.event.event import Results
from upcard_engine.event.format import kinds_where
from upcard_engine.event.on_record import review_on_record
from upcard_engine.event.showings import people_at
from upcard_engine.results.highlights import highlights, race
from upcard_engine.results.stats import FIGURES, Games, best_partners, games_played

BEST_PARTNERS = 5

IN_ORDER = (Summary.date, EventRow.starts, EventRow.created_at, EventRow.id)


def is_public(club_id: str) -> bool:
    ours = select(StatsSetting.public).where(StatsSetting.club_id == club_id)
    return bool(db.session.scalar(ours))


def set_public(club_id: str, public: bool) -> None:
    # The club's row is the lock, so that two taps at once make one setting.
    db.session.execute(update(ClubRow).where(ClubRow.id == club_id).values(name=ClubRow.name))
    db.session.merge(StatsSetting(club_id=club_id, public=public))
    db.session.commit()


def event_page(club_id: str, event_id: str) -> Json:
    ours = db.session.scalar(select(EventRow.club_id).where(EventRow.id == event_id)) == club_id
    event = peek(event_id).event if ours else None
    if event is None:
        raise Refusal(404, "no_event", "The club has no such event.")
    return _event_page(event.results)


@derived
def _event_page(results: Results) -> Json:
    setup, review, people = results.setup, review_on_record(results), people_at(results)
    run, games = race(review), games_played(review)

    def named(key: str) -> Json:
        return {"id": key, "name": setup.names.get(key, "Someone")}

    return {
        "id": setup.details.id,
        "kind": setup.details.kind,
        "name": setup.details.name,
        "date": date_of(setup),
        "games": len(games),
        "totals_only": sum(not (each.card and each.card.hands) for each in games),
        "rounds": run.rounds,
        "race": [
            named(entrant) | {"places": places, "points": run.points[entrant]}
            for entrant, places in run.places.items()
        ],
        "highlights": [
            asdict(each) | {"who": sorted(named(key)["name"] for key in each.who)}
            for each in highlights(review, run, people)
        ],
        "people": [
            named(person) | {"figures": asdict(showing.figures)}
            for person, showing in people.items()
        ],
    }


def person_page(club_id: str, person_id: str) -> Json:
    person = db.session.get(PersonRow, person_id)
    if person is None or person.club_id != club_id:
        raise Refusal(404, "no_person", "The club has no such player.")
    person_id = person.merged_into or person.id
    pending, names = catch_up(club_id), names_in(club_id)
    rows = db.session.execute(
        select(
            *SummaryLine.__table__.columns,
            *(EventRow.name, EventRow.kind, Summary.date, Summary.entrants, Summary.over),
        )
        .select_from(SummaryLine)
        .join(EventRow)
        .join(Summary)
        .where(SummaryLine.person_id == person_id)
        .order_by(*IN_ORDER)
    ).all()
    teams = _team_names({row.event_id for row in rows if row.teams}, names)
    partners: defaultdict[str, Games] = defaultdict(Games)
    for row in rows:
        for partner, games in row.partners.items():
            partners[partner].add(*games)
    return {
        "id": person_id,
        "name": names[person_id],
        "pending": pending,
        "figures": {name: sum(getattr(row, name) for row in rows) for name in FIGURES},
        "finishes": [_finish(row, teams) for row in rows],
        "partners": [
            {"id": key, "name": names.get(key, "Someone"), **asdict(partners[key])}
            for key in best_partners(partners)[:BEST_PARTNERS]
        ],
    }


def _finish(row: Any, teams: dict[tuple[str, str], str]) -> Json:
    columns = ("name", "kind", "date", "entrants", "over", "place", "shared", "games", "points")
    return {name: getattr(row, name) for name in columns} | {
        "id": row.event_id,
        "teams": [teams.get((row.event_id, team), "a team") for team in row.teams],
        "weeks": [dict(zip(("week", "games", "points"), each, strict=True)) for each in row.weeks],
    }


def club_table(club_id: str, first: str, last: str) -> Json:
    """Over the nights from one date to another, both included."""
    pending, names = catch_up(club_id), names_in(club_id)
    events = db.session.execute(
        select(EventRow.id, EventRow.name, EventRow.kind, Summary.date)
        .join(Summary)
        .where(EventRow.club_id == club_id, Summary.entrants > 0)
        .order_by(*IN_ORDER)
    ).all()
    rows = db.session.execute(
        select(
            SummaryLine.person_id,
            func.count().label("nights"),
            func.count(case((and_(Summary.over, SummaryLine.place == 1), 1))).label("wins"),
            *(func.sum(getattr(SummaryLine, name)).label(name) for name in ("total", *FIGURES)),
        )
        .select_from(SummaryLine)
        .join(EventRow)
        .join(Summary)
        .where(
            EventRow.club_id == club_id,
            EventRow.kind.in_(kinds_where(lambda each: not each.pairs)),
            Summary.date.between(first, last),
        )
        .group_by(SummaryLine.person_id)
        .order_by(func.sum(SummaryLine.total).desc(), SummaryLine.person_id)
    ).all()
    return {
        "club": db.session.get_one(ClubRow, club_id).name,
        "pending": pending,
        "events": [row._asdict() for row in events],
        "lines": [
            {
                "id": row.person_id,
                "name": names.get(row.person_id, "Someone"),
                **{name: int(getattr(row, name)) for name in ("nights", "wins", "total")},
                "figures": {name: int(getattr(row, name)) for name in FIGURES},
            }
            for row in rows
        ],
    }


def names_in(club_id: str) -> dict[str, str]:
    """Read afresh for every page, so that a changed or erased name follows at once."""
    people = db.session.execute(
        select(PersonRow.id, PersonRow.name).where(PersonRow.club_id == club_id)
    )
    return {person.id: person.name for person in people}


def _team_names(event_ids: Collection[str], names: dict[str, str]) -> dict[tuple[str, str], str]:
    return {
        (team.event_id, team.id): team.team_name
        or " & ".join(names.get(member, "?") for member in team.members)
        for team in db.session.scalars(select(EntrantRow).where(EntrantRow.event_id.in_(event_ids)))
    }
