"""The short names of an event's people and teams."""

from collections.abc import Mapping

from upcard_engine.event.derived import derived
from upcard_engine.event.setup import Setup
from upcard_engine.short_names import short_names


@derived
def known_as(setup: Setup) -> Mapping[str, str]:
    """Has the keys of `Setup.names`. A team named by its players has their short names."""
    people = setup.people
    erased = {key: person.name for key, person in people.items() if person.erased}
    chosen = {key: person.short_name for key, person in people.items()}
    names = short_names(_arrivals(setup), chosen | erased)
    for team in setup.entrants.values():
        if team.members:
            pair = " & ".join(names.get(member, "?") for member in setup.members(team.id))
            names[team.id] = team.team_name or pair
    return names | {old: names[kept] for old, kept in setup.aliases.items() if kept in names}


def _arrivals(setup: Setup) -> list[dict[str, str]]:
    """The list as it stood at the first seating, then each latecomer, then any substitutes."""
    listed = list(setup.entrants)
    plan = setup.facts.plans[0] if setup.published else ()
    seated = {e for each in plan for game in each.games for e in game.entrants}
    seated.update(*(each.byes for each in plan))
    on_time = max((at for at, key in enumerate(listed, 1) if key in seated), default=len(listed))
    waiting = {key: person.name for key, person in setup.people.items()}
    groups = [
        {p: waiting.pop(p) for key in group for p in setup.members(key) if p in waiting}
        for group in (listed[:on_time], *([key] for key in listed[on_time:]))
    ]
    return [*groups, waiting]
