"""Writes the table of settings in docs/reference/house-rules.md, from the engine."""

import json
from collections.abc import Iterator
from operator import attrgetter
from pathlib import Path

from upcard_engine import LEAGUE, LEGION, from_settings
from upcard_engine.rulebook.form import FORM, Setting
from upcard_engine.rules.extras import MAX_EXTRAS, MAX_GIFTS
from upcard_engine.rules.refusals import OutOfRange

PAGE = Path(__file__).resolve().parent.parent / "docs" / "reference" / "house-rules.md"
START = "<!-- Written by scripts/settings_table.py -->\n"
END = "<!-- End of the table -->\n"
MOST_ROWS = {"money.gifts": MAX_GIFTS, "money.extras": MAX_EXTRAS}


def number_range(key: str) -> str:
    """The engine states a setting's range only when it refuses a number."""
    section, _, name = key.rpartition(".")
    too_small = {name: -1}
    try:
        from_settings({section: too_small} if section else too_small)
    except OutOfRange as refusal:
        return f"{refusal.least} to {refusal.most:,}"
    raise ValueError(f"{key} has no range.")


def column(setting: Setting) -> str:
    choices = ", ".join(f"`{choice}`" for choice, _ in setting.choices)
    return f"`{setting.key}` ({choices})" if choices else f"`{setting.key}`"


def allowed(setting: Setting) -> str:
    if setting.kind in ("whole", "dollars"):
        return number_range(setting.key)
    if setting.kind == "rows":
        columns = ", ".join(map(column, setting.columns))
        return f"Up to {MOST_ROWS[setting.key]}, each with {columns}"
    return "<br>".join(f"`{choice}`: {words}" for choice, words in setting.choices)


def rows() -> Iterator[list[str]]:
    for group in FORM:
        yield [f"**{group.title}**", "", "", "", ""]
        for setting in group.settings:
            # JSON writes these numbers, strings, flags and lists as TOML does.
            held = [json.dumps(attrgetter(setting.key)(rules)) for rules in (LEGION, LEAGUE)]
            extra = f", less `{setting.on_top_of}`" if setting.on_top_of else ""
            cells = [f"`{cell}`" for cell in (setting.key, *held)]
            yield [setting.label + extra, *cells, allowed(setting)]


def table() -> str:
    heading = (
        "| In the editor | In a file | `legion` | `league` | Values |\n|---|---|---|---|---|\n"
    )
    return heading + "".join(f"| {' | '.join(row)} |\n" for row in rows())


def with_table(page: str) -> str:
    before, _ = page.split(START)
    _, after = page.split(END)
    return f"{before}{START}\n{table()}\n{END}{after}"


if __name__ == "__main__":
    PAGE.write_text(with_table(PAGE.read_text(encoding="utf-8")), encoding="utf-8", newline="\n")
