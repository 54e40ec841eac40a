from marshmallow import Schema, fields

from upcard_api.desk.routes import Desk, Routes
from upcard_api.web.fields import id_field, many, one_of, string, strings, text, whole
from upcard_engine.event.bodies import Json
from upcard_engine.event.league.pools import MoveToPool
from upcard_engine.event.league.teams import AddTeams, EditTeam, RemoveTeam
from upcard_engine.event.league.tournament import CloseDoor, OrderTeams
from upcard_engine.event.league.withdrawals import ReinstateTeam, WithdrawTeam
from upcard_engine.event.play_settings import MAX_POOLS
from upcard_engine.event.setup import Setup
from upcard_engine.stages.schedule import MAX_TEAMS

routes = Routes("teams", "Who is in a season or a tournament.")


class NewTeamSchema(Schema):
    name = text(200, metadata={"description": "Empty for a team that goes by its players' names."})
    players = many(
        text(200, 1),
        2,
        1,
        required=True,
        metadata={"description": "At a tournament, one may come alone."},
    )


class TeamChangeSchema(NewTeamSchema):
    players = many(text(200, 1), 2, 2)
    from_round = whole(
        1, 999, metadata={"description": "A new player's first. 1 corrects a mistake in entering."}
    )


class NewTeamsSchema(Schema):
    teams = many(fields.Nested(NewTeamSchema), MAX_TEAMS, 1, required=True)
    buy_in_cents = whole(
        0, 1_000_000, metadata={"description": "At a tournament's door, each also pays its buy-in."}
    )


class TeamOrderSchema(Schema):
    teams = many(id_field(), MAX_TEAMS, 2, required=True, metadata={"description": "Best first."})


class PoolChoiceSchema(Schema):
    pool = whole(1, MAX_POOLS, required=True)


class TeamSchema(Schema):
    id = string()
    name = string()
    members = strings()


class WithdrawalSchema(Schema):
    results = one_of("keep", "strike", metadata={"description": "By default, as the rules say."})
    expelled = fields.Boolean(load_default=False)
    reason = text(500, load_default="")


def _team(setup: Setup, team_id: str) -> Json:
    return {"id": team_id, "name": setup.names[team_id], "members": setup.members(team_id)}


@routes.write(
    "POST", "/teams", "Adding teams", takes=NewTeamsSchema, gives=TeamSchema(many=True), status=201
)
def add_teams(body: Json, desk: Desk) -> list[Json]:
    """A player is the club's person of that name, where there is one."""
    teams = [(team.get("name", ""), team["players"]) for team in body["teams"]]
    added = desk.run(AddTeams(teams, body.get("buy_in_cents")))
    return [_team(desk.event.setup, team_id) for team_id in added]


@routes.write(
    "PATCH", "/teams/<team_id>", "Changing a team", takes=TeamChangeSchema, gives=TeamSchema
)
def edit_team(body: Json, desk: Desk, team_id: str) -> Json:
    """Rename a team or change a member. Its results stay with it.

    By default a new member starts after the last round in which the team has played.
    """
    desk.run(EditTeam(team_id, **body))
    return _team(desk.event.setup, team_id)


@routes.write("POST", "/partners", "Pairing those who came alone")
def close_door(desk: Desk) -> None:
    """Before a tournament's draw: stop holding seats, and pair by lot those with no partner."""
    desk.run(CloseDoor())


@routes.write("PUT", "/seeds", "Seeding by hand", takes=TeamOrderSchema)
def order_teams(body: Json, desk: Desk) -> None:
    """The order for pools, or for a bracket with no stage before it, where those are not by lot."""
    desk.run(OrderTeams(body["teams"]))


@routes.write("PUT", "/teams/<team_id>/pool", "Changing a team's pool", takes=PoolChoiceSchema)
def move_to_pool(body: Json, desk: Desk, team_id: str) -> None:
    """Put a team in a pool or a division. Otherwise it is dealt one with the schedule."""
    desk.run(MoveToPool(team_id, body["pool"]))


@routes.write("DELETE", "/teams/<team_id>", "Removing a team")
def remove_team(desk: Desk, team_id: str) -> None:
    """Take off a team that was never scheduled."""
    desk.run(RemoveTeam(team_id))


@routes.write("PUT", "/teams/<team_id>/withdrawal", "Withdrawing a team", takes=WithdrawalSchema)
def withdraw_team(body: Json, desk: Desk, team_id: str) -> None:
    """Withdraw or expel a team. Its opponents get byes, and in the playoffs go through."""
    struck = body.pop("results") == "strike" if "results" in body else None
    desk.run(WithdrawTeam(team_id, struck, **body))


@routes.write("DELETE", "/teams/<team_id>/withdrawal", "Bringing a team back")
def reinstate_team(desk: Desk, team_id: str) -> None:
    desk.run(ReinstateTeam(team_id))
