"""One Web Push request. It touches no database, so it can take as long as it likes."""

import hashlib
import json
import re
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

import requests
from pywebpush import WebPushException, webpush
from werkzeug.http import parse_date

MAX_BYTES = 2000
"""Firefox on Android takes little more."""
MAX_REASON = 160
_BUSY = (406, 429)
"""Windows throttles with 406."""


@dataclass(frozen=True)
class Letter:
    endpoint: str = field(repr=False)
    keys: Mapping[str, str] = field(repr=False)
    notification: Mapping[str, str]
    seconds_fresh: int
    signer: Any
    contact: str


@dataclass(frozen=True)
class Attempt:
    result: Literal["sent", "again", "gone", "refused", "stale"]
    problem: str = ""
    """For the organizer and the log, so it never holds the endpoint, which is a secret."""
    wait_seconds: float = 0


def payload(notification: Mapping[str, str]) -> bytes:
    """In the declarative form, which iOS shows by itself and any push handler can read."""
    message = {"web_push": 8030, "notification": notification}
    data = json.dumps(message, ensure_ascii=False, separators=(",", ":")).encode()
    if len(data) <= MAX_BYTES or len(body := notification["body"]) < 2:
        return data
    return payload({**notification, "body": body[: len(body) * 3 // 4 - 1] + "…"})


def send(letter: Letter, timeout: float) -> Attempt:
    headers = {"Urgency": "high"}
    if tag := letter.notification.get("tag"):
        # iOS ignores the tag. Apple takes only a topic that decodes as base64url, as this does.
        headers["Topic"] = hashlib.sha256(tag.encode()).hexdigest()[:32]
    if letter.endpoint.split("/")[2].removesuffix(":443").endswith(".notify.windows.com"):
        headers["X-WNS-Cache-Policy"] = "cache"
    try:
        with requests.Session() as session:
            # A redirect could lead anywhere, and only the endpoint was checked.
            session.max_redirects = 0
            webpush(
                {"endpoint": letter.endpoint, "keys": dict(letter.keys)},
                payload(letter.notification),
                vapid_private_key=letter.signer,
                # pywebpush writes this endpoint's audience into the dict, so it is never reused.
                vapid_claims={"sub": letter.contact},
                ttl=letter.seconds_fresh,
                timeout=timeout,
                headers=headers,
                requests_session=session,
            )
    except WebPushException as error:
        return _refusal(error.status_code or 0, error.retry_after, _reason(error.response))
    except requests.TooManyRedirects:
        return Attempt("refused", "The push service pointed to another address.")
    except requests.Timeout:
        return Attempt("again", "The push service did not answer.")
    except requests.RequestException:
        return Attempt("again", "The server could not reach the push service.")
    return Attempt("sent")


def _refusal(status: int, retry_after: str | None, reason: str) -> Attempt:
    if status in (404, 410):
        return Attempt("gone", "Notifications are no longer on for this phone.")
    why = f"{status}: {reason}" if reason else status
    if status in _BUSY or status >= 500:
        trouble = "is busy" if status in _BUSY else "has a fault"
        return Attempt("again", f"The push service {trouble} ({why}).", _seconds(retry_after))
    return Attempt("refused", f"The push service refused it ({why}).")


def _reason(response: requests.Response | None) -> str:
    """The service's own words on one line, without any address or token that they quote."""
    if response is None:
        return ""
    said = response.headers.get("X-WNS-Error-Description") or _words_in(response)
    said = said.replace(response.url.rpartition("/")[2] or response.url, "…")
    said = re.sub(r"https?://\S+|[\w%+/=:.-]{40,}", "…", said)
    return "".join(filter(str.isprintable, " ".join(said.split())))[:MAX_REASON].rstrip(".")


def _words_in(response: requests.Response) -> str:
    """Apple's are JSON's `reason`, Mozilla's its `message`, and Google's plain text."""
    try:
        body = response.json()
    except ValueError:
        return "" if response.text.lstrip().startswith("<") else response.text
    return str(body.get("reason") or body.get("message") or "") if isinstance(body, dict) else ""


def _seconds(retry_after: str | None) -> float:
    if retry_after and retry_after.strip().isdecimal():
        return float(retry_after)
    date = parse_date(retry_after)
    return max(0, date.timestamp() - time.time()) if date else 0
