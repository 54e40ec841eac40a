"""A rule set, a change to it and a refusal of it, in the editor's words."""

import re
from operator import attrgetter

from upcard_engine.faults import Fault
from upcard_engine.rulebook.form import SETTINGS, Setting
from upcard_engine.rules.settings import Rules
from upcard_engine.wording import counted, dollars

_RANGE = re.compile(r"must be from (\d+) to (\d+), not (-?\d+)\.")


def plain_refusal(fault: Fault) -> tuple[str, str]:
    """The key of the setting at fault, where there is one, and the reason with no key in it."""
    key, _, reason = fault.message.partition(" ")
    setting = SETTINGS.get(key)
    if setting is None:
        return "", fault.message
    if found := _RANGE.fullmatch(reason):
        least, most, given = map(int, found.groups())
        if setting.on_top_of:
            other = SETTINGS[setting.on_top_of].label
            reason = f"must be the same as “{other}”, or up to {most} more."
        elif setting.kind in ("dollars", "sums"):
            reason = f"must be from {dollars(least)} to {dollars(most)}, not {dollars(given)}."
    return key, f"“{setting.label}” {reason}"


def shown(setting: Setting, rules: Rules) -> str:
    """A setting's value as the editor shows it."""
    value = attrgetter(setting.key)(rules)
    words = dict(setting.choices)
    match setting.kind:
        case "dollars":
            return dollars(value)
        case "percents" | "sums":
            return "/".join(map(dollars if setting.kind == "sums" else str, value)) or "none"
        case "flag":
            return "yes" if value else "no"
        case "choice":
            return words[value].lower()
        case "ticks" | "order":
            return "; ".join(words[each].lower() for each in value) or "none"
        case "whole" if setting.on_top_of:
            return str(value + attrgetter(setting.on_top_of)(rules))
    return str(value) or "none"


def changes(old: Rules, new: Rules) -> list[str]:
    """A line for each setting that differs."""
    return [
        f"{setting.label}: changed" if setting.kind == "lines" else f"{setting.label}: {now}"
        for setting in SETTINGS.values()
        if (now := shown(setting, new)) != shown(setting, old)
    ]


def summary(rules: Rules) -> str:
    """Enough to tell a club's rule sets apart in a list."""
    money = rules.money
    prizes = SETTINGS["money.places_cents" if money.places_cents else "money.places_percent"]
    parts = (
        rules.hands and counted(rules.hands, "hand"),
        rules.target and f"first to {rules.target}",
        rules.minutes and f"bell at {counted(rules.minutes, 'minute')}",
        rules.bye_points and f"bye {rules.bye_points}",
        f"{dollars(money.buy_in_cents)} buy-in" if money.enabled else "no money",
        money.enabled and f"prizes {shown(prizes, rules)}",
    )
    return " · ".join(str(part) for part in parts if part).capitalize()
