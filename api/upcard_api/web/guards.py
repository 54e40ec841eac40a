"""What every request and reply passes through."""

import gzip
import json
from urllib.parse import urlsplit

from flask import Flask, Response, request

from upcard_api.config import config
from upcard_api.web.errors import Refusal

MAX_BODY_BYTES = 2_000_000
MAX_UPLOAD_BYTES = 5_500_000
"""The largest file that is read, with room for the rest of its form."""
MAX_NESTING = 16

CONTENT_POLICY = (
    "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)
_COMPRESSED = ("text/", "application/json", "application/manifest", "image/svg")


def register(app: Flask) -> None:
    app.config["MAX_CONTENT_LENGTH"] = MAX_BODY_BYTES
    app.before_request(_check_request)
    app.after_request(_finish_reply)


def _check_request() -> None:
    if "\0" in request.path:
        raise Refusal(404, "not_found", "There is nothing at this address.")
    if request.method in ("GET", "HEAD", "OPTIONS"):
        return
    if not _from_our_own_pages():
        raise Refusal(403, "other_site", "This request came from another site, so it was refused.")
    _check_size()
    if request.is_json and (body := request.get_data()):
        try:
            _check_json(json.loads(body.decode()), 1)
        except RecursionError:
            raise _too_deep() from None
        except ValueError as error:
            raise Refusal(400, "bad_json", f"The request is not valid JSON: {error}.") from None


def _from_our_own_pages() -> bool:
    """Browsers name the sender of every write. A script has no visitor's cookies to misuse."""
    if site := request.headers.get("Sec-Fetch-Site"):
        return site in ("same-origin", "none")
    # Browsers leave Sec-Fetch-Site out on plain http.
    origin = request.headers.get("Origin")
    if origin is None or origin == config().public_url:
        return True
    try:
        return urlsplit(origin).netloc == request.host
    except ValueError:
        return False


def _check_size() -> None:
    """By the stated length, before any of the body is read."""
    upload = request.mimetype == "multipart/form-data"
    if upload:
        request.max_content_length = MAX_UPLOAD_BYTES
    if (request.content_length or 0) > (MAX_UPLOAD_BYTES if upload else MAX_BODY_BYTES):
        raise too_large(upload=upload)


def too_large(*, upload: bool) -> Refusal:
    what, most = ("file", MAX_UPLOAD_BYTES) if upload else ("request", MAX_BODY_BYTES)
    return Refusal(413, "too_large", f"The {what} is larger than {most // 10**6} MB.")


def _too_deep() -> Refusal:
    return Refusal(400, "too_deep", f"The request nests more than {MAX_NESTING} levels deep.")


def _check_json(value: object, depth: int) -> None:
    if depth > MAX_NESTING:
        raise _too_deep()
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            _check_json(inner, depth + 1)


def _finish_reply(response: Response) -> Response:
    headers = response.headers
    headers.setdefault("Cache-Control", "no-store")
    if response.status_code == 304:
        return response
    headers.setdefault("Content-Security-Policy", CONTENT_POLICY)
    headers["X-Content-Type-Options"] = "nosniff"
    headers["Referrer-Policy"] = "same-origin"
    if (
        (response.content_length or 0) > 600
        and not response.direct_passthrough
        and (response.mimetype or "").startswith(_COMPRESSED)
    ):
        headers["Vary"] = "Accept-Encoding"
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            response.set_data(gzip.compress(response.get_data(), 2 if response.is_json else 9))
            headers["Content-Encoding"] = "gzip"
    return response
