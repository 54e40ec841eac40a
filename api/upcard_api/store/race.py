"""A series' races: their settings, and their results from the nights' stored summaries.

`SeriesRow.race` holds `races`, oldest first, and `nights`: by event id, whether a night counts,
where the organizer has said so. It is None while the series keeps no race.
"""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Annotated, Any

from sqlalchemy import select

from upcard_api.auth.access import Viewer
from upcard_api.clock import wall_clock
from upcard_api.models.base import db
from upcard_api.models.club import ClubRow
from upcard_api.models.event import EventRow
from upcard_api.models.series import SeriesRow
from upcard_api.models.stats import Summary, SummaryLine
from upcard_api.store.cache import event_for
from upcard_api.store.series import series_of
from upcard_api.store.stats import IN_ORDER, is_public, names_in
from upcard_api.store.summaries import catch_up
from upcard_api.store.transaction import Transaction
from upcard_api.web.errors import Refusal
from upcard_engine.event.bodies import Json
from upcard_engine.event.format import kinds_where
from upcard_engine.race import Night, Race, RaceResult, RaceScoring, race_on, result_of, with_race

NO_RACE = "No season race is kept here."


@dataclass(frozen=True)
class RaceNamed:
    first: str
    title: str


@dataclass(frozen=True)
class RaceShown:
    settings: Race
    title: str
    rule: str
    prizes: Annotated[str, "A sentence, or empty."]
    result: RaceResult
    names: dict[str, str]


@dataclass(frozen=True)
class RacePage:
    in_series: bool
    races: Annotated[Sequence[RaceNamed], "Newest first."] = ()
    shown: RaceShown | None = None
    pending: Annotated[int, "Events not yet added up. Ask again until it is 0."] = 0


@dataclass(frozen=True)
class RaceNight:
    """One of the club's nights that has scores, between a race's dates."""

    id: str
    name: str
    date: str
    over: bool
    counts: bool
    undecided: Annotated[bool, "It is in no series, and nobody has said whether it counts."]


def race_from(settings: Json) -> Race:
    scoring, prizes = RaceScoring(**settings["scoring"]), tuple(settings["prizes_cents"])
    return Race(str(settings["first"]), str(settings["last"]), scoring, prizes)


def _races(series: SeriesRow) -> list[Race]:
    return [race_from(each) for each in series.race["races"]] if series.race else []


def _choices(series: SeriesRow) -> dict[str, bool]:
    return dict(series.race["nights"]) if series.race else {}


def _today(series: SeriesRow) -> str:
    zone = db.session.get_one(ClubRow, series.club_id).time_zone
    return wall_clock(zone).date().isoformat()


def _is_night_of(series: SeriesRow) -> tuple[Any, ...]:
    singles = kinds_where(lambda each: not (each.weekly or each.pairs))
    return EventRow.club_id == series.club_id, EventRow.kind.in_(singles)


def _nights_in(series: SeriesRow, race: Race) -> list[RaceNight]:
    choices = _choices(series)
    rows = db.session.execute(
        select(EventRow.id, EventRow.name, EventRow.series_id, Summary.date, Summary.over)
        .join(Summary)
        .where(*_is_night_of(series), Summary.entrants > 0)
        .where(Summary.date.between(race.first, race.last))
        .order_by(*IN_ORDER)
    )
    return [
        RaceNight(
            row.id,
            row.name,
            row.date,
            row.over,
            counts=choices.get(row.id, row.series_id == series.id),
            undecided=row.series_id is None and row.id not in choices,
        )
        for row in rows
    ]


def race_page(viewer: Viewer, day: str = "") -> RacePage:
    """The race of the event's series on that day, or else today.

    Places are results, which everyone sees. A player's nights are statistics, and may be private.
    """
    series = series_of(viewer.event_id)
    if series is None:
        return RacePage(in_series=False)
    races, today = _races(series), _today(series)
    if (race := race_on(races, day or today)) is None:
        return RacePage(in_series=True)
    pending = catch_up(series.club_id)
    counting = [night for night in _nights_in(series, race) if night.counts]
    points: defaultdict[str, dict[str, int]] = defaultdict(dict)
    lines = select(SummaryLine.event_id, SummaryLine.person_id, SummaryLine.total)
    for row in db.session.execute(lines.where(SummaryLine.event_id.in_(n.id for n in counting))):
        points[row.event_id][row.person_id] = row.total
    result = result_of(race, (Night(n.date, points[n.id], n.over) for n in counting), today)
    everyone = names_in(series.club_id)
    names = {line.person: everyone.get(line.person, "Someone") for line in result.lines}
    # Nobody is named the winner while nights are still being added up.
    result = replace(result, over=result.over and not pending)
    if not (viewer.organizer or is_public(series.club_id)):
        own = [event_for(viewer).setup.kept(viewer.claim.person_id)] if viewer.claim else []
        result = result.with_nights_of(own)
    shown = RaceShown(race, race.title, race.scoring.sentence, race.prizes_sentence, result, names)
    return RacePage(True, [RaceNamed(r.first, r.title) for r in reversed(races)], shown, pending)


def race_nights(event_id: str, day: str = "") -> list[RaceNight]:
    series = series_of(event_id)
    if series is None or (race := race_on(_races(series), day or _today(series))) is None:
        return []
    catch_up(series.club_id)
    return _nights_in(series, race)


def _to_change(event_id: str) -> SeriesRow:
    if series := series_of(event_id):
        return series
    raise Refusal(409, "no_series", "A race needs a weekly night. Set that up under Every week.")


def _save(
    club: Transaction, series: SeriesRow, races: Sequence[Race], choices: dict[str, bool]
) -> None:
    series.race = {"races": [asdict(each) for each in races], "nights": choices} if races else None
    # Each night's snapshot says whether its series keeps a race.
    club.club_changed()


def _in_words(race: Race) -> str:
    return f"{race.title}. {race.scoring.sentence} {race.prizes_sentence}".strip()


def put_race(club: Transaction, event_id: str, race: Race, replaces: str) -> None:
    series = _to_change(event_id)
    races = _races(series)
    if (changed := with_race(races, race, replaces)) == races:
        return
    _save(club, series, changed, _choices(series))
    old = next((f" It was: {_in_words(each)}" for each in races if each not in changed), "")
    club.open(event_id).log(f"Set the season race: {_in_words(race)}{old}")


def remove_race(club: Transaction, event_id: str, first: str) -> None:
    series = _to_change(event_id)
    races = _races(series)
    if gone := next((each for each in races if each.first == first), None):
        _save(club, series, [each for each in races if each != gone], _choices(series))
        club.open(event_id).log(f"Removed the season race: {_in_words(gone)}")


def count_nights(club: Transaction, event_id: str, nights: Collection[str], counts: bool) -> None:
    series = _to_change(event_id)
    if not series.race:
        raise Refusal(409, "no_race", NO_RACE)
    wanted = select(EventRow.id, EventRow.name, EventRow.starts).where(EventRow.id.in_(nights))
    found = db.session.execute(wanted.where(*_is_night_of(series)).order_by(EventRow.starts)).all()
    if len(found) < len(set(nights)):
        raise Refusal(404, "no_event", "Your club has no such night.")
    choices = _choices(series)
    if changed := [night for night in found if choices.get(night.id) != counts]:
        _save(club, series, _races(series), choices | dict.fromkeys(nights, counts))
        which = ", ".join(night.starts[:10] or night.name for night in changed)
        club.open(event_id).log(f"The season race {'counts' if counts else 'leaves out'} {which}.")
