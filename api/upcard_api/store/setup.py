"""All that is stored about an event apart from its cards and rulings."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, TypeVar, cast

from sqlalchemy import Row, select

from upcard_api.models.base import Base, db
from upcard_api.models.club import Club, Person
from upcard_api.models.event import Entrant, Event, EventRow
from upcard_api.models.play import Adjustment, PlanRow, RulesRow
from upcard_api.store.formats import read_plan, renamed
from upcard_engine import Plan, Rules, from_settings
from upcard_engine.results.review import Facts
from upcard_engine.results.standings import Award

T = TypeVar("T")
M = TypeVar("M", bound=Base)
R = TypeVar("R", bound=EventRow)


def frozen_rows(model: type[M], *where: Any, order: Any = None) -> list[M]:
    """Read-only rows with the model's columns. They belong to no session, so they can be cached."""
    found: Sequence[Row[Any]] = db.session.execute(
        select(*model.__table__.columns).where(*where).order_by(order)
    ).all()
    return cast(list[M], found)


def rows_of(model: type[R], event_id: str, order: Any = None) -> list[R]:
    return frozen_rows(model, model.event_id == event_id, order=order)


@dataclass(frozen=True, eq=False)
class Setup:
    event: Event
    club: Club
    entrants: Mapping[str, Entrant]
    people: Mapping[str, Person]
    """A night's entrants. For a season, all of the club's people, since any may substitute."""
    aliases: Mapping[str, str]
    rules_rows: Sequence[RulesRow]
    plan_rows: Sequence[PlanRow]
    adjustments: Sequence[Adjustment]
    _extras: dict[object, Any] = field(default_factory=dict)

    def extra(self, load: Callable[["Setup"], T]) -> T:
        """A feature's own rows, loaded once for as long as this set-up stands."""
        if load not in self._extras:
            self._extras[load] = load(self)
        return cast(T, self._extras[load])

    @cached_property
    def names(self) -> Mapping[str, str]:
        """Of people and of teams."""
        names = {person.id: person.name for person in self.people.values()}
        for team in self.entrants.values():
            if team.members:
                pair = " & ".join(names.get(member, "?") for member in self.members(team.id))
                names[team.id] = team.team_name or pair
        return names | {old: names[kept] for old, kept in self.aliases.items() if kept in names}

    @cached_property
    def rules_by_id(self) -> Mapping[str, Rules]:
        return {row.id: from_settings(row.settings) for row in self.rules_rows}

    @property
    def rules(self) -> Rules:
        """The newest rule set, whose ranking and money policy are the event's."""
        return self.rules_by_id[self.rules_rows[-1].id]

    @cached_property
    def facts(self) -> Facts:
        return Facts(
            entrants=tuple(e.id for e in self.entrants.values() if e.status in ("playing", "left")),
            rules=tuple((row.from_round, self.rules_by_id[row.id]) for row in self.rules_rows),
            plans=tuple(self._plan(row) for row in self.plan_rows),
            adjustments=tuple(
                Award(self.kept(row.entrant_id), row.points) for row in self.adjustments
            ),
            left_unplayed=frozenset(
                e.id for e in self.entrants.values() if e.status == "left" and e.left_unplayed
            ),
        )

    def kept(self, person_id: str) -> str:
        """The id that a person goes by now, after any merge."""
        return self.aliases.get(person_id, person_id)

    def members(self, entrant_id: str) -> list[str]:
        return [self.kept(each) for each in self.entrants[entrant_id].members or [entrant_id]]

    def entrant_of(self, person_id: str) -> str | None:
        return self._entrant_by_person.get(self.kept(person_id))

    @cached_property
    def _entrant_by_person(self) -> Mapping[str, str]:
        leavers_first = sorted(self.entrants.values(), key=lambda each: each.status != "left")
        return {person: each.id for each in leavers_first for person in self.members(each.id)}

    def _plan(self, row: PlanRow) -> Plan:
        """A merge can leave an old plan with one person twice at a table, which is no game."""
        return tuple(
            replace(each, fixtures=tuple(f for f in each.fixtures if _distinct(f.sides)))
            for each in read_plan(renamed(row.rounds, self.aliases))
        )


def _distinct(sides: Sequence[Sequence[str]]) -> bool:
    return len({entrant for side in sides for entrant in side}) == sum(map(len, sides))


def load_setup(event_id: str) -> Setup:
    (event,) = frozen_rows(Event, Event.id == event_id)
    entrants = {row.id: row for row in rows_of(Entrant, event_id, Entrant.position)}
    people = frozen_rows(Person, Person.club_id == event.club_id, order=Person.id)
    return Setup(
        event=event,
        club=frozen_rows(Club, Club.id == event.club_id)[0],
        entrants=entrants,
        people={
            person.id: person
            for person in people
            if person.id in entrants or (event.kind == "season" and not person.merged_into)
        },
        aliases={person.id: person.merged_into for person in people if person.merged_into},
        rules_rows=rows_of(RulesRow, event_id, RulesRow.version),
        plan_rows=rows_of(PlanRow, event_id, PlanRow.version),
        adjustments=rows_of(Adjustment, event_id, Adjustment.version),
    )
