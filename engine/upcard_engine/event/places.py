"""Who stands where once every stage has had its say, and whom a person plays for."""

from upcard_engine.event.derived import derived
from upcard_engine.event.event import Event, Results
from upcard_engine.event.rounds import entries_of
from upcard_engine.results.lineups import seeing_out
from upcard_engine.results.standings import Line, standings
from upcard_engine.stages.bracket import Bracket
from upcard_engine.stages.knockout import Knockout


@derived
def bracket_of(results: Results) -> Bracket | None:
    """None until there are seeds."""
    knockout, entries = results.setup.format.stage(Knockout), entries_of(results.setup)
    return knockout.played_out(results.review, entries)[1] if knockout and entries.seeds else None


@derived
def final_lines(results: Results) -> list[Line]:
    """The places to pay: by the playoffs where there are any. Final once they are decided."""
    lines, drawn = results.review.lines, bracket_of(results)
    if drawn and not results.setup.format.first.ranked:
        # With no stage before it, the bracket's own games are all that a team has to show.
        games = [each for each in results.review.played if each.game not in drawn.set_aside]
        lines = standings((line.entrant for line in lines), games)
    for stage in results.setup.format.stages:
        lines = stage.places(results.review, entries_of(results.setup), lines)
    return lines


def entrant_now(event: Event, person: str) -> str | None:
    """As `Setup.entrant_of`, but a member who is leaving keeps the team to their last game."""
    return seeing_out(event.live, event.setup.kept(person)) or event.setup.entrant_of(person)
