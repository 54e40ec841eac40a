"""A night's public page. Neither it nor its calendar file holds the join code."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from itertools import islice

from flask import Response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from upcard_api.auth import access, cookies
from upcard_api.auth.access import Viewer
from upcard_api.calendars import Outing, calendar_file
from upcard_api.clock import club_today
from upcard_api.links import site_url
from upcard_api.models.base import db
from upcard_api.models.event import EventRow
from upcard_api.pages.public import public_pages, written_date
from upcard_api.routes.join import names_from_a_phone, names_from_an_address, this_phone
from upcard_api.store.cache import event_for, head_of
from upcard_api.store.next_night import coming_night
from upcard_api.store.series import lasting, read_series, series_of
from upcard_api.store.stats import is_public
from upcard_api.store.transaction import change, run
from upcard_api.web.errors import Refusal
from upcard_api.web.problems import status_of
from upcard_engine import Fault
from upcard_engine.event.bodies import Json
from upcard_engine.event.change import Command
from upcard_engine.event.door.commands import SignUp, TakeOff
from upcard_engine.event.door.door import has_started, is_over, takes_sign_ups
from upcard_engine.event.league.sign_ups import SignUpPair
from upcard_engine.event.setup import Setup
from upcard_engine.event.views.rules import running_of
from upcard_engine.event.weekly import WEEK
from upcard_engine.rulebook.money import price
from upcard_engine.rulebook.sections import rulebook
from upcard_engine.seating.door import holds_seat, seats_for, seats_left

blp = public_pages("night")

_WEEKS_OF_NOTICE = 8
_WEEKS_IN_FEED = 28


def _when(starts: str) -> str:
    if not starts:
        return ""
    at = datetime.fromisoformat(starts)
    return f"{at:%A, %B} {at.day}, {at.year}, {at.hour % 12 or 12}:{at:%M %p}"


def _buy_in(setup: Setup) -> str:
    money = setup.rules.money
    return price(money) if money.enabled and money.buy_in_cents else "Free"


def _asked_about(viewer: Viewer) -> Viewer:
    """A series' page is about its coming night, even while the last one's results linger."""
    if viewer.series_id is None:
        return viewer
    event_id = coming_night(viewer.series_id)
    return replace(viewer, event_id=event_id, head=head_of(event_id))


def _link(viewer: Viewer, setup: Setup) -> str:
    """The public id that the visitor came by."""
    return (lasting(setup) if viewer.series_id else setup.details).public_id


def _about_series(setup: Setup) -> Json | None:
    if not (row := series_of(setup.details.id)):
        return None
    series = read_series(row.id)
    ahead = islice(series.weekly.calendar(series.nights, series.now.date()), _WEEKS_OF_NOTICE)
    last = series.last_closed
    return {
        "public_id": row.public_id,
        "race": bool(row.race),
        "off": any(n.id == setup.details.id and series.weekly.is_off(n) for n in series.nights),
        "every": "" if row.ends else f"{series.weekly.starts:%A}",
        "skipped": [written_date(str(each.day)) for each in ahead if series.weekly.is_off(each)],
        "last": last and db.session.get_one(EventRow, last.id),
    }


def _drawn(viewer: Viewer, problem: Fault | None = None) -> str:
    setup = event_for(viewer).setup
    event, entrants = setup.details, setup.entrants.values()
    phone, just_signed = cookies.read(cookies.PHONE), request.args.get("signed")
    today = club_today(setup).isoformat()
    waiting = [each.id for each in entrants if each.status == "waiting"]
    own = [
        {
            "id": each.id,
            "name": setup.names[each.id],
            "place_in_line": waiting.index(each.id) + 1 if each.id in waiting else 0,
            "has_seat": holds_seat(each),
            "may_cancel": each.signed_up_on == phone and each.status in ("expected", "waiting"),
        }
        for each in entrants
        # A browser that keeps no cookies is still told that its sign-up worked.
        if each.signed_up_on and (each.signed_up_on == phone or each.id == just_signed)
    ]
    return render_template(
        "night.html",
        setup=setup,
        link=_link(viewer, setup),
        series=_about_series(setup),
        when=_when(event.starts),
        buy_in=_buy_in(setup),
        seats=max(
            0, seats_left(event.cap, entrants) - sum(seats_for(setup.entrants[e]) for e in waiting)
        ),
        waiting=len(waiting),
        started=has_started(setup),
        over=is_over(setup, today),
        taking_names=takes_sign_ups(setup, today),
        own=own,
        problem=problem,
        book=rulebook(setup.rules, season=setup.format.pairs, running=running_of(setup)),
        has_stats=is_public(setup.club.id),
    )


@blp.get("")
@access.public_link
def page(viewer: Viewer) -> ResponseReturnValue:
    setup = event_for(viewer).setup
    if setup.format.weekly:
        return redirect(f"/p/{setup.details.public_id}/standings")
    this_phone()
    return _drawn(_asked_about(viewer))


@blp.post("")
@names_from_an_address
@names_from_a_phone
@access.public_link
def sign_up(viewer: Viewer) -> ResponseReturnValue:
    phone, viewer = this_phone(), _asked_about(viewer)
    name, today = (
        request.form.get("name", "")[:1000],
        club_today(event_for(viewer).setup).isoformat(),
    )
    try:
        partner = request.form.get("partner", "")[:1000].strip()
        signing: Command[str] = (
            SignUpPair([name, *filter(None, [partner])], phone, today)
            if event_for(viewer).setup.format.pairs
            else SignUp(name, phone, today, "same_person" in request.form)
        )
        event, person = run(viewer, signing)
    except Fault as fault:
        return _drawn(viewer, fault), status_of(fault)
    public_id = _link(viewer, event.setup)
    return redirect(url_for(".page", public_id=public_id, signed=person, _anchor="seats"), 303)


@blp.post("/cancel")
@access.public_link
def cancel(viewer: Viewer) -> ResponseReturnValue:
    phone = cookies.read(cookies.PHONE)
    with change(_asked_about(viewer).event_id, viewer.who) as opened:
        if entrant := opened.setup.entrants.get(request.form.get("person", "")):
            if entrant.signed_up_on != phone or entrant.status not in ("expected", "waiting"):
                raise Refusal(403, "not_yours", "Ask the organizer to take this name off the list.")
            opened.run(TakeOff(entrant.id))
    public_id = _link(viewer, opened.setup)
    return redirect(url_for(".page", public_id=public_id, cancelled=1, _anchor="seats"), 303)


@blp.get("/night.ics")
@access.public_link
def calendar(viewer: Viewer) -> Response:
    setup = event_for(viewer).setup
    event = setup.details
    if setup.format.weekly or not event.starts:
        raise Refusal(404, "no_date", "There is no date to put in a calendar.")
    notes = [f"Buy-in: {_buy_in(setup)}", event.contact and f"Contact: {event.contact}"]
    outing = Outing(
        event.public_id,
        event.name,
        datetime.fromisoformat(event.starts),
        place=event.place,
        notes="\n".join(filter(None, notes)),
        url=f"{site_url()}/p/{event.public_id}",
        revision=viewer.head.version,
    )
    if viewer.series_id:
        return calendar_file(event.name, setup.club.time_zone, _each_week(viewer.series_id, outing))
    return calendar_file(setup.club.name, setup.club.time_zone, [outing])


def _each_week(series_id: str, usual: Outing) -> Iterator[Outing]:
    """An entry is known by its week, so a calendar moves a night that moves."""
    series = read_series(series_id)
    link, weekly = series.row.public_id, series.weekly
    nights = weekly.played_from(series.nights, series.now.date() - 2 * WEEK)
    for night in islice(nights, _WEEKS_IN_FEED):
        week = (weekly.week_of(night.day) - weekly.starts.date()) // WEEK
        starts = datetime.fromisoformat(series.starts(night))
        url = f"{site_url()}/p/{link}"
        yield replace(usual, id=f"{link}-{week}", starts=starts, url=url, revision=0)
