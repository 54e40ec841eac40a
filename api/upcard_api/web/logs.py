"""One log line for each change and each refusal.

A line names the route, never the URL, because a URL can hold a join code or a link.
"""

import logging
from ipaddress import ip_address
from types import TracebackType

from flask import Flask, Response, current_app, request

from upcard_api.web.errors import REFUSAL_CODE


class LoggedFlask(Flask):
    def log_exception(
        self, exc_info: tuple[type, BaseException, TracebackType] | tuple[None, None, None]
    ) -> None:
        self.logger.error("Failed: %s", _route(), exc_info=exc_info[1])


def register(app: Flask) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    app.logger.setLevel(logging.INFO)
    app.after_request(_log)


def _route() -> str:
    event = (request.view_args or {}).get("event_id")
    return f"{request.method} {request.url_rule or '(no route)'}" + (
        f" event={event[:40]!r}" if event else ""
    )


def _sender() -> str:
    """Behind a proxy this comes from a header, so it may be anything."""
    try:
        return str(ip_address((request.remote_addr or "").partition("%")[0]))
    except ValueError:
        return "?"


def _log(response: Response) -> Response:
    """Polls and syncs that succeed are left out: a night has a hundred thousand."""
    routine = request.method in ("GET", "HEAD") or request.endpoint == "sync.sync"
    if response.status_code >= 400:
        why = request.environ.get(REFUSAL_CODE, "refused")
        current_app.logger.info("%s %s %s from %s", _route(), response.status_code, why, _sender())
    elif not routine:
        current_app.logger.info("%s %s", _route(), response.status_code)
    return response
