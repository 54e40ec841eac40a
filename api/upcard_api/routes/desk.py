"""Serves the desk's routes, which are declared in `upcard_api.desk`."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar

from upcard_api.auth import access, limits
from upcard_api.auth.access import Viewer
from upcard_api.desk.requests import RESOURCES
from upcard_api.desk.routes import Desk, Route, Routes
from upcard_api.routes.blueprint import EVENT, Blueprint
from upcard_api.snapshot.behind import phones_behind
from upcard_api.store.cache import event_for
from upcard_api.store.series import series_of
from upcard_api.store.transaction import Opened, change
from upcard_engine.event.bodies import Json
from upcard_engine.event.change import Applied, Command
from upcard_engine.event.event import Event

R = TypeVar("R")


class ServerDesk(Desk):
    """It can run commands only on an event that is `opened`."""

    def __init__(self, event: Event, opened: Opened | None = None) -> None:
        super().__init__(event)
        self._opened = opened

    def _apply(self, command: Command[R]) -> Applied[R]:
        if self._opened is None:
            raise RuntimeError("This route is declared as one that only reads.")
        return self._opened.apply(command)

    def series(self) -> object:
        return series_of(self.event.setup.details.id)

    def phones_behind(self) -> list[Json]:
        return list(phones_behind(self.event))


def _view(route: Route) -> Callable[..., Any]:
    @wraps(route.handler)
    def view(*body: Json, viewer: Viewer, **params: str) -> object:
        if not route.act:
            return route.handler(*body, desk=ServerDesk(event_for(viewer)), **params)
        with change(viewer.event_id, viewer.who) as opened:
            return route.handler(*body, desk=ServerDesk(opened.after, opened), **params)

    return view


def _blueprint(routes: Routes) -> Blueprint:
    blp = Blueprint(routes.name, routes.description, EVENT)
    for route in routes.declared:
        view = blp.response(route.status if route.gives else 204, route.gives)(_view(route))
        if route.takes:
            location = "query" if route.method == "GET" else "json"
            view = blp.arguments(route.takes, location=location)(view)
        view = access.event_organizer(view)
        blp.route(route.rule, methods=[route.method])(limits.costly(view) if route.costly else view)
    return blp


BLUEPRINTS = tuple(map(_blueprint, RESOURCES))
