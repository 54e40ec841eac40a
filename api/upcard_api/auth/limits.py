"""Rate limits. A whole hall shares one address, so nothing in a normal night counts against it."""

import hashlib
from collections.abc import Callable
from time import thread_time

from flask import Response, request
from flask_limiter import Limiter

from upcard_api.auth import cookies
from upcard_api.auth.access import View
from upcard_api.auth.organizers import signed_in

WORK_SECONDS = 120


def _address() -> str:
    return request.remote_addr or ""


def _is_this_machine() -> bool:
    return _address() in ("127.0.0.1", "::1")


limiter = Limiter(key_func=_address)


def _refused(response: Response) -> bool:
    return response.status_code in (401, 403, 404)


def _device() -> str:
    if named := cookies.read(cookies.PHONE) or cookies.read(cookies.DESK):
        return named
    token = request.headers.get("Authorization", "").encode(errors="replace")
    return f"{_address()} {hashlib.sha256(token).hexdigest()[:16]}"


def _club() -> str:
    organizer = signed_in()
    return organizer.club_id if organizer else _address()


def _milliseconds_worked() -> int:
    """The limiter asks once before the view, to see if there is room, and once after."""
    began: float = request.environ.setdefault("upcard.work_began", thread_time())
    return max(1, round(1000 * (thread_time() - began)))


wrong_codes = limiter.shared_limit("200 per 10 minutes", scope="codes", deduct_when=_refused)
wrong_passwords = limiter.shared_limit("20 per 10 minutes", scope="passwords", deduct_when=_refused)
syncs = limiter.limit("1200 per minute", key_func=_device)
events_from_desks = limiter.limit(
    # Each shows whether the join code that it names is in use, as a wrong code would.
    "100 per 10 minutes",
    deduct_when=lambda response: response.status_code == 200,
    exempt_when=_is_this_machine,
)
new_accounts = limiter.limit(
    "20 per hour",
    # An address that is taken counts too, or this would be a way to list who has an account.
    deduct_when=lambda response: response.status_code in (201, 409),
    exempt_when=_is_this_machine,
    error_message="Too many accounts have been made from this network. Try again in an hour.",
)


def costly_unless(exempt: Callable[[], bool]) -> Callable[[View], View]:
    """Counts processor time, since one request to a route can cost a thousand times another."""
    return limiter.shared_limit(
        lambda: f"{WORK_SECONDS * 1000} per 10 minutes",
        scope="work",
        key_func=_club,
        cost=_milliseconds_worked,
        deduct_when=lambda _: True,
        exempt_when=exempt,
        error_message="That is a lot of seating, files and previews in a short time. "
        "Wait ten minutes, then try again. Scoring is not affected.",
    )


costly = costly_unless(lambda: False)
