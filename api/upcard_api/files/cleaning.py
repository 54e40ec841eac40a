"""One person's name out of what somebody wrote for them. Every list and club's sheet uses it.

It goes by the shape of the writing. What it leaves out is never lost: the preview shows it.
"""

import re
import unicodedata
from dataclasses import dataclass

from upcard_api.files.table import heading_key
from upcard_engine.names import tidy

JOINER = re.compile(r" ?[&/] ?| (?:and|with|\+) ", re.IGNORECASE)
SUFFIX = re.compile(r"[js]r\.?|ii|iii|iv|m\.?d\.?|ph\.?d\.?|esq\.?", re.IGNORECASE)

_LONGEST = 300
_CONTACT = re.compile(r"<?[^\s@<]+@[^\s@]+\.\w+>?|\(?\+?\d[\d ().-]{5,}\d\)?")
_BREAK = re.compile(
    rf"(?:{_CONTACT.pattern}|\$ ?[\d.]+|\b\d+[/:]\d\S*"
    r"|(?<=\S)(?: [-–—]+ ?|-+ |[–—]|[:?!*]+(?= |$)))"
)
_ASIDE = re.compile(r" ?[(\[]([^()\[\]]*)[)\]]?$")
_NEVER_A_NAME = {"paid", "unpaid", "notpaid", "pd", "maybe", "venmo", "paypal", "zelle", "tbd"}
_REMARKS = _NEVER_A_NAME | {
    *("yes", "no", "y", "n", "x", "true", "false", "na", "none", "not", "owes", "cash"),
    *("member", "guest", "cell", "phone", "tel", "email", "cancelled", "canceled"),
}
_PARTICLES = {
    *("van", "von", "der", "den", "de", "del", "della", "di", "da", "du", "dos", "la", "le"),
    *("st", "mc", "mac", "ten", "ter", "al", "el", "bin", "the"),
}
_SECOND_GIVEN = {"ann", "anne", "beth", "ellen", "jane", "jean", "jo", "lou", "marie", "sue"}
_AWAY = re.compile(
    r"\b(no|noshow|not(?! paid)|can[’']?t|cannot|won[’']?t|out|away|absent|sick|regrets?|maybes?"
    r"|tentative|unsure|cancel+(ed)?|declined|wait(ing)?( ?list(ed)?)?)\b|[?❌✖✗✘🚫❓]",
    re.IGNORECASE,
)
_PLUS_ONE = re.compile(r"(.+?) ?\(?(?:\+ ?(?:1|one|guest)|x ?2|(?:and|&|with) (?:a )?guest)\)?")


@dataclass(frozen=True)
class Cleaned:
    name: str
    """Empty if there is none."""
    remark: str = ""
    """All that was left out."""


def cleaned(text: str, surname_first: bool = False) -> Cleaned:
    """Without emoji, a label such as `To:`, a phone, an address or a remark, and first name first.

    With `surname_first`, whatever stands before a comma is known to be a surname.
    """
    label, text = labelled(text[:_LONGEST])
    pieces = _BREAK.split("".join(" " if _is_symbol(char) else char for char in text))
    words = [piece for piece in pieces if any(map(str.isalpha, piece))]
    if not words:
        return Cleaned(tidy(pieces[0]) if len(pieces) == 1 else "")
    name = tidy(next((each for each in words if not _is_remark(each)), words[0]))
    name = _before_remark(_without_aside(name)).strip(" ,;*_")
    remark = f"{label} {text.replace(name, '', 1)}".strip()
    return Cleaned(_given_first(name, surname_first), remark)


def labelled(text: str) -> tuple[str, str]:
    """`Not coming: Dot` is a label and a name. `Dot Roy: late` and `Dot: paid` have no label."""
    label, _, rest = (part.strip() for part in text.partition(":"))
    is_a_name = " " in label and label.istitle() and not says_away(label)
    if rest and label[:1].isalpha() and not (is_a_name or rest[0].islower()):
        return (label, rest) if could_be_name(rest) else ("", text)
    return "", text


def without_contact(cell: str) -> str:
    """`Dot <dot@example.com>` and `Dot - 555-0100` are Dot."""
    rest = _CONTACT.sub("", cell[:_LONGEST]) + cell[_LONGEST:]
    return cell if rest == cell else " ".join(rest.split()).strip(" -–:,()")


