"""How a route of the desk is declared, and what it is given."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from marshmallow import Schema

from upcard_engine.event.bodies import Json
from upcard_engine.event.change import Applied, Command, apply
from upcard_engine.event.event import Event

R = TypeVar("R")
Handler = TypeVar("Handler", bound=Callable[..., Any])


class Desk:
    """One event, on the organizer's phone. The server's desk also saves, and knows more."""

    def __init__(self, event: Event) -> None:
        self.event = event
        """As the last command left it."""
        self.sign: Callable[[Command[Any]], Command[Any]] = lambda command: command
        self.outcome: Json = {}

    def run(self, command: Command[R]) -> R:
        applied: Applied[R] = self._apply(self.sign(command))
        self.event = applied.event
        self.outcome |= applied.outcome
        return applied.answer

    def _apply(self, command: Command[R]) -> Applied[R]:
        return apply(self.event, command)

    def series(self) -> object:
        return None

    def phones_behind(self) -> list[Json]:
        return []


@dataclass(frozen=True)
class Route:
    method: str
    rule: str
    """Under the event's own address."""
    handler: Callable[..., Any]
    act: str = ""
    """What a sentence calls it, such as `A refund`. Empty for a route that only reads."""
    takes: type[Schema] | None = None
    """The body or, for a GET, the query."""
    gives: type[Schema] | Schema | None = None
    status: int = 200
    """Of a reply that `gives` something."""
    costly: bool = False

    @property
    def path(self) -> str:
        """As the API's description and the app write it: `teams/{team_id}`."""
        return self.rule.removeprefix("/").replace("<", "{").replace(">", "}")


@dataclass
class Routes:
    name: str
    description: str
    declared: list[Route] = field(default_factory=list)

    def write(
        self, method: str, rule: str, act: str, **options: Any
    ) -> Callable[[Handler], Handler]:
        def declare(handler: Handler) -> Handler:
            self.declared.append(Route(method, rule, handler, act, **options))
            return handler

        return declare

    def read(self, method: str, rule: str, **options: Any) -> Callable[[Handler], Handler]:
        return self.write(method, rule, "", **options)
