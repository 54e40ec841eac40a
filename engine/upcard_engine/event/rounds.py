"""An event's rounds: which there are, and what each is called."""

from upcard_engine.event.derived import derived
from upcard_engine.event.league.facts import League, PlayoffChoice, Withdrawal
from upcard_engine.event.setup import Setup
from upcard_engine.game import Game
from upcard_engine.stages.playoff_match import Choice
from upcard_engine.stages.stage import Entries


def round_numbers(setup: Setup) -> list[int]:
    entries = entries_of(setup)
    return [n for stage in setup.format.stages for n in stage.rounds(setup.details.rounds, entries)]


def round_name(setup: Setup, number: int) -> str:
    """Round 3, Week 3, Semi-finals or Final."""
    stage = setup.format.stage_of(number)
    return stage.round_name(number, setup.format.round_word, entries_of(setup))


def round_in_sentence(setup: Setup, number: int) -> str:
    """As in "after week 3" or "from the final"."""
    name = round_name(setup, number).lower()
    return name if name[-1].isdigit() and not name.startswith("round of") else f"the {name}"


def game_name(setup: Setup, game: Game) -> str:
    in_a_match = setup.format.stage_of(game.round).games > 1 or game.number > 1
    return round_name(setup, game.round) + (f", game {game.number}" if in_a_match else "")


@derived
def entries_of(setup: Setup) -> Entries:
    return Entries(
        tuple(league_of(setup).seeds),
        tuple(
            Choice(c.round, (c.teams[0], c.teams[1]), c.decision) for c in setup.all(PlayoffChoice)
        ),
        {
            each.team_id: each.playoff_round
            for each in setup.all(Withdrawal)
            if not each.stays_in_bracket
        },
        setup.details.rounds,
    )


def league_of(setup: Setup) -> League:
    return setup.one(League(games=setup.format.play.games))