def could_be_name(cell: str) -> bool:
    """Not a number, date, address, tick or remark."""
    rest = re.sub(r"(?i)(?<=\d) ?([ap]m|t|z)", "", without_contact(cell))
    return any(map(str.isalpha, rest)) and not _is_remark(rest)


def says_away(remark: str) -> bool:
    """Whether a remark or a heading says that someone may not be coming."""
    return bool(_AWAY.search(remark))


def is_surname(text: str) -> bool:
    """One word, or such as `Van Horn` and `Roy Jr.`"""
    words = [word for word in text.split() if not SUFFIX.fullmatch(word)]
    return all(heading_key(word) in _PARTICLES - {"al", "di"} for word in words[:-1])


def people_in(text: str) -> list[str]:
    """Those whom a couple's entry names, or else the one. `Bob & Mary Roy` share their surname."""
    if plus := _PLUS_ONE.fullmatch(text):
        return [plus[1], f"Guest of {plus[1]}"]
    parts = re.split(rf"{JOINER.pattern}|, (?!(?:{SUFFIX.pattern})(?:$| ))", text, flags=re.I)
    return with_surname([part.strip(" ()") for part in parts if part.strip(" ()")]) or [text]


def with_surname(people: list[str]) -> list[str]:
    """Where only the second of two has a surname, it is the first's too."""
    if len(people) != 2 or " " in people[0]:
        return people
    rest = [word for word in people[1].replace(",", "").split()[1:] if not SUFFIX.fullmatch(word)]
    if rest and rest[0].casefold() in _SECOND_GIVEN:
        rest = rest[1:]
    surname = " ".join(word for word in rest if word[0].isalpha() and heading_key(word)[1:])
    return [f"{people[0]} {surname}".strip(), people[1]]


def _is_symbol(char: str) -> bool:
    emoji_part = char in "\ufe0f\u20e3" or "\U0001f3fb" <= char <= "\U0001f3ff"
    return emoji_part or unicodedata.category(char) == "So"


def _is_remark(text: str) -> bool:
    words = re.findall(r"[^\W\d]+", text.replace("/", "").casefold())
    return bool(words) and _REMARKS.issuperset(words)


def _without_aside(name: str) -> str:
    """Brackets stay where they may tell two people apart: `Bob (2)`, `Bob (tall)`."""
    while (aside := _ASIDE.search(name)) and aside.start():
        before, inside = name[: aside.start()], aside[1]
        if re.fullmatch(rf"(?i)\+? ?\d{{1,2}}|{SUFFIX.pattern}", inside):
            break
        one_word = " " not in before and " " not in inside
        if one_word and could_be_name(inside) and not says_away(inside):
            break
        name = before
    return name


def _before_remark(name: str) -> str:
    """After a first and a last name with capitals, a word without one begins a remark."""
    words, start = name.split(), 0
    for at, word in enumerate(words):
        key, own = heading_key(word), words[start:at]
        if JOINER.fullmatch(f" {word} "):
            start = at + 1
        elif own and key not in _PARTICLES and not SUFFIX.fullmatch(word.rstrip(",")):
            small = (
                word.isalpha() and word.islower() and own[0][0].isupper() and not own[-1].islower()
            )
            known = key in _REMARKS and len(key) > 1
            shouted = word.isupper() and not own[0].isupper()
            whole = len(own) > 1 and heading_key(own[-1]) not in _PARTICLES
            if (
                key in _NEVER_A_NAME
                or (small and (known or whole))
                or (known and whole and (shouted or word.islower()))
                or (whole and word.islower() and says_away(word))
            ):
                return " ".join(words[:at])
    return name


def _given_first(name: str, surname_first: bool) -> str:
    """`Roy, Al, Jr.` and `Roy, Al Jr.` are Al Roy, Jr."""
    parts = [part.strip() for part in name.split(",")]
    given, _, last_word = parts[-1].rpartition(" ")
    if len(parts) == 2 and given and SUFFIX.fullmatch(last_word):
        parts[-1:] = given, last_word
    suffixes = [part for part in parts[1:] if SUFFIX.fullmatch(part)]
    names = [part for part in parts if part not in suffixes]
    if len(names) == 2 and (surname_first or is_surname(names[0])):
        return ", ".join([f"{names[1]} {names[0]}", *suffixes])
    return name
