"""What closing the event now would freeze."""

from collections.abc import Mapping, Sequence
from dataclasses import astuple, dataclass, replace
from typing import Literal

from upcard_engine import Game
from upcard_engine.event.bodies import digest
from upcard_engine.event.derived import derived
from upcard_engine.event.event import Results
from upcard_engine.event.money.closings import (
    Settlement,
    can_be_cut_short,
    closings,
    latest_closing,
    places_of,
    write_settlement,
)
from upcard_engine.event.money.prices import Prices, unusual_dues
from upcard_engine.event.money.till import buy_ins, cash_box, cup_of, till_of
from upcard_engine.event.places import bracket_of, final_lines
from upcard_engine.event.rounds import league_of
from upcard_engine.event.setup import Setup
from upcard_engine.event.tally.checking import differences
from upcard_engine.money.bowls import FISHBOWL, Bowl, Claims, Drawing, drawing
from upcard_engine.money.feats import high_games, loners_made
from upcard_engine.money.fishbowl import Draw, Fate, fates, holders
from upcard_engine.money.payouts import Payouts, payouts
from upcard_engine.money.prizes import PrizeTable, prices_among
from upcard_engine.results.review import Review
from upcard_engine.results.standings import Line
from upcard_engine.stages.sit_anywhere import SitAnywhere

Trouble = Literal["missing", "conflict", "held", "flagged"]


@dataclass(frozen=True)
class Preview:
    tag: str
    """Changes with any result or money input. Drawing and closing must quote it."""
    settlement: Settlement
    unsettled: tuple[tuple[Game, Trouble], ...]
    """In the rounds that count."""
    no_champion: bool
    """A season's playoffs have begun and are not decided."""
    last_played: int
    unpaid: tuple[str, ...]
    """Those who owe all or part of a buy-in."""
    short_cents: int
    """What the cash box would lack for these envelopes."""
    stayed: tuple[str, ...]
    """Those who can win last place."""
    bowl: tuple[str, ...]
    """The names that can still be drawn, in the next draw."""
    to_draw: int
    """How many the next draw takes. 0 once every draw is made."""
    undrawn_cents: int
    table: PrizeTable
    drawings: tuple[Drawing, ...] = ()
    """Every draw, in the order to make them."""
    drawing_for: Bowl = FISHBOWL
    """What the next draw is for."""


@derived
def preview_of(results: Results) -> Preview:
    setup, review = results.setup, results.review
    till, cup, money = till_of(setup), cup_of(results), setup.rules.money
    whole = not can_be_cut_short(setup)
    last_played = review.last_round
    rounds = last_played if whole or till.rounds is None else min(till.rounds, last_played)
    lines = _in_the_running(results, final_lines(results) if whole else review.standings(rounds))
    earlier = (
        review.standings(rounds - 1) if rounds > 1 and not (whole or review.has_totals) else lines
    )
    present = [line.entrant for line in lines if line.entrant not in till.gone]
    stayed = present if whole else _in_every_round(review, rounds, present)
    if setup.format.stage(SitAnywhere):
        # People play their rounds at different times, so only the number of games counts.
        most = max((line.games for line in lines), default=0)
        stayed = [line.entrant for line in lines if line.games == most and line.entrant in present]
    prices = Prices.under(money)
    box = replace(cash_box(results), buy_in_cents=prices.door, dues=unusual_dues(setup, prices))
    payers, claims = buy_ins(results), _drawn_so_far(setup)
    dues = [box.due_cents(each) for each in payers]
    at_prices = prices_among(dues) if set(dues) - {prices.door} else ()
    with_loners, best_games = _feats(results, lines, None if whole else rounds)

    def pay(drawn: Sequence[str] | None) -> Payouts:
        return payouts(
            money,
            with_loners,
            cup.cents,
            players=len(payers),
            stayed=stayed,
            present=present,
            drawn=drawn,
            prices=at_prices,
            extras=till.extras,
            high_games=best_games,
            claims=claims,
        )

    undrawn = pay(None)
    drawn = drawing(FISHBOWL, undrawn.fishbowl, undrawn.to_draw, claims).drawn
    paid = pay(drawn)
    fishbowl = next(each for each in paid.drawings if each.bowl == FISHBOWL)
    wanted = next((each for each in paid.drawings if each.to_draw), fishbowl)
    unsettled = _unsettled(results, None if whole else max(rounds, 1))
    bracket, ranked_by = bracket_of(results), setup.rules.ranking.order[0]
    no_champion = bracket is not None and not bracket.decided
    settlement = Settlement(
        rounds=rounds,
        ranked_by=ranked_by,
        lines=places_of(lines, earlier, ranked_by),
        by_round={
            line.entrant: [line.rounds.get(number) for number in range(1, rounds + 1)]
            for line in lines
            if not whole
        },
        adjustments=tuple(
            {"entrant": setup.kept(row.entrant_id), "points": row.points, "reason": row.reason}
            for row in setup.adjustments
        ),
        games_unsettled=sum(trouble != "flagged" for _, trouble in unsettled),
        games_left_out=sum(played.game.round > rounds for played in review.played),
        buy_ins=len(payers) if money.enabled else 0,
        buy_in_cents=prices.door,
        cup_cents=cup.cents,
        cup_counted=cup.counted_cents is not None,
        cup_note=paid.table.cup_note,
        host=paid.table.host,
        leftover=undrawn.leftover if fishbowl.to_draw else paid.leftover,
        prizes=paid.prizes,
        advance_cents=prices.advance,
        prices=at_prices,
        extras=paid.table.extras,
        gifts=paid.gifts,
    )
    unpaid = tuple(each for each in payers if cash_box(results).accounts[each].owes_cents)
    scores = [(played.game.key, dict(played.points)) for played in review.played]
    troubles = [(game.key, trouble) for game, trouble in unsettled]
    seen = [write_settlement(settlement), scores, troubles, unpaid, undrawn.fishbowl, no_champion]
    # A request to close that arrives late must not undo a reopening.
    seen += [each.id for each in closings(setup) if each.reopened]
    seen += [astuple(each) for each in paid.drawings if each.bowl != FISHBOWL]
    return Preview(
        tag=digest(seen),
        settlement=settlement,
        unsettled=unsettled,
        no_champion=no_champion,
        last_played=last_played,
        unpaid=unpaid,
        short_cents=box.short_of(settlement.total_cents),
        stayed=tuple(stayed),
        bowl=wanted.left,
        to_draw=wanted.to_draw,
        undrawn_cents=paid.undrawn_cents + paid.leftover.cents - settlement.leftover.cents,
        table=paid.table,
        drawings=paid.drawings,
        drawing_for=wanted.bowl,
    )


