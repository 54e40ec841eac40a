"""An event as one viewer sees it."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from upcard_engine.event.bodies import Json
from upcard_engine.event.event import Event
from upcard_engine.event.views import (
    cash,
    door,
    dues,
    money,
    movement,
    results,
    review,
    rivals,
    roster,
    rounds,
    rules,
    season,
    tally,
    teams,
)
from upcard_engine.event.views.part import (
    Part,
    Role,
    as_json,
    play_goes_on,
    results_change,
    setup_changes,
)
from upcard_engine.results.review import Entry

_IN_THE_ROOM: tuple[Role, ...] = ("player", "organizer")
_DESK: tuple[Role, ...] = ("organizer",)
_BOARDS: tuple[Role, ...] = ("organizer", "public")

PLAN = Part("plan", roster.plan_part, roster.plan_changes)
PARTS = (
    Part("event", roster.event_part, setup_changes),
    Part("roster", roster.roster_part, setup_changes, _IN_THE_ROOM),
    Part("roster", roster.public_roster_part, setup_changes, ("public",)),
    PLAN,
    Part("rounds", rounds.rounds_part, rounds.rounds_change),
    Part("movement", movement.movement_part, results_change),
    Part("rules", rules.rules_part, rules.rules_change),
    Part("results", results.results_part, results_change, each_game=results.result_of),
    Part("standings", results.standings_part, results_change),
    Part("mine", results.mine_part, results.mine_changes, ("player",), personal=True),
    Part("board", results.board_part, play_goes_on, _BOARDS),
    Part("review", review.review_part, results_change, _DESK, each_game=review.game_file),
    Part("door", door.door_part, setup_changes, _DESK),
    Part("rivals", rivals.rivals_part, setup_changes, _DESK),
    Part("tally", tally.tally_part, results_change, _DESK),
    Part("begun", door.begun_part, play_goes_on, _DESK),
    Part("closing", money.closing_part, setup_changes),
    Part("pot", money.pot_part, results_change),
    Part("till", money.till_part, results_change, _DESK),
    Part("ledger", cash.ledger_part, setup_changes, _DESK),
    Part("dues", dues.dues_part, results_change, ("player",), personal=True),
    Part("season", season.season_part, results_change),
    Part("bench", teams.bench_part, setup_changes, _DESK),
    Part("bench", teams.players_bench_part, setup_changes, ("player",)),
    Part("league", teams.league_part, play_goes_on, _DESK),
    Part("weeks", season.weeks_part, play_goes_on, _BOARDS),
    Part("shares", season.shares_part, results_change),
)


@dataclass(frozen=True)
class Onlooker:
    """An organizer, a player, both at once or, by default, the public."""

    organizer: bool = False
    person: str = ""

    @property
    def roles(self) -> set[Role]:
        roles: set[Role] = {"organizer"} if self.organizer else set()
        return (roles | {"player"} if self.person else roles) or {"public"}


def parts_for(viewer: Onlooker) -> Iterable[Part]:
    """An organizer who plays has the desk's version of a part that has two."""
    theirs = [part for part in PARTS if viewer.roles.intersection(part.roles)]
    return {part.name: part for part in reversed(theirs)}.values()


def view(event: Event, viewer: Onlooker) -> Json:
    """The parts that the viewer may see, by name, as plain JSON."""
    seen = {}
    for part in parts_for(viewer):
        if (value := part.build(event, event.setup.kept(viewer.person))) is not None:
            seen[part.name] = json.loads(as_json(value))
        if part.each_game:
            games = games_in(part, event, event.results.review.entries.values())
            seen[part.name]["games"] = json.loads(as_json(games))
    return seen


def games_in(part: Part, event: Event, entries: Iterable[Entry]) -> Mapping[str, object]:
    built = ((e.verdict.game.key, part.each_game and part.each_game(event, e)) for e in entries)
    return {key: value for key, value in built if value}
