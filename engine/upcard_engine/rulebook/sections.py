"""The rules page that players read, written from the rule set in force."""

from collections.abc import Iterator
from dataclasses import dataclass

from upcard_engine.rulebook import sentences as house
from upcard_engine.rulebook.money import money_lines, other_prizes
from upcard_engine.rules.settings import Metric, Rules
from upcard_engine.scoring.table import REASONS, Scoring, compile_rules
from upcard_engine.wording import counted, dollars, with_full_stop

MEASURES: dict[Metric, str] = {
    "points": "most points scored",
    "average": "best average points a round",
    "games_won": "most games won",
    "matches_won": "most matches won",
    "head_to_head": "most wins against the others in the tie",
    "difference": "points scored less points given up",
    "points_against": "fewest points given up",
    "loners_made": "most loners made",
    "coin_toss": "the organizer's coin toss",
}
_LEAGUE_STAGES = ("regular week", "the playoffs")
_MANNERS = (
    "Bid only with these words: Pass, Pick it up, the name of a suit, and Alone.",
    "Give no hints or advice, whether playing or watching, and keep your eyes on your own cards.",
    "Wait to deal until both sides have someone at the table.",
    "The dealer shuffles last, and must offer the opponent on the right a cut. A cut is four "
    "cards or more.",
    "Keep each trick separate, so that a renege can be checked.",
    "One player keeps the score, and the others check it. Anyone who cheats is out for good.",
)


@dataclass(frozen=True)
class Section:
    title: str
    lines: tuple[str, ...]
    basics: bool = False
    """It teaches the game, which most readers know, so it comes last and may be folded."""


@dataclass(frozen=True)
class Running:
    """What a rule book says that is the event's own, and no part of a rule set."""

    rounds: int = 0
    most_players: int = 0
    games_a_week: int = 3
    opponents_a_week: int = 1
    playoff_games: int = 3
    host: str = "the host"
    opening: Section | None = None
    """How the event is played, where that is not as the usual night or season is."""
    one_day: bool = False
    """The teams play a tournament, which has rounds and a bracket where a season has weeks."""


def rulebook(
    rules: Rules, *, season: bool | None = None, running: Running | None = None
) -> tuple[Section, ...]:
    """The sections that have something to say: the house rules, and then how to play.

    `season` says whether fixed teams play under these rules. Left out, a rule set is taken for
    a season's if it ranks by wins, tosses a coin or allows substitutes in playoffs.
    """
    if season is None:
        order = rules.ranking.order
        by_wins = order[0] in ("games_won", "matches_won")
        season = by_wins or "coin_toss" in order or rules.playoff_substitutes
    scoring, running = compile_rules(rules), running or Running()
    named = with_full_stop(f"These are the rules for {rules.name.strip()}")
    opening = running.opening or (
        Section("The season", tuple(_season(running)))
        if season
        else Section("The night", tuple(_night(running)))
    )
    who = "team" if season else "player"
    parts = {
        opening.title: opening.lines if running.one_day else (named, *opening.lines),
        "Points": _points(scoring, season),
        "End of a game": _end(rules),
        "Calling trump": _calling(rules),
        "The deal": _deal(rules),
        "Re-deals": _redeals(scoring),
        "Reneges": _reneges(rules),
        "Fines": _fines(scoring),
        "Byes and absences": _absences(rules, season, running.one_day),
        "Three-player tables": () if season else _three_players(rules),
        "Ranking and ties": _ranking(rules, season),
        "Money": money_lines(rules.money, who, running.host),
        "More prizes": other_prizes(rules.money, who, running.host),
        "Manners": _MANNERS if rules.manners else (),
        "Club notes": filter(None, map(str.strip, rules.notes.splitlines())),
    }
    sections = (Section(title, tuple(lines)) for title, lines in parts.items())
    basics = Section("How to play", tuple(_game(rules)), basics=True)
    return (*(section for section in sections if section.lines), basics)


def _night(running: Running) -> Iterator[str]:
    if running.most_players:
        yield f"The doors close at {running.most_players} players."
    if running.rounds:
        yield f"The night is {counted(running.rounds, 'round')}, unless it has to be cut short."
    yield "You have a new partner each round, and the seating avoids giving you the same one twice."
    yield "Each player scores their side's points."
    yield "After a round, go to your next table as soon as it is free."


