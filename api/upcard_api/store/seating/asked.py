"""A change of seating as the organizer asks for it, and as the history words it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from marshmallow import Schema, fields, post_load, validate

from upcard_api.store.change import tag
from upcard_api.store.formats import Json, id_field, many, whole
from upcard_engine.seating.checks import MOST_PLAYERS, MOST_ROUNDS

MOST_TABLES = 200


@dataclass(frozen=True)
class Replacement:
    leaving: str
    joining: str


@dataclass(frozen=True)
class Turn:
    player: str
    round: int


@dataclass(frozen=True)
class Swap:
    round: int
    players: list[str]


@dataclass(frozen=True)
class Asked:
    first_round: int | None = None
    join: list[str] = field(default_factory=list)
    leave: list[str] = field(default_factory=list)
    replace: Replacement | None = None
    keep_byes: bool = False
    sit_out: Turn | None = None
    sit_in: Turn | None = None
    rounds: int | None = None
    pin: dict[str, int | None] = field(default_factory=dict)
    close_tables: list[int] = field(default_factory=list)
    open_tables: list[int] = field(default_factory=list)
    swap: Swap | None = None
    shuffle: bool = False
    seed: int | None = None

    @property
    def joining(self) -> list[str]:
        return self.join + ([self.replace.joining] if self.replace else [])

    @property
    def leaving(self) -> list[str]:
        return self.leave + ([self.replace.leaving] if self.replace else [])

    @property
    def people(self) -> list[str]:
        turns = [turn.player for turn in (self.sit_out, self.sit_in) if turn]
        swapped = self.swap.players if self.swap else []
        return [*self.joining, *self.leaving, *turns, *self.pin, *swapped]

    def is_only(self, *names: str) -> bool:
        given = {name for name, value in vars(self).items() if value}
        return given <= {*names, "first_round", "seed", "keep_byes"}

    def in_words(self) -> Iterator[str]:
        if self.shuffle:
            yield "Shuffled the seating."
        yield from (f"Seated {tag(player)}." for player in self.join)
        yield from (f"{tag(player)} left." for player in self.leave)
        if self.replace:
            yield f"{tag(self.replace.joining)} replaced {tag(self.replace.leaving)}."
        if self.sit_out:
            yield f"{tag(self.sit_out.player)} sits out round {self.sit_out.round}."
        if self.sit_in:
            yield f"{tag(self.sit_in.player)} no longer sits out round {self.sit_in.round}."
        if self.rounds:
            yield f"The night ends after round {self.rounds}."
        for player, table in self.pin.items():
            yield f"{tag(player)} stays at table {table}." if table else f"{tag(player)} may move."
        yield from (f"Table {table} is out of use." for table in self.close_tables)
        yield from (f"Table {table} is back in use." for table in self.open_tables)
        if self.swap:
            yield f"Swapped {' and '.join(map(tag, self.swap.players))} in round {self.swap.round}."


def _about(description: str) -> dict[str, Any]:
    return {"metadata": {"description": description}}


class ReplacementSchema(Schema):
    leaving = id_field(required=True)
    joining = id_field(required=True)

    @post_load
    def _read(self, data: Json, **_: object) -> Replacement:
        return Replacement(**data)


class SitOutSchema(Schema):
    player = id_field(required=True)
    round = whole(1, MOST_ROUNDS, required=True)

    @post_load
    def _read(self, data: Json, **_: object) -> Turn:
        return Turn(**data)


class SeatSwapSchema(Schema):
    round = whole(1, MOST_ROUNDS, required=True)
    players = many(id_field(), 2, 2, required=True)

    @post_load
    def _read(self, data: Json, **_: object) -> Swap:
        return Swap(**data)


class SeatingChangeSchema(Schema):
    """Any of these together. Whoever is playing and has no seat gets one too."""

    first_round = whole(
        1, MOST_ROUNDS + 1, **_about("By default, the one after the latest that has begun.")
    )
    join = many(id_field(), MOST_PLAYERS, **_about("Late arrivals, and leavers who are back."))
    leave = many(id_field(), MOST_PLAYERS)
    replace = fields.Nested(ReplacementSchema)
    keep_byes = fields.Boolean(**_about("Leavers score the byes that follow their last game."))
    sit_out = fields.Nested(SitOutSchema)
    sit_in = fields.Nested(SitOutSchema, **_about("Takes back a `sit_out`."))
    rounds = whole(1, MOST_ROUNDS, **_about("How many the night has in all."))
    pin = fields.Dict(
        id_field(),
        whole(1, MOST_TABLES, allow_none=True),
        validate=validate.Length(max=MOST_PLAYERS),
        **_about("The table that a player stays at. Null lets them move again."),
    )
    close_tables = many(whole(1, MOST_TABLES), MOST_TABLES)
    open_tables = many(whole(1, MOST_TABLES), MOST_TABLES)
    swap = fields.Nested(SeatSwapSchema)
    shuffle = fields.Boolean(**_about("Draw the whole night again, before play begins."))
    seed = whole(0, 2**31)
