"""A format in words: a sentence for whoever is choosing it, and the rule sheet's opening."""

from collections.abc import Iterator

from upcard_engine.event.format import FORMATS, Format
from upcard_engine.event.play_settings import PlaySettings
from upcard_engine.faults import Fault
from upcard_engine.rulebook.sections import Running, Section
from upcard_engine.rules.settings import Rules
from upcard_engine.stages.pools import whole_round_robin
from upcard_engine.stages.schedule import MAX_TEAMS
from upcard_engine.wording import counted

MAX_ROUNDS_IN_A_DAY = 20
_MINUTES_A_HAND = 3
_POINTS_A_HAND = 1.2
"""For the side that wins: a game to 10 takes about eight hands."""
_MINUTES_BETWEEN_GAMES = 5


def check_field(played: Format, entrants: int) -> None:
    """Refuses a number of players or teams that the format cannot work with."""
    play, pool = played.play, _pool_word(played)
    if not played.pairs:
        least = 4 if play.way == "winners_move" else 3
        reasons = {f"It takes at least {least} players.": entrants < least}
    else:
        reasons = {
            f"It takes 2 to {MAX_TEAMS} teams, not {entrants}.": not 2 <= entrants <= MAX_TEAMS,
            f"{play.pools} {pool}s need at least {2 * play.pools} teams.": entrants
            < 2 * play.pools,
            f"The top {play.qualify} cannot go on from {entrants} teams.": entrants < play.qualify,
            "A third-place match needs at least 4 teams.": play.third_place and entrants < 4,
        }
    if reason := next((words for words, holds in reasons.items() if holds), None):
        raise Fault("bad_format", reason)


def check_rounds(played: Format, rounds: int) -> None:
    if not played.weekly and rounds > MAX_ROUNDS_IN_A_DAY:
        advice = " Use more pools, or choose the number of rounds." * played.play.whole
        words = f"A {played.name} has at most {MAX_ROUNDS_IN_A_DAY} rounds.{advice}"
        raise Fault("too_many_rounds", words)


