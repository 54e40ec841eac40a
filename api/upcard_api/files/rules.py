"""A rule set as a rules file to download."""

import io
import re

import tomli_w
from flask import Response, send_file

from upcard_engine import Rules
from upcard_engine.rules.files import all_settings

RULES_FILE_TYPE = "application/toml"


def rules_download(rules: Rules) -> Response:
    name = "-".join(re.findall(r"\w+", rules.name.lower())) or "rules"
    data = io.BytesIO(tomli_w.dumps(all_settings(rules)).encode())
    return send_file(data, RULES_FILE_TYPE, as_attachment=True, download_name=f"{name}.toml")
