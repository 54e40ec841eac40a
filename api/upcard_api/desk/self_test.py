"""Some browsers load the engine and then run it wrongly, so each phone tries it first."""

from upcard_engine.event.change import apply
from upcard_engine.event.door.commands import CheckIn
from upcard_engine.event.event import new_event
from upcard_engine.event.facts import Details
from upcard_engine.event.money.preview import preview_of
from upcard_engine.event.play.intake import HandIn
from upcard_engine.event.seating.commands import AssignTables


def works() -> bool:
    """Seats and scores one table, and finds the winners and the buy-ins as they should be."""
    event = new_event(Details(name="Test", rounds=1))
    event = apply(event, CheckIn(["Dot", "Gus", "Hazel", "Pearl"])).event
    seated = apply(event, AssignTables(seed=1))
    winners, losers = sides = [list(side) for side in seated.answer[0].fixtures[0].sides]
    points = dict.fromkeys(winners, 7) | dict.fromkeys(losers, 3)
    ruling = {"id": "test", "round": 1, "number": 1, "sides": sides, "kind": "score"}
    ruling |= {"points": points, "saw": [], "reason": ""}
    closing = preview_of(apply(seated.event, HandIn(rulings=[ruling])).event.results).settlement
    return {each.entrant: each.points for each in closing.lines} == points and closing.buy_ins == 4
