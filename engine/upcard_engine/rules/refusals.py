"""A setting that makes no sense."""

import re

from upcard_engine.faults import Fault


class BadSetting(Fault):
    """Its message begins with the setting's key, as in a rules file."""

    def __init__(self, key: str, reason: str) -> None:
        super().__init__("bad_rules", f"{key} {reason}")
        self.key, self.reason = key, reason


class OutOfRange(BadSetting):
    def __init__(self, key: str, least: int, most: int, given: int) -> None:
        super().__init__(key, f"must be from {least} to {most}, not {given}.")
        self.least, self.most, self.given = least, most, given


def check_within(key: str, value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        raise OutOfRange(key, least, most, value)


def check_text(key: str, value: str, most: int) -> None:
    if len(value) > most:
        raise BadSetting(key, f"can have at most {most} characters, not {len(value)}.")
    if re.search("[\0\ud800-\udfff]", value):
        raise BadSetting(key, "holds a character that cannot be stored.")
