"""A league's website, and a calendar feed for each team. None of it holds the join code."""

from collections.abc import Sequence
from datetime import datetime
from itertools import groupby
from zoneinfo import ZoneInfo

from flask import Response, make_response, render_template

from upcard_api.auth import access
from upcard_api.auth.access import Viewer
from upcard_api.calendars import Outing, calendar_file
from upcard_api.links import site_url
from upcard_api.pages.league import Match, Website, website_of
from upcard_api.pages.public import public_pages, written_date
from upcard_api.store.cache import event_for
from upcard_api.store.stats import is_public
from upcard_api.web.errors import Refusal
from upcard_api.web.guards import CONTENT_POLICY
from upcard_engine.event.event import Event
from upcard_engine.event.known_as import known_as
from upcard_engine.event.league.season import withdrawals_of
from upcard_engine.event.rounds import league_of, round_name
from upcard_engine.event.setup import Setup
from upcard_engine.event.views.rules import running_of
from upcard_engine.results.ties import MEASURES
from upcard_engine.rulebook.sections import rulebook
from upcard_engine.wording import listed

blp = public_pages("season")

_FRAMED_ANYWHERE = CONTENT_POLICY.replace("frame-ancestors 'none'", "frame-ancestors *")


def _season(viewer: Viewer, team_id: str | None = None) -> Event:
    event = event_for(viewer)
    if not event.setup.format.pairs:
        raise Refusal(404, "not_a_season", "This is a night. Only a season has this page.")
    if team_id is not None and team_id not in event.setup.entrants:
        raise Refusal(404, "no_team", "That team is not in this season.")
    return event


def _upcoming(setup: Setup, league: Website, team: str = "") -> list[Match]:
    """The matches of the next day on which any is still to be played."""
    today = f"{datetime.now(ZoneInfo(setup.club.time_zone)):%Y-%m-%d}"
    due = [m for m in league.matches(team) if not m.over and m.starts >= today]
    due.sort(key=lambda match: match.starts)
    day = min((match.starts[:10] for match in due), default="")
    return [] if league.closing else [match for match in due if match.starts[:10] == day]


def _drawn(event: Event, page: str, team: str = "", **more: object) -> str:
    setup, league = event.setup, website_of(event.results)
    return render_template(
        f"season/{page}.html",
        page=page,
        setup=setup,
        names=known_as(setup),
        season=league_of(setup),
        withdrawals=withdrawals_of(setup),
        league=league,
        team=team,
        upcoming=_upcoming(setup, league, team),
        home=f"/p/{setup.details.public_id}",
        measures=MEASURES,
        when=written_date,
        **more,
    )


@blp.get("/standings")
@access.public_link
def standings(viewer: Viewer) -> str:
    event = _season(viewer)
    return _drawn(
        event,
        "standings",
        book=rulebook(event.setup.rules, season=True, running=running_of(event.setup)),
        has_stats=is_public(event.setup.club.id),
    )


@blp.get("/<any(schedule, results, bracket):name>")
@access.public_link
def page(viewer: Viewer, name: str) -> str:
    return _drawn(_season(viewer), name)


@blp.get("/embed")
@access.public_link
def embed(viewer: Viewer) -> Response:
    return _framed(_drawn(_season(viewer), "embed"))


@blp.get("/embed/schedule")
@access.public_link
def embed_schedule(viewer: Viewer) -> Response:
    return _framed(_drawn(_season(viewer), "embed_schedule"))


def _framed(page: str) -> Response:
    """Another site may frame only a page that has no form and reads no cookie."""
    response = make_response(page)
    response.headers["Content-Security-Policy"] = _FRAMED_ANYWHERE
    return response


@blp.get("/team/<team_id>")
@access.public_link
def team(viewer: Viewer, team_id: str) -> str:
    event = _season(viewer, team_id)
    players = listed([event.setup.names[each] for each in event.setup.members(team_id)])
    return _drawn(event, "team", team_id, players=players)


@blp.get("/team/<team_id>/calendar.ics")
@access.public_link
def calendar(viewer: Viewer, team_id: str) -> Response:
    event = _season(viewer, team_id)
    setup = event.setup
    ours = website_of(event.results).matches(team_id)
    dated = [match for match in ours if match.starts and not match.off]
    dated.sort(key=lambda match: (match.round, match.starts, match.numbers))
    evenings = groupby(dated, lambda match: (match.round, match.starts))
    outings = [_outing(event, team_id, list(matches)) for _, matches in evenings]
    name = f"{known_as(setup)[team_id]}: {setup.details.name}"
    return calendar_file(name, setup.club.time_zone, outings)


def _outing(event: Event, team_id: str, matches: Sequence[Match]) -> Outing:
    """One entry for an evening, however many opponents it has."""
    names, details, first = known_as(event.setup), event.setup.details, matches[0]
    opponents = [names[team] for match in matches for team in match.teams if team != team_id]
    tables = (f"Table {m.table} against {name}" for m, name in zip(matches, opponents, strict=True))
    return Outing(
        f"{team_id}-{first.round}-{first.numbers[0]}",
        f"Euchre: {names[team_id]} against {listed(opponents)}",
        datetime.fromisoformat(first.starts),
        place=details.place,
        notes="\n".join([f"{details.name}, {round_name(event.setup, first.round)}", *tables]),
        url=f"{site_url()}/p/{details.public_id}/team/{team_id}",
        revision=event.version,
    )
