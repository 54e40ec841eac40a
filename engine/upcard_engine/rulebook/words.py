"""A rule set, a change to it and a refusal of it, in the editor's words."""

from dataclasses import replace
from operator import attrgetter

from upcard_engine.faults import Fault
from upcard_engine.rulebook.form import SETTINGS, Setting
from upcard_engine.rules.refusals import BadSetting, OutOfRange
from upcard_engine.rules.settings import Rules
from upcard_engine.wording import counted, dollars


def plain_refusal(fault: Fault) -> tuple[str, str]:
    """The key of the setting at fault, where there is one, and the reason with no key in it."""
    if not isinstance(fault, BadSetting) or fault.key not in SETTINGS:
        return "", fault.message
    setting, reason = SETTINGS[fault.key], fault.reason
    if isinstance(fault, OutOfRange) and setting.on_top_of:
        other = SETTINGS[setting.on_top_of].label
        reason = f"must be the same as “{other}”, or up to {fault.most} more."
    elif isinstance(fault, OutOfRange) and setting.kind in ("dollars", "sums"):
        least, most, given = map(dollars, (fault.least, fault.most, fault.given))
        reason = f"must be from {least} to {most}, not {given}."
    return fault.key, f"“{setting.label}” {reason}"


def shown(setting: Setting, rules: Rules) -> str:
    """A setting's value as the editor shows it."""
    return _shown(setting, rules)


def _shown(setting: Setting, rules: object) -> str:
    """`rules` is the rule set or, for a column, the row."""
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
        case "rows":
            return "; ".join(_row(setting, each) for each in value) or "none"
        case "whole" if setting.on_top_of:
            return str(value + attrgetter(setting.on_top_of)(rules))
    return str(value) or "none"


def _row(setting: Setting, row: object) -> str:
    name, goes_to, *percent = (_shown(column, row) for column in setting.columns)
    cut = "".join(f", after {each}% for the host" for each in percent if each != "0")
    return f"{name} ({goes_to}{cut})"


def changes(old: Rules, new: Rules) -> list[str]:
    """A line for each setting that differs."""
    return [
        f"{setting.label}: {'changed' if setting.kind == 'lines' else f'{now} (was {was})'}"
        for setting in SETTINGS.values()
        if (now := shown(setting, new)) != (was := shown(setting, old))
    ]


def changes_in_play(old: Rules, new: Rules) -> list[str]:
    """Without the name, the ranking and the money, which no table has to know."""
    return changes(old, replace(new, name=old.name, money=old.money, ranking=old.ranking))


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
