"""Settles a bracket's shape with what was played and chosen, match by match."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from upcard_engine.stages.bracket_shape import Shape, Slot, Source
from upcard_engine.stages.playoff_match import Match, MatchRecord

Field = list[str | None]


@dataclass(frozen=True, order=True)
class _Answer:
    """What the organizer chose for the teams of a corrected match, in either match after it."""

    at: int
    """Its place among the choices. The latest counts."""
    swapped: bool
    """A later match stands, so the winner goes the loser's way and the loser the winner's."""


class Walk:
    """Where losers play on, a corrected result moves two teams, and one choice answers for both.

    If a match stands with the team that now lost, the team that now won takes that one's other
    place, so no team has two places and none is dropped. That other place may come earlier in the
    order of play, so the walk starts again whenever it comes upon a new answer.
    """

    def __init__(
        self,
        shape: Shape,
        seeds: Sequence[str],
        record: MatchRecord,
        first_round: int,
        final_best_of: int,
    ) -> None:
        self.shape, self.seeds, self.record = shape, seeds, record
        self.first_round, self.final_best_of = first_round, final_best_of
        self.answers: dict[tuple[int, str | None, str | None], _Answer] = {}
        """By a match's id, winner and loser."""
        self.settled: dict[int, Match] = {}

    @property
    def swapped(self) -> frozenset[int]:
        return frozenset(each for each in self.settled if self._is_swapped(each))

    def rounds(self) -> tuple[tuple[Match, ...], ...]:
        """Leaves the games that count in no match in the record's `set_aside`."""
        while not self._walk():
            self.settled.clear()
            self.record.set_aside.clear()
        if self.shape.losers_play_on:
            self._hold_moved_teams()
            self._set_aside_the_rest()
        return tuple(
            tuple(
                self.settled[slot.id] if slot.id else self._bye(slot, number, position)
                for position, slot in enumerate(each.slots)
            )
            for number, each in enumerate(self.shape.rounds, self.first_round)
        )

    def _walk(self) -> bool:
        """False if it stopped at a new answer."""
        waiting: set[str | None] = set()
        for slot, match in self._unsettled():
            if slot.if_needed and not self._is_needed(slot):
                over = self.settled[slot.feeders[0]].over
                self.settled[slot.id] = replace(
                    match, teams=(None, None), vacant=(False, False), over=over
                )
                continue
            if self.shape.losers_play_on and self._hear(slot, match.round):
                return False
            field = _joined(*(self._could_stand(slot, side) for side in slot.sides))
            # One question at a time: an earlier choice may settle this match as well.
            match = self.record.settle(match, field, ask=waiting.isdisjoint(field))
            if match.pending:
                waiting.update(filter(None, field))
            if any(map(self._is_swapped, slot.feeders)):
                match = replace(match, stood=self._stands(match))
            self.settled[slot.id] = match
        return True

    def _unsettled(self) -> Iterator[tuple[Slot, Match]]:
        """Each match in turn, with the teams that those settled so far give it."""
        for depth, each in enumerate(self.shape.rounds):
            best_of = self.final_best_of if depth >= self.shape.final else self.record.best_of
            for position, slot in enumerate(each.slots):
                if slot.id:
                    one, other = map(self._team, slot.sides)
                    top, bottom = map(self._is_vacant, slot.sides)
                    match = Match(self.first_round + depth, position, (one, other), slot.table)
                    yield slot, replace(match, vacant=(top, bottom), best_of=best_of)

    def _bye(self, slot: Slot, number: int, position: int) -> Match:
        team = self._team(slot.sides[0])
        return Match(number, position, (team, None), bye=True, winner=team, over=True)

    def _team(self, side: Source) -> str | None:
        if side.kind == "seed":
            return self.seeds[side.number - 1]
        feeder = self.settled[side.number]
        won = (side.kind == "winner") != self._is_swapped(side.number)
        return feeder.winner if won else feeder.loser

    def _is_vacant(self, side: Source) -> bool:
        return side.kind != "seed" and self.settled[side.number].over and not self._team(side)

    def _is_needed(self, second_final: Slot) -> bool:
        final = self.settled[second_final.feeders[0]]
        return final.loser is not None and final.loser == final.teams[0]

    def _key(self, match_id: int) -> tuple[int, str | None, str | None]:
        return match_id, self.settled[match_id].winner, self.settled[match_id].loser

    def _is_swapped(self, match_id: int) -> bool:
        answer = self.answers.get(self._key(match_id))
        return answer is not None and answer.swapped

    def _could_stand(self, slot: Slot, side: Source) -> Field:
        """The teams with which this side of a match could be allowed to stand."""
        if not self.shape.losers_play_on:
            return self._seeds_above(side)
        if side.kind != "seed" and self._key(side.number) in self.answers:
            return [self._team(side)]
        return self._either_team(slot, side)

    def _seeds_above(self, side: Source) -> Field:
        if side.kind == "seed":
            return [self._team(side)]
        feeder = self.shape.matches[side.number - 1]
        return [team for each in feeder.sides for team in self._seeds_above(each)]

    def _either_team(self, slot: Slot, side: Source) -> Field:
        """The team that the result sends, then its opponent. Any other is due somewhere else."""
        if side.kind == "seed" or slot.feeders == [side.number] * 2:
            return [self._team(side)]
        feeder = self.settled[side.number]
        teams = [feeder.winner, feeder.loser]
        return teams if side.kind == "winner" else teams[::-1]

    def _hear(self, slot: Slot, number: int) -> bool:
        """Notes what choices about this match say of those that feed it. True if any is new."""
        before = dict(self.answers)
        fields = [self._either_team(slot, side) for side in slot.sides]
        lineups = self.record.lineups(number, _joined(*fields))
        for teams, at in self.record.chosen(number, lineups).items():
            answer = _Answer(at, swapped=self.record.choices[at].decision == "stand")
            sides = zip(slot.sides, teams, fields, strict=True)
            corrected = [self._key(side.number) for side, team, sent in sides if team != sent[0]]
            # With both of its teams changed, a replay may have been chosen for either reason.
            if answer.swapped or len(corrected) == 1:
                for key in corrected:
                    self.answers[key] = max(answer, self.answers.get(key, answer))
        return self.answers != before

    def _stands(self, match: Match) -> bool:
        chosen = self.record.chosen(match.round, self.record.lineups(match.round, [*match.teams]))
        return any(self.record.choices[at].decision == "stand" for at in chosen.values())

    def _hold_moved_teams(self) -> None:
        """A team whose begun match may yet stand is not called to another table meanwhile."""
        asked = {t for m in self.settled.values() for t in m.pending or () if t not in m.teams}
        for match_id, match in self.settled.items():
            due = not match.over and not asked.isdisjoint(match.teams)
            if due and not self.record.lineups(match.round, [*match.teams]):
                self.settled[match_id] = replace(match, numbers=())

    def _set_aside_the_rest(self) -> None:
        """Games that followed from a match that is undecided again, or that has other teams."""
        due = {(match.round, frozenset(match.teams)) for match in self.settled.values()}
        record, seeds = self.record, set(self.seeds)
        rest = (
            game
            for number in range(self.first_round, self.first_round + len(self.shape.rounds))
            for game in record.games[number]
            if seeds.issuperset(game.entrants) and (number, frozenset(game.entrants)) not in due
        )
        record.set_aside = list(dict.fromkeys([*record.set_aside, *rest]))


def _joined(top: Field, bottom: Field) -> Field:
    """Both sides as `MatchRecord` takes them, in halves of the same length."""
    spare: Field = [None] * abs(len(top) - len(bottom))
    return [*top, *spare, *bottom]
