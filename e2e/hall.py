"""Full halls to look at, and checks on what a TV or a sheet of paper can hold."""

from tests.support.cashier import enter_scores
from tests.support.driver import NAMES

LONG_NAMES = [
    "Margaret Wilhelmina Vandenberghe-Oosterhuis the Elder",
    "Margaret Wilhelmina Vandenberghe-Oosterhuis the Younger",
    "W" * 60,
    "Bartholomew Kowalczyk",
    "<b>Bob</b> O'Neil",
]

_SPILLS = """frame => [...document.querySelectorAll(frame)].flatMap(outer => {
  const edge = outer.getBoundingClientRect();
  return [outer, ...outer.querySelectorAll("*")].filter(each => {
    if (each.closest(".unseen, svg")) return false;
    const box = each.getBoundingClientRect();
    const outside = box.left < edge.left - 1 || box.right > edge.right + 1
      || box.top < edge.top - 1 || box.bottom > edge.bottom + 1;
    const cut = each.matches(".fitted, td, th, li") && each.scrollWidth > each.clientWidth + 1;
    return box.width > 0 && (outside || cut);
  }).map(each => `${each.tagName}.${each.className}: ${each.textContent.slice(0, 40)}`);
})"""


def spills(page, frame):
    """What sticks out of each `frame`, or is wider than its own line or cell."""
    return page.evaluate(_SPILLS, frame)


def full_night(organizer, players=36, rounds=9, played=0, first=LONG_NAMES, **details):
    names = [*first, *NAMES, *(f"Player {at}" for at in range(players))][:players]
    night = organizer.night(names, rounds, starts="2027-03-04T19:00", **details)
    if played:
        enter_scores(night, [each for each in night.tables() if each.round <= played], uneven)
    return night


def uneven(table):
    return [
        (3 + table.table * 5 + table.round * 3 + at * table.table) % 11 + 2
        for at in range(len(table.sides))
    ]


def many_teams(season, count):
    """Adds teams with long names until there are `count`."""
    season.add(
        *(
            {"name": f"Knights of Columbus Council Number {at}", "players": [f"A {at}", f"B {at}"]}
            for at in range(len(season.ids), count)
        )
    )