def outline(played: Format, entrants: int, rounds: int, rules: Rules) -> str:
    """Such as "12 teams, 2 pools, 5 games each, then the top 4. About 4 hours." Raises `Fault`."""
    check_field(played, entrants)
    play = played.play
    sizes = {entrants // play.pools, -(-entrants // play.pools)}
    rounds = whole_round_robin(max(sizes)) if play.whole else rounds
    check_rounds(played, rounds)
    parts = [counted(entrants, "team" if played.pairs else "player")]
    parts += [f"{play.pools} {_pool_word(played)}s"] * (play.pools > 1)
    games: float = rounds * play.games
    if played.weekly:
        parts += [counted(rounds, "week"), f"{counted(play.games, 'game')} a week"]
        parts.append(
            f"then playoffs for the top {play.qualify}" if play.qualify else "then playoffs"
        )
        return f"{', '.join(parts)}. {_how_long(play.games, rules)} a week."
    if not played.pairs:
        parts.append(counted(rounds, "round"))
    elif play.way == "bracket":
        parts.append(f"{play.bracket} elimination")
        games = _bracket_games(play, entrants)
    else:
        each = sorted(
            {play.games * n for size in sizes for n in _matches(size, max(sizes), rounds)}
        )
        fewest = f"{each[0]} to " * (len(each) > 1)
        parts.append(f"{fewest}{counted(each[-1], 'game')} each")
        if play.bracket != "none":
            parts.append(f"then the top {play.qualify}" if play.qualify else "then a bracket")
            games += _bracket_games(play, play.qualify or min(entrants, 4))
    return f"{', '.join(parts)}. {_how_long(games, rules)}."


def _pool_word(played: Format) -> str:
    return "division" if played.weekly else "pool"


def _matches(size: int, largest: int, rounds: int) -> tuple[int, int]:
    """The fewest and the most for a team in a pool, of which an odd one has a bye in each round."""
    if rounds <= whole_round_robin(largest):
        rounds = min(rounds, whole_round_robin(size))
    return (rounds - -(-rounds // size), rounds - rounds // size) if size % 2 else (rounds, rounds)


def _bracket_games(play: PlaySettings, teams: int) -> float:
    """One after another. A match of up to three or five goes about five sixths of the way."""
    before_the_final = (teams - 1).bit_length() * (2 if play.bracket == "double" else 1) - 1
    lengths = [play.best_of] * before_the_final + [play.final_best_of or play.best_of]
    return sum(max(1, length * 5 / 6) for length in lengths)


def _how_long(games: float, rules: Rules) -> str:
    ends = (rules.hands * _MINUTES_A_HAND, rules.target / _POINTS_A_HAND * _MINUTES_A_HAND)
    minutes = games * (min(filter(None, (*ends, rules.minutes))) + _MINUTES_BETWEEN_GAMES)
    hours, half = divmod(max(1, round(minutes / 30)), 2)
    if not hours:
        return "About half an hour"
    return f"About {hours}½ hours" if half else f"About {counted(hours, 'hour')}"


def opening(played: Format, running: Running) -> Section | None:
    """None for the usual night and the usual season, which the rule book words itself."""
    if played.name != "tournament" and played.play == FORMATS[played.name].play:
        return None
    lines = _for_teams if played.pairs else _for_singles
    return Section(f"The {played.name}", tuple(lines(played, running)))


def _for_singles(played: Format, running: Running) -> Iterator[str]:
    play = played.play
    yield f"The doors close at {running.most_players} players."
    yield f"The night is {counted(running.rounds, 'round')}, unless it has to be cut short."
    yield "Each player scores their side's points."
    if play.way == "sit_anywhere":
        yield "Sit anywhere. For each game, the scorekeeper says who is playing."
    if play.way != "winners_move":
        return
    yield (
        "Winners go up a table and losers go down. The last table's winners stay, and so do the "
        "first table's losers."
        if play.losers_move
        else "Winners go up a table and losers stay. From the last table, winners go to the first."
    )
    yield "Partners stay together." if play.partners_stay else "Partners split after each game."
    yield "A tied score stands. Play one more hand, or cut, to settle who moves."
    yield "Those left over sit out in turn, then take the seat of someone whose turn it is."


def _for_teams(played: Format, running: Running) -> Iterator[str]:
    play, opponents = played.play, running.opponents_a_week
    within = f" in its {_pool_word(played)}" * (play.pools > 1)
    games = counted(running.games_a_week, "game")
    if played.weekly:
        against = f"{opponents} different teams" if opponents > 1 else "one other team"
        yield f"Each team of two plays {games} a week, against {against}{within}."
        if play.way == "drop_in":
            yield "Come any week. The teams that check in are paired, avoiding rematches."
    else:
        yield f"The doors close at {running.most_players} players."
        yield "Partners stay together all day. Those who come alone are paired by lot."
        if play.whole:
            yield f"Each team plays {games} against every other team{within}."
        elif play.way == "round_robin":
            rounds = counted(running.rounds, "round")
            yield f"In each of {rounds}, a team plays {games} against another team{within}."
    if play.bracket == "none":
        return
    top = f"The top {play.qualify} teams" if play.qualify else "The top teams"
    yield f"{'All teams' if play.way == 'bracket' else top} play {play.bracket} elimination."
    final = play.final_best_of or play.best_of
    differs = f", and the final is {_match(final)}" * (final != play.best_of)
    yield f"Each match in the bracket is {_match(play.best_of)}{differs}."
    if play.bracket == "double":
        yield (
            "A team is out once it has lost two matches."
            if play.second_final
            else ("A team is out once it has lost two matches, but the final is played only once.")
        )
    if play.third_place:
        yield "The losing semi-finalists play for third place."


def _match(best_of: int) -> str:
    return f"the best of {best_of} games" if best_of > 1 else "one game"
