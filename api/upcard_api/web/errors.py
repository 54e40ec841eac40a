"""Every refusal has one shape: `{"code", "message"}`, with `fields` for a bad request body."""

from itertools import islice

from flask import Flask, Response, current_app, jsonify, request
from flask_limiter import RateLimitExceeded
from marshmallow import Schema, fields
from sqlalchemy.exc import SQLAlchemyError
from werkzeug.exceptions import HTTPException

from upcard_api.database_trouble import trouble_in
from upcard_api.web.problems import flatten, sentence, status_of
from upcard_engine import Fault

REFUSAL_CODE = "upcard.refusal"
"""Where the log finds it, in the request's environment."""
_MOST_PROBLEMS = 20
_SENTENCES = {
    400: "The request could not be read.",
    404: "There is nothing at this address.",
    413: "That is too large to send.",
    429: "Too many tries. Wait a few minutes, then try again.",
    500: "Something went wrong on the server. Nothing was changed. Try again.",
}


class Refusal(Exception):  # noqa: N818
    def __init__(self, status: int, code: str, message: str) -> None:
        super().__init__(message)
        self.status, self.code, self.message = status, code, message


class ErrorSchema(Schema):
    code = fields.String(required=True)
    message = fields.String(required=True)
    problems = fields.Dict(keys=fields.String(), values=fields.String(), data_key="fields")


def sentence_for(status: int) -> str:
    return _SENTENCES.get(status, _SENTENCES[400])


def register(app: Flask) -> None:
    app.register_error_handler(Refusal, lambda e: _reply(e.status, e.code, e.message))
    app.register_error_handler(Fault, lambda e: _reply(status_of(e), e.code, e.message))
    app.register_error_handler(HTTPException, _http)
    app.register_error_handler(SQLAlchemyError, _database_down)


def _database_down(error: SQLAlchemyError) -> Response:
    if not (trouble := trouble_in(error)):
        raise error
    current_app.logger.error("The database failed: %s", getattr(error, "orig", error))
    return _reply(503, "not_stored", trouble)


def _http(error: HTTPException) -> Response:
    status = error.code or 500
    if messages := getattr(error, "data", {}).get("messages"):
        problems = dict(islice(flatten(list(messages.values())), _MOST_PROBLEMS))
        return _reply(status, "invalid", sentence(problems), fields=problems)
    code = error.name.lower().replace(" ", "_")
    own = error.limit.error_message if isinstance(error, RateLimitExceeded) else None
    message = _SENTENCES.get(status, error.description or error.name)
    response = _reply(status, code, own if isinstance(own, str) and own else message)
    response.headers.extend(pair for pair in error.get_headers() if pair[0] != "Content-Type")
    return response


def _reply(status: int, code: str, message: str, **more: object) -> Response:
    request.environ[REFUSAL_CODE] = code
    response = jsonify(code=code, message=message, **more)
    response.status_code = status
    return response
