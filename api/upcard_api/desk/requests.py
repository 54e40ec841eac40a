"""Answering one of the desk's requests from its JSON, as a phone keeps it."""

import re
from dataclasses import dataclass

from marshmallow import Schema

from upcard_api.desk import (
    adjustments,
    closing,
    details,
    event_rules,
    ledger,
    plans,
    playoffs,
    rivals,
    roster,
    schedule,
    seating,
    tally,
    teams,
)
from upcard_api.desk.routes import Desk, Route
from upcard_api.web.problems import read
from upcard_engine.event.bodies import Json
from upcard_engine.faults import Fault

RESOURCES = tuple(
    module.routes
    for module in (
        adjustments,
        closing,
        details,
        event_rules,
        ledger,
        plans,
        playoffs,
        rivals,
        roster,
        schedule,
        seating,
        tally,
        teams,
    )
)
ROUTES = {(each.method, each.path): each for group in RESOURCES for each in group.declared}
COSTLY_PATHS = tuple(each.path for each in ROUTES.values() if each.costly)


@dataclass(frozen=True)
class Request:
    route: Route
    params: dict[str, str]
    body: object

    @staticmethod
    def of(sent: Json) -> "Request":
        route, params = ROUTES.get((sent["method"], sent["path"])), sent.get("params", {})
        if route is None or params.keys() != set(re.findall("<(.*?)>", route.rule)):
            raise Fault("no_command", "The desk has no such command.")
        return Request(route, params, sent.get("body", {}))

    def answer(self, desk: Desk) -> object:
        route = self.route
        body = [read(route.takes(), self.body)] if route.takes else []
        answer = route.handler(*body, desk=desk, **self.params)
        if route.gives is None:
            return None
        return (route.gives if isinstance(route.gives, Schema) else route.gives()).dump(answer)
