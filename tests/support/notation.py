"""A game on one line: `card("Ann made, Bo alone march, Cy renege, redeal misdeal")`.

Ann and Cy play Bo and Di.
"""

from upcard_engine import LEGION, Card, Hand, Lineup

TABLE = Lineup(("Ann", "Bo", "Cy", "Di"))


def hand(text):
    words = text.split()
    if words[0] == "redeal":
        return Hand("redeal", reason=words[1] if words[1:] else None)
    if words[-1] == "renege":
        return Hand("renege", offender=words[0], alone="alone" in words)
    return Hand(words[-1], maker=words[0], alone="alone" in words)


def hands(text):
    """`Ann made x3` is three such hands."""
    found = []
    for part in filter(str.strip, text.split(",")):
        words, _, times = part.partition(" x")
        found += [hand(words)] * int(times or 1)
    return tuple(found)


def card(text="", rules=LEGION, lineup=TABLE, **more):
    return Card(rules, lineup, hands(text), **more)


def score(ann_and_cy, bo_and_di):
    return {"Ann": ann_and_cy, "Cy": ann_and_cy, "Bo": bo_and_di, "Di": bo_and_di}