def _in_the_running(results: Results, lines: list[Line]) -> list[Line]:
    """A team that never had a game gets no place and no prize."""
    if not results.setup.format.may_have_idle_teams:
        return lines
    seeds = league_of(results.setup).seeds
    return [line for line in lines if line.games or line.entrant in seeds]


def _feats(
    results: Results, lines: list[Line], rounds: int | None
) -> tuple[list[Line], Mapping[str, int]]:
    """The lines with the loners that count for a prize, and each entrant's best game.

    Playoff games are left out, since only some get to play them. With no stage before the
    bracket they are all that there is.
    """
    review, only_a_bracket = results.review, not results.setup.format.first.ranked

    def counts(number: int) -> bool:
        in_time = rounds is None or number <= rounds
        return only_a_bracket or (in_time and review.facts.is_ranked(number))

    games = [each for each in review.played if counts(each.game.round)]
    if only_a_bracket:
        made = loners_made(games)
        lines = [replace(line, loners_made=made[line.entrant]) for line in lines]
    return lines, high_games(games, (e for e in review.from_own_cards if counts(max(e.rounds))))


def _drawn_so_far(setup: Setup) -> Claims:
    """A name keeps its claim in the order drawn, but never takes back a share closed on since."""
    names: dict[Bowl, list[str]] = {}
    for row in till_of(setup).draws:
        if row.set_aside is None:
            names.setdefault(row.bowl, []).extend(map(setup.kept, row.names))

    def in_order(bowl: Bowl) -> list[str]:
        last = closings(setup)[-1] if closings(setup) else None
        closed_on = holders(bowl, last.prizes, last.gifts) if last else set()
        return sorted(dict.fromkeys(names[bowl]), key=lambda name: name not in closed_on)

    return {bowl: in_order(bowl) for bowl in names}


def draw_fates(results: Results, *, previewed: bool = False) -> list[dict[str, Fate]]:
    """For each draw, under the closing in force or, with none or if `previewed`, the preview."""
    setup, till = results.setup, till_of(results.setup)
    closing = None if previewed else latest_closing(setup)
    settlement = closing or preview_of(results).settlement
    draws = [
        Draw(
            tuple(map(setup.kept, row.names)),
            set_aside=row.set_aside is not None and not (closing and row.id in closing.draws),
            after_closing=closing is not None and row.version > closing.version,
            bowl=row.bowl,
        )
        for row in till.draws
    ]
    gone = till.gone if closing is None or closing.gone is None else closing.gone
    ranked = {line.entrant for line in settlement.lines}
    return fates(draws, settlement.prizes, ranked, gone, settlement.gifts)


def _in_every_round(review: Review, rounds: int, entrants: Sequence[str]) -> list[str]:
    """With a game, a seat or a bye in each: so not a late arrival or an early leaver."""
    there = {(p.game.round, entrant) for p in review.played for entrant in p.game.entrants}
    for each in review.facts.plan:
        seated = (entrant for game in each.games for entrant in game.entrants)
        there.update((each.number, entrant) for entrant in (*seated, *each.byes))
    return [e for e in entrants if all((number, e) in there for number in range(1, rounds + 1))]


def _unsettled(results: Results, rounds: int | None) -> tuple[tuple[Game, Trouble], ...]:
    review = results.review
    found: dict[Game, Trouble] = dict.fromkeys(review.missing, "missing")
    for flag in review.flags:
        if flag.concern == "conflict":
            found[flag.game] = "conflict"
        elif flag.game.key in review.held:
            found[flag.game] = "held"
        else:
            found.setdefault(flag.game, "flagged")
    for each in differences(results):
        if each.scored is None:
            found[each.game] = "conflict"
        else:
            found.setdefault(each.game, "flagged")
    games = sorted(found, key=lambda g: (g.round, review.tables.get(g.key, 0), g.number, g.key))
    return tuple((game, found[game]) for game in games if rounds is None or game.round <= rounds)


def differs_from_closing(results: Results) -> bool:
    """Whether closing again would freeze anything else. Wording alone is no difference."""
    closing = latest_closing(results.setup)
    if closing is None:
        return False
    preview = preview_of(results)
    return bool(preview.to_draw) or _substance(preview.settlement) != _substance(closing)


def awaits_organizer(results: Results) -> bool:
    """Something has changed since closing, and the organizer has not chosen to let it stand."""
    kept_against = till_of(results.setup).kept_against
    return differs_from_closing(results) and kept_against != preview_of(results).tag


def _substance(settlement: Settlement) -> object:
    return (
        settlement.rounds,
        settlement.games_unsettled,
        settlement.games_left_out,
        {(line.entrant, line.rank, line.points, line.games) for line in settlement.lines},
        settlement.cup_cents,
        settlement.raised_cents,
        settlement.winnings,
        set(settlement.gifts),
    )
