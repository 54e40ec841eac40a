"""The public page of a series' season race."""

from datetime import date

from flask import render_template, request

from upcard_api.auth import access
from upcard_api.auth.access import Viewer
from upcard_api.pages.public import public_pages
from upcard_api.store.cache import event_for
from upcard_api.store.race import NO_RACE, race_page
from upcard_api.web.errors import Refusal
from upcard_engine.wording import counted, dollars, listed, place_label

blp = public_pages("race_pages")


def _short_date(written: str) -> str:
    day = date.fromisoformat(written)
    return f"{day:%b} {day.day}"


@blp.get("/race")
@access.public_link
def page(viewer: Viewer) -> str:
    day = request.args.get("on", type=date.fromisoformat)
    found = race_page(viewer, str(day or ""))
    if found.shown is None:
        raise Refusal(404, "no_race", NO_RACE)
    return render_template(
        "race.html",
        setup=event_for(viewer).setup,
        page=found,
        race=found.shown,
        home=request.path.removesuffix("/race"),
        waiting=listed([_short_date(day) for day in found.shown.result.waiting]),
        short_date=_short_date,
        counted=counted,
        dollars=dollars,
        place_label=place_label,
    )
