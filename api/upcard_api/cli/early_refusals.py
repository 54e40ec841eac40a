"""Waitress refuses some requests before Flask sees them. Those refusals get Upcard's shape too."""

import json
from typing import Any

from waitress.channel import HTTPChannel
from waitress.task import ErrorTask

from upcard_api.web.errors import sentence_for
from upcard_api.web.guards import too_large


class _JsonError(ErrorTask):
    def execute(self) -> None:
        # Waitress's type stubs take the request for its error.
        request: Any = self.request
        error = request.error
        code, message = error.reason.lower().replace(" ", "_"), sentence_for(error.code)
        if error.code == 413:
            kind = request.headers.get("CONTENT_TYPE", "")
            refusal = too_large(upload=kind.startswith("multipart/form-data"))
            code, message = refusal.code, refusal.message
        body = json.dumps({"code": code, "message": message}).encode()
        self.status = f"{error.code} {error.reason}"
        self.response_headers = [("Content-Type", "application/json")]
        self.set_close_on_finish()
        self.content_length = len(body)
        self.write(body)


class JsonChannel(HTTPChannel):
    error_task_class = _JsonError
