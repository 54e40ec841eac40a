import re
import unicodedata
from collections.abc import Callable
from io import BytesIO

from flask import Response, send_file

from upcard_api.auth import access, limits
from upcard_api.auth.access import Viewer
from upcard_api.clock import date_of
from upcard_api.files.export import hand_rows, standings_rows
from upcard_api.files.money_rows import money_rows
from upcard_api.files.rules import RULES_FILE_TYPE, rules_download
from upcard_api.files.writer import Rows, to_csv, to_xlsx
from upcard_api.routes.blueprint import EVENT, Blueprint
from upcard_api.store.cache import event_for
from upcard_api.web.errors import Refusal
from upcard_engine.event.event import Event
from upcard_engine.event.on_record import adjustment_reasons, lines_on_record, review_on_record

blp = Blueprint("exports", "An event as spreadsheets, and its rules as a file.", EVENT)

_TYPES = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


def _names(event: Event) -> dict[str, str]:
    """Entrants come first, so that where two share a name it is not an entrant who is `Bob (2)`."""
    setup, found = event.setup, review_on_record(event.results)
    seated = (player for card in found.facts.cards for player in card.players)
    planned = (
        entrant
        for each in found.facts.plan
        for entrant in (*each.byes, *(e for game in each.games for e in game.entrants))
    )
    keys = (
        *(line.entrant for line in lines_on_record(event.results)),
        *found.facts.entrants,
        *(entrant for entry in found.entries.values() for entrant in entry.verdict.game.entrants),
        *(award.entrant for award in found.facts.adjustments),
        *(entrant for toss in found.facts.tosses for entrant in toss),
        *seated,
        *planned,
        *(each.person for each in found.facts.memberships),
    )
    return {key: setup.names.get(key, "Someone") for key in keys}


def _standings(event: Event) -> Rows:
    return standings_rows(lines_on_record(event.results), _names(event))


def _hands(event: Event) -> Rows:
    return hand_rows(
        review_on_record(event.results),
        _names(event),
        reasons={key: saved.body["reason"] for key, saved in event.rulings.items()},
        adjustment_reasons=adjustment_reasons(event.results),
        house_rules=True,
    )


_SHEETS: dict[str, Callable[[Event], Rows]] = {
    "standings": _standings,
    "hands": _hands,
    "money": money_rows,
}
_FILES = ("all.xlsx", *(f"{sheet}.{kind}" for sheet in _SHEETS for kind in _TYPES))


def _file_name(event: Event, file: str) -> str:
    """Letters, digits and hyphens alone, which are safe in a header and on every disk."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", event.setup.details.name))
    return "-".join([date_of(event.setup), *words, file])


@blp.get(
    "/exports/<file>",
    parameters=[{"name": "file", "in": "path", "schema": {"type": "string", "enum": list(_FILES)}}],
)
@limits.costly
@access.event_organizer
@blp.response(200, {"type": "string", "format": "binary"}, content_type="*/*")
def export(viewer: Viewer, file: str) -> Response:
    """A closed event is exported as it was closed. `all.xlsx` has the three as its sheets."""
    if file not in _FILES:
        raise Refusal(404, "no_export", f"The exports are {', '.join(_FILES)}.")
    event, (wanted, kind) = event_for(viewer), file.split(".")
    sheets = {
        name.title(): rows(event) for name, rows in _SHEETS.items() if wanted in (name, "all")
    }
    data = to_xlsx(sheets) if kind == "xlsx" else to_csv(sheets[wanted.title()])
    reply = send_file(BytesIO(data), _TYPES[kind], True, _file_name(event, file))
    reply.headers["Cache-Control"] = "no-store"
    return reply


@blp.get("/rules/file")
@access.event_organizer
@blp.response(200, {"type": "string"}, content_type=RULES_FILE_TYPE)
def rules_file(viewer: Viewer) -> Response:
    """The newest rule set as a rules file."""
    return rules_download(event_for(viewer).setup.rules)
