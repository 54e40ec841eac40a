"""Rule sets to and from plain settings, as a rules file or the API holds them."""

import re
import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import asdict, fields, is_dataclass, replace
from difflib import get_close_matches
from operator import attrgetter
from typing import Any, Literal, get_args, get_origin

from upcard_engine.faults import Fault
from upcard_engine.rules.presets import LEGION, PRESETS
from upcard_engine.rules.refusals import BadSetting
from upcard_engine.rules.settings import Rules

_KINDS = {int: "a whole number", bool: "true or false", str: "text in quotes"}
_ADDED_LATER = (
    "canadian_loner",
    "going_under",
    "money.advance_cents",
    "money.high_game_cents",
    "money.win_two",
    "money.gifts",
    "money.extras",
)
"""Settings that the first release lacked. Each has the same value in every preset."""
_TYPESET = str.maketrans({"\xa0": " ", "\u202f": " ", "\u200b": "", "\ufeff": ""})


def parse_rules(text: str) -> Rules:
    """Read the text of a rules file. A `Fault` gives the line where it can."""
    if not text.strip():
        raise Fault("bad_rules", 'The rules file is empty. Begin it with extends = "legion".')
    try:
        try:
            settings = tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            text = _retyped(text)
            settings = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise Fault("bad_rules", f"This is not valid TOML: {error}.") from None
    try:
        return from_settings(settings)
    except Fault as fault:
        raise Fault(fault.code, _with_line(text, fault.message)) from None


def _retyped(text: str) -> str:
    """Undo what a word processor or an email does to a file, keeping its lines in place."""
    text = re.sub(r"(?m)^```\w*", "", text.translate(_TYPESET))
    text = re.sub(r"(?m)([=\[,] *)[“‘]([^“”\n]*?)[”’](?= *(?:[,\]#]|\r?$))", r'\1"\2"', text)
    return re.sub(r"(?mi)^([\w. \t]+= *)(true|false)\b", lambda m: m[1] + m[2].lower(), text)


def _with_line(text: str, message: str) -> str:
    """The line at fault is the first by which the file fails in the same way."""
    lines = text.split("\n") if len(text) < 20_000 else []
    for number in range(1, min(len(lines), 300) + 1):
        try:
            from_settings(tomllib.loads("\n".join(lines[:number]) + "\n"))
        except ValueError as error:
            if str(error) == message:
                return f"Line {number}: {message}"
    return message


def from_settings(settings: Mapping[str, Any]) -> Rules:
    """The preset named by `extends` (or `legion`), with the other settings laid over it."""
    changes = dict(settings)
    base = changes.pop("extends", "legion")
    if not isinstance(base, str) or base.strip().lower() not in PRESETS:
        raise Fault("bad_rules", f"extends must be {_listed(PRESETS)}, not {base!r}.")
    rules: Rules = _overlay(PRESETS[base.strip().lower()], changes, "")
    return rules


def to_settings(rules: Rules) -> dict[str, Any]:
    """The settings as they are stored, which do not depend on a preset.

    A rule set's id is a digest of these, and cards name that id. So a setting that was added
    later is left out until it is used.
    """
    settings = all_settings(rules)
    for key in _ADDED_LATER:
        if attrgetter(key)(rules) == attrgetter(key)(LEGION):
            section, _, name = key.rpartition(".")
            del (settings[section] if section else settings)[name]
    return settings


def all_settings(rules: Rules) -> dict[str, Any]:
    """Every setting, used or not, for the editor and for a complete rules file."""
    return asdict(
        rules,
        dict_factory=lambda pairs: {k: list(v) if isinstance(v, tuple) else v for k, v in pairs},
    )


def _overlay(base: Any, changes: object, prefix: str) -> Any:
    if not isinstance(changes, Mapping):
        raise Fault("bad_rules", f"{prefix[:-1]} must be a section, written [{prefix[:-1]}].")
    kinds = {each.name: each.type for each in fields(base)}
    values = {}
    for key, value in changes.items():
        if key not in kinds:
            raise Fault("bad_rules", f"There is no setting {prefix}{key}.{_hint(prefix, key)}")
        if is_dataclass(kinds[key]):
            values[key] = _overlay(getattr(base, key), value, f"{prefix}{key}.")
        else:
            values[key] = _checked(kinds[key], value, prefix + key)
    return replace(base, **values)


def _checked(kind: Any, value: object, name: str) -> object:
    if get_origin(kind) is tuple:
        if not isinstance(value, list | tuple) or len(value) > 64:
            raise BadSetting(name, "must be a list of at most 64 items, in [brackets].")
        return tuple(_checked(get_args(kind)[0], item, name) for item in value)
    if is_dataclass(kind):
        return _item(kind, value, name)
    if get_origin(kind) is Literal:
        if value not in get_args(kind):
            raise BadSetting(name, f"must be {_listed(get_args(kind))}, not {value!r}.")
    elif kind is int and isinstance(value, float) and value.is_integer():
        return int(value)
    elif kind is int and isinstance(value, str) and value.isdecimal():
        raise BadSetting(name, "must be a whole number, without the quotes.")
    elif type(value) is not kind:
        raise BadSetting(name, f"must be {_KINDS[kind]}, not {value!r}.")
    return value


def _item(kind: Any, value: object, name: str) -> object:
    """One of a list whose items have settings of their own."""
    if not isinstance(value, Mapping):
        raise BadSetting(name, f"must list sections, each written [[{name}]], not {value!r}.")
    kinds = {each.name: each.type for each in fields(kind)}
    for key in value:
        if key not in kinds:
            raise BadSetting(name, f"has no setting {key}. It takes {_listed(kinds)}.")
    return kind(**{key: _checked(kinds[key], each, f"{name}.{key}") for key, each in value.items()})


def _hint(prefix: str, key: str) -> str:
    """The nearest setting. One of the same name in another section is the likeliest meant."""
    names = ["extends"]
    for name, value in all_settings(LEGION).items():
        names.append(name)
        if isinstance(value, dict):
            names += [f"{name}.{inner}" for inner in value]
    misplaced = [name for name in names if name.rpartition(".")[2] == key.lower()]
    near = misplaced or get_close_matches(prefix + key.lower(), names, n=1, cutoff=0.5)
    return f" Did you mean {near[0]}?" if near else ""


def _listed(choices: Iterable[str]) -> str:
    *most, last = (f'"{choice}"' for choice in choices)
    return f"{', '.join(most)} or {last}"
