"""flask-smorest's blueprint, with types."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import flask_smorest
from flask import Request
from flask_smorest.fields import Upload
from marshmallow import Schema, ValidationError
from marshmallow.fields import Field
from webargs.flaskparser import FlaskParser
from webargs.multidictproxy import MultiDictProxy
from werkzeug.datastructures import CombinedMultiDict, FileStorage

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]

API = "/api/v1"
EVENT = "/events/<event_id>"


def _is_a_file(value: object) -> None:
    if not isinstance(value, FileStorage):
        raise ValidationError("Send it as a file, not as a field of text.")


def upload(**options: Any) -> Field[Any]:
    field: Field[Any] = Upload(validate=_is_a_file, **options)
    return field


class _Parser(FlaskParser):
    def load_form(self, req: Request, schema: Schema) -> Any:
        """With its files, so that one schema describes all of a form."""
        return MultiDictProxy(CombinedMultiDict([req.files, req.form]), schema)


class Blueprint(flask_smorest.Blueprint):  # type: ignore[misc]
    ARGUMENTS_PARSER = _Parser()

    def __init__(self, name: str, description: str, prefix: str = "") -> None:
        super().__init__(name, __name__, url_prefix=API + prefix, description=description)

    if TYPE_CHECKING:

        def get(self, rule: str, **options: Any) -> Decorator: ...
        def post(self, rule: str, **options: Any) -> Decorator: ...
        def put(self, rule: str, **options: Any) -> Decorator: ...
        def patch(self, rule: str, **options: Any) -> Decorator: ...
        def delete(self, rule: str, **options: Any) -> Decorator: ...
        def arguments(self, schema: Any, **options: Any) -> Decorator: ...
        def response(self, status: int, schema: Any = None, **options: Any) -> Decorator: ...
        def alt_response(self, status: int, **options: Any) -> Decorator: ...