def _season(running: Running) -> Iterator[str]:
    games, opponents = counted(running.games_a_week, "game"), running.opponents_a_week
    against = f"against {opponents} different teams" if opponents > 1 else "against one other team"
    yield f"Each team of two plays {games} a week, {against}. Every game is played."
    yield "The schedule and the standings are public, and are kept up each week."
    yield (
        "The playoffs are single elimination, and each match is the best of "
        f"{counted(running.playoff_games, 'game')}."
    )
    yield "Table talk or dishonesty can cost a team a forfeit, or its place in the league."


def _game(rules: Rules) -> Iterator[str]:
    yield "Partners sit across from each other. The deck is the nines through the aces, 24 cards."
    yield "Deal five cards each, clockwise in twos and threes. Turn up the top of the last four."
    yield "Bidding goes clockwise from the dealer's left, twice around at most."
    yield house.FIRST_ROUND + " If it is, the dealer picks it up and discards one card."
    yield house.TURNED_DOWN
    yield "Whoever calls trump is the maker, and may go alone while their partner sits out."
    yield house.BOWERS
    yield house.first_lead(rules) + " Whoever takes a trick leads to the next."
    yield house.FOLLOW
    yield f"{house.TRUMP_WINS} {house.LED_WINS}"
    yield "The deal moves one seat to the left after each hand."


def _calling(rules: Rules) -> Iterator[str]:
    if rules.going_under != "no":
        yield house.going_under(rules)
    if rules.canadian_loner:
        yield house.CANADIAN
    yield house.stuck(rules)
    if rules.stick_dealer and rules.stuck_dealer_kitty:
        yield "A stuck dealer may take two cards from the kitty, and scores as usual."
    yield house.natural_trump(rules)
    yield "Announce a loner aloud, before the dealer discards."
    yield "There is no partner's best: a loner takes no card from their partner."
    yield "Any suit may be led at any time, trump included."


def _points(scoring: Scoring, season: bool) -> Iterator[str]:
    rows = scoring.rows
    for kind, what in (
        ("made", "The makers take three or four tricks"),
        ("march", "The makers take all five, a march"),
        ("made.alone", "A loner takes three or four"),
        ("march.alone", "A loner takes all five"),
    ):
        row = rows[kind]
        # A team has one score, and it takes the loner's points.
        level = season or row.actor == row.partner
        split = "" if level else f" to the loner, {row.partner} to the partner"
        yield f"{what}: {counted(row.actor, 'point')}{split}."
    for kind, what in (
        ("euchred", "The makers take fewer than three, a euchre"),
        ("euchred.alone", "A loner is euchred"),
        ("euchred.defended", "A lone defender euchres the makers"),
        ("euchred.alone.defended", "A lone defender euchres a loner"),
    ):
        if kind in rows:
            yield f"{what}: {counted(rows[kind].others, 'point')} to the defenders."
    if "euchred.defended" not in rows:
        yield "Nobody may defend alone."
    yield "You need not play a hand out if the whole table agrees how it ends."


def _end(rules: Rules) -> Iterator[str]:
    ends = [
        text
        for setting, text in (
            (rules.hands, f"after {counted(rules.hands, 'hand')}"),
            (rules.target, f"when a side reaches {counted(rules.target, 'point')}"),
            (rules.minutes, f"at the bell, after {counted(rules.minutes, 'minute')}"),
        )
        if setting
    ]
    yield f"A game ends {' or '.join(ends)}{', whichever comes first' if ends[1:] else ''}."
    if rules.target:
        yield f"A lead of one is enough, and points past {rules.target} are kept."
    if rules.hands or rules.minutes:
        yield "A game can end in a tie."
    else:
        yield "There is no time limit."


def _deal(rules: Rules) -> Iterator[str]:
    if rules.first_dealer == "black_jack":
        yield "Turn cards up around the table: the first to get a black jack deals first."
    else:
        yield "The first deal belongs to the player on the scorekeeper's left."
    if rules.hands == 8 and not (rules.target or rules.minutes or rules.steal_deal):
        yield "At a table of four, everyone deals twice."
    yield "Stealing the deal is allowed." if rules.steal_deal else "Nobody may steal the deal."


