"""What the public pages share: the address, the templates' `site`, and refusals as pages."""

from datetime import datetime

from flask import Blueprint, render_template

from upcard_api.links import site_url
from upcard_api.web.errors import Refusal

_TOO_MANY = Refusal(429, "too_many", "Too many tries. Wait a few minutes, then try again.")


def public_pages(name: str) -> Blueprint:
    """A blueprint under an event's public link. Its views take `@access.public_link`."""
    pages = Blueprint(name, __name__, url_prefix="/p/<public_id>")
    pages.context_processor(lambda: {"site": site_url()})
    pages.register_error_handler(Refusal, _problem)
    pages.register_error_handler(429, lambda _: _problem(_TOO_MANY))
    return pages


def _problem(refusal: Refusal) -> tuple[str, int]:
    return render_template("problem.html", message=refusal.message), refusal.status


def written_date(starts: str) -> str:
    """As in: Tue, Mar 2, 7:00 PM. It has a time only where `starts` has one."""
    if not starts:
        return ""
    at = datetime.fromisoformat(starts)
    return f"{at:%a, %b} {at.day}" + (f", {at.hour % 12 or 12}:{at:%M %p}" if "T" in starts else "")
