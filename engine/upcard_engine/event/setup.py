"""All that is stored about an event apart from its cards and rulings."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import cast

from upcard_engine.event.bodies import read_plan, renamed
from upcard_engine.event.derived import derived
from upcard_engine.event.facts import (
    Adjustment,
    Club,
    Details,
    Entrant,
    F,
    Fact,
    Person,
    PublishedPlan,
    RulesFrom,
    in_stored_order,
)
from upcard_engine.event.format import Format
from upcard_engine.event.money.facts import TillNotes
from upcard_engine.event.tally.facts import PlayerCard
from upcard_engine.names import Directory
from upcard_engine.plan import Plan
from upcard_engine.results.own_cards import OwnCard
from upcard_engine.results.review import Facts
from upcard_engine.results.standings import Award
from upcard_engine.rules.settings import Rules

Stored = Mapping[type[Fact], tuple[Fact, ...]]


@dataclass(frozen=True, eq=False)
class Setup:
    stored: Stored
    """Each kind's facts, in their order. A kind that has not changed is the same tuple."""

    def all(self, kind: type[F]) -> tuple[F, ...]:
        return cast(tuple[F, ...], self.stored.get(kind, ()))

    def one(self, default: F) -> F:
        """The fact with the kind and key of `default`, if there is one."""
        return next((each for each in self.all(type(default)) if each.key == default.key), default)

    def with_facts(self, added: Iterable[Fact], removed: Iterable[Fact] = ()) -> "Setup":
        edits: dict[type[Fact], dict[object, Fact | None]] = {}
        for fact in removed:
            edits.setdefault(type(fact), {})[fact.key] = None
        for fact in added:
            edits.setdefault(type(fact), {})[fact.key] = fact
        stored = dict(self.stored)
        for kind, edited in edits.items():
            now = {fact.key: fact for fact in self.all(kind)} | edited
            stored[kind] = in_stored_order(kind, filter(None, now.values()))
        return Setup(stored) if edits else self

    @property
    def details(self) -> Details:
        return self.all(Details)[0]

    @property
    def club(self) -> Club:
        return self.all(Club)[0]

    @cached_property
    def format(self) -> Format:
        return self.details.format

    @property
    def rule_sets(self) -> Sequence[RulesFrom]:
        return self.all(RulesFrom)

    @property
    def published(self) -> Sequence[PublishedPlan]:
        return self.all(PublishedPlan)

    @property
    def adjustments(self) -> Sequence[Adjustment]:
        return self.all(Adjustment)

    @cached_property
    def entrants(self) -> Mapping[str, Entrant]:
        return {each.id: each for each in self.all(Entrant)}

    @cached_property
    def club_people(self) -> Mapping[str, Person]:
        return {each.id: each for each in self.all(Person)}

    @cached_property
    def directory(self) -> Directory:
        return Directory(self.all(Person))

    @cached_property
    def people(self) -> Mapping[str, Person]:
        """Single entrants or, where teams play, all of the club, since anyone may substitute."""
        pairs = self.format.pairs
        return {
            person.id: person
            for person in self.all(Person)
            if person.id in self.entrants or (pairs and not person.merged_into)
        }

    @cached_property
    def aliases(self) -> Mapping[str, str]:
        return {person.id: person.merged_into for person in self.all(Person) if person.merged_into}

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
        return {each.id: each.rules for each in self.rule_sets}

    @property
    def rules(self) -> Rules:
        """The newest rule set, whose ranking and money policy are the event's."""
        return self.rule_sets[-1].rules

    @cached_property
    def facts(self) -> Facts:
        """What a review needs to know, less the scores and what only teams have."""
        entrants, cards = self.entrants.values(), self.all(PlayerCard)
        return Facts(
            entrants=tuple(
                e.id for e in entrants if e.status in ("playing", "left") and not e.is_solo
            ),
            rules=tuple((each.from_round, self.rules_by_id[each.id]) for each in self.rule_sets),
            plans=tuple(map(self._plan, self.published)),
            adjustments=tuple(Award(self.kept(a.entrant_id), a.points) for a in self.adjustments),
            left_unplayed=frozenset(
                e.id for e in entrants if e.status == "left" and e.left_unplayed
            ),
            unranked_from=self.format.unranked_from,
            own_cards=tuple(OwnCard(c.entrant_id, tuple(c.points), c.total) for c in cards),
            totals_through=self.one(TillNotes()).rounds if cards else None,
            idle_last=self.format.may_have_idle_teams,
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

    def _plan(self, published: PublishedPlan) -> Plan:
        """A merge can leave an old plan with one person twice at a table, which is no game."""
        if _named_in(published).isdisjoint(self.aliases):
            return _as_published(published)
        return tuple(
            replace(each, fixtures=tuple(f for f in each.fixtures if _distinct(f.sides)))
            for each in read_plan(renamed(published.rounds, self.aliases))
        )


@derived
def _as_published(published: PublishedPlan) -> Plan:
    return read_plan(published.rounds)


@derived
def _named_in(published: PublishedPlan) -> frozenset[str]:
    plan = _as_published(published)
    sides = (side for each in plan for fixture in each.fixtures for side in fixture.sides)
    return frozenset().union(*sides, *(each.byes for each in plan))


def _distinct(sides: Sequence[Sequence[str]]) -> bool:
    return len({entrant for side in sides for entrant in side}) == sum(map(len, sides))