def _redeals(scoring: Scoring) -> Iterator[str]:
    redeals = scoring.redeals
    grounds = [row.label for reason, row in redeals.items() if reason not in ("", "all_pass")]
    if grounds:
        yield f"Deal again for any of these: {'; '.join(grounds).lower()}."
    if "nines_and_tens" in redeals and "ace_no_face" not in redeals:
        yield "An ace counts as a face card."
    hands = {"nines_and_tens": " (a farmer's hand)", "ace_no_face": ""}
    barred = [REASONS[each] + also for each, also in hands.items() if each not in redeals]
    if barred:
        yield f"Not a reason to deal again: {'; '.join(barred).lower()}."
    yield f"After a re-deal: {house.after_redeal(redeals['']).lower()}"
    if "all_pass" in redeals:
        yield f"When everyone passes: {house.after_redeal(redeals['all_pass']).lower()}"


def _reneges(rules: Rules) -> Iterator[str]:
    yield "You renege if you do not follow suit when you can, or play or lead out of turn."
    yield "Fix it before the next card falls or the trick is picked up, and it costs nothing."
    yield house.renege_cost(rules, alone=False)
    yield house.renege_cost(rules, alone=True)


def _fines(scoring: Scoring) -> Iterator[str]:
    misdeal = max(row.dealer_fine for row in scoring.redeals.values())
    for cents, what, who in (
        (scoring.rows["euchred"].actor_fine, "Euchred", "each maker"),
        (scoring.rows["euchred.alone"].actor_fine, "Euchred alone", "the loner"),
        (scoring.rows["renege"].actor_fine, "A renege", "the offender"),
        (misdeal, "A misdeal", "the dealer"),
    ):
        if cents:
            yield f"{what}: {who} puts {dollars(cents)} in the cup."


def _absences(rules: Rules, season: bool, one_day: bool) -> Iterator[str]:
    turn = "week" if season and not one_day else "round"
    for what, points in (("A bye", rules.bye_points), (f"A missed {turn}", rules.absent_points)):
        yield f"{what} is worth {counted(points, 'point') if points else 'no points'}."
    # At a night a leaver's games are also three other people's, so they are never struck.
    struck = season and rules.ranking.withdrawn == "strike"
    who = "a team withdraws" if season else "a player leaves early"
    fate = "are struck from the standings" if struck else "still count"
    yield f"If {who}, the games they played {fate}."
    if season:
        yield "A forfeit is a loss for one team and a win for the other, with no points."
        regular, later = ("round before a bracket", "a bracket") if one_day else _LEAGUE_STAGES
        yield f"A substitute may play in any {regular}."
        leave = "too" if rules.playoff_substitutes else "only with the organizer's permission"
        yield f"A substitute may play in {later} {leave}."


def _three_players(rules: Rules) -> Iterator[str]:
    if rules.leftover == "byes":
        yield "Every table has four. Anyone left over gets a bye."
        return
    yield "When three are left over they play each other. One or two left over get a bye."
    yield "The dealer also deals two spare piles, of two cards and of three."
    yield "The maker takes on the other two, and is a loner by using no spare cards."
    yield "Each keeps their own score, with the usual points. A euchre scores for both defenders."
    if rules.fines.euchred or rules.fines.euchred_alone:
        yield "Only the maker pays the fine for a euchre."


def _ranking(rules: Rules, season: bool) -> Iterator[str]:
    # Only a season records coin tosses.
    order = [metric for metric in rules.ranking.order if season or metric != "coin_toss"]
    first, *rest = (MEASURES[metric] for metric in order)
    yield f"Places go by {first}."
    if rules.ranking.share_when_uneven and "games_won" in order:
        yield "If the schedule gives some more games than others, the share of games won counts."
    if rest:
        yield f"Ties are broken by {', then '.join(rest)}."
    if "coin_toss" not in order:
        yield f"Those {'still ' if rest else ''}tied share the place."
