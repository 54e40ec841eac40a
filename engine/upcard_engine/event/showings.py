"""What each person did at an event, as it goes into the club's statistics."""

from collections import defaultdict
from dataclasses import asdict, astuple, replace

from upcard_engine.event.bodies import Json
from upcard_engine.event.derived import derived
from upcard_engine.event.event import Event, Results
from upcard_engine.event.league.season import facts_of
from upcard_engine.event.money.closings import latest_closing
from upcard_engine.event.on_record import lines_on_record, review_on_record
from upcard_engine.event.places import final_lines
from upcard_engine.results.standings import Line
from upcard_engine.results.stats import Showing, games_played, showings


@derived
def people_at(results: Results) -> dict[str, Showing]:
    games = games_played(review_on_record(results))
    return showings(games, memberships=facts_of(results.setup).memberships)


def places_on_record(results: Results) -> dict[str, Line]:
    """By entrant. Someone closed on as two entries, and merged since, has the better place."""
    places: dict[str, Line] = {}
    for line in lines_on_record(results) if latest_closing(results.setup) else final_lines(results):
        first = places.get(line.entrant)
        places[line.entrant] = replace(first, points=first.points + line.points) if first else line
    return places


def summary_lines(event: Event) -> list[Json]:
    """One for each person. It holds no name and no money."""
    setup, pairs = event.setup, event.setup.format.pairs
    if not review_on_record(event.results).last_round:
        return []
    ranked = places_on_record(event.results)
    people = defaultdict(Showing, people_at(event.results))
    # Someone who changed teams has the place of the last one.
    entrant_of = {each.person: each.team for each in facts_of(setup).memberships}
    entrant_of |= {p: setup.entrant_of(p) or e for e in setup.entrants for p in setup.members(e)}
    members = {person for person, entrant in entrant_of.items() if entrant in ranked}
    lines = []
    # A card that a merge would turn into nonsense keeps the old id, which is nobody now.
    for person in sorted((members | people.keys()) - setup.aliases.keys()):
        showing, line = people[person], ranked.get(entrant_of.get(person, ""))
        if not (pairs or showing.figures.games or (line and (line.points or line.unscored_games))):
            continue
        own = dict.fromkeys(
            each.team for each in facts_of(setup).memberships if each.person == person
        )
        teams = [team for team in own if team in ranked] if line else sorted(showing.played_for)
        weeks = [[n, each.games, each.points] for n, each in sorted(showing.rounds.items())]
        lines.append(
            asdict(showing.figures)
            | {
                "person_id": person,
                "teams": teams if pairs else [],
                "place": line.rank if line else None,
                "shared": bool(line and line.shared),
                "total": line.points if line and not pairs else showing.figures.points,
                "partners": {key: list(astuple(each)) for key, each in showing.partners.items()},
                "weeks": weeks if setup.format.weekly else [],
            }
        )
    return lines
