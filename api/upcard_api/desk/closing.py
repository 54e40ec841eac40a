from typing import get_args

from marshmallow import Schema, fields, post_load, validate

from upcard_api.desk.routes import Desk, Routes
from upcard_api.web.described import schema_of
from upcard_api.web.fields import id_field, many, one_of, text, whole
from upcard_engine.event.bodies import Json
from upcard_engine.event.event import Event
from upcard_engine.event.money.closings import closings
from upcard_engine.event.money.ending import (
    Close,
    CountCup,
    CountExtra,
    CountRounds,
    DrawNames,
    KeepClosing,
    Reopen,
    SetDrawAside,
)
from upcard_engine.event.money.preview import preview_of
from upcard_engine.event.views.closing import (
    ClosingPreviewView,
    ClosingView,
    closing_view,
    preview_view,
)
from upcard_engine.money.bowls import Bowl, BowlKind
from upcard_engine.rules.extras import LONGEST_TITLE, MAX_EXTRAS, MAX_GIFTS
from upcard_engine.rules.money import MAX_CENTS

routes = Routes("closing", "The cup, extra takings, the draws, closing and reopening.")


class TillChangeSchema(Schema):
    counted_cup_cents = whole(
        0, MAX_CENTS, allow_none=True, metadata={"description": "Null goes by the cards."}
    )
    rounds = whole(
        1, 999, allow_none=True, metadata={"description": "Null counts every round with a score."}
    )
    extras = fields.Dict(
        text(LONGEST_TITLE, 1),
        whole(0, MAX_CENTS, allow_none=True),
        validate=validate.Length(max=MAX_EXTRAS),
        metadata={"description": "The cents counted of each extra, by name. Null takes it back."},
    )


class SeenPreviewSchema(Schema):
    preview = text(40, 1, required=True, metadata={"description": "The preview's `tag`."})


class NewDrawSchema(SeenPreviewSchema):
    names = many(
        id_field(), MAX_GIFTS, 1, metadata={"description": "From a real bowl, if one is used."}
    )


class ChosenBowlSchema(Schema):
    kind = one_of(*get_args(BowlKind), required=True)
    name = text(LONGEST_TITLE)

    @post_load
    def _made(self, data: Json, **_: object) -> Bowl:
        return Bowl(**data)


class SetAsideSchema(SeenPreviewSchema):
    reason = text(200, 1, required=True)
    bowl = fields.Nested(ChosenBowlSchema, metadata={"description": "Left out, every draw."})


class NewClosingSchema(SeenPreviewSchema):
    anyway = fields.Boolean(metadata={"description": "Close although games are unsettled."})


class NewReopeningSchema(Schema):
    closing = id_field(required=True, metadata={"description": "The closing that was on screen."})
    reason = text(200, 1, required=True)


def _preview(event: Event) -> ClosingPreviewView:
    return preview_view(preview_of(event.results), event.setup.club.host)


@routes.write("PATCH", "/till", "Counting the cash or the rounds", takes=TillChangeSchema)
def edit_till(body: Json, desk: Desk) -> None:
    """Enter the counted cup or extra takings, or say how many rounds count."""
    if "rounds" in body:
        desk.run(CountRounds(body["rounds"]))
    if "counted_cup_cents" in body:
        desk.run(CountCup(body["counted_cup_cents"]))
    for name, cents in body.get("extras", {}).items():
        desk.run(CountExtra(name, cents))


@routes.read("GET", "/closing/preview", gives=schema_of(ClosingPreviewView))
def closing_preview(desk: Desk) -> ClosingPreviewView:
    """What closing now would freeze, with every amount explained."""
    return _preview(desk.event)


@routes.write(
    "POST",
    "/draws",
    "The draw",
    takes=NewDrawSchema,
    gives=schema_of(ClosingPreviewView),
    status=201,
)
def draw_names(body: Json, desk: Desk) -> ClosingPreviewView:
    """Make the next draw. Its names are recorded at once, and stay while they are eligible."""
    desk.run(DrawNames(**body))
    return _preview(desk.event)


@routes.write(
    "POST",
    "/draws/set-aside",
    "Setting the draw aside",
    takes=SetAsideSchema,
    gives=schema_of(ClosingPreviewView),
)
def set_draw_aside(body: Json, desk: Desk) -> ClosingPreviewView:
    """Start the draw again. The earlier names and the reason stay on record."""
    desk.run(SetDrawAside(**body))
    return _preview(desk.event)


@routes.read("GET", "/closings", gives=schema_of(ClosingView)(many=True))
def list_closings(desk: Desk) -> list[ClosingView]:
    """Oldest first. The last is in force, unless it has `reopened_at`."""
    setup = desk.event.setup
    return [closing_view(each, setup.club.host) for each in closings(setup)]


@routes.write("POST", "/closings", "Closing", takes=NewClosingSchema, gives=schema_of(ClosingView))
def close(body: Json, desk: Desk) -> ClosingView:
    """Freeze the standings and payouts of a preview. Sent twice, it closes once."""
    desk.run(Close(**body))
    return closing_view(closings(desk.event.setup)[-1], desk.event.setup.club.host)


@routes.write("POST", "/reopenings", "Reopening", takes=NewReopeningSchema)
def reopen(body: Json, desk: Desk) -> None:
    """Let play go on. The closing and what was paid stay on record. Sent twice, it reopens once."""
    desk.run(Reopen(**body))


@routes.write("POST", "/closing/keep", "Keeping the closing", takes=SeenPreviewSchema)
def keep_closing(body: Json, desk: Desk) -> None:
    """Let the closing stand although scores have changed. Any further change is shown again."""
    desk.run(KeepClosing(**body))
