"""What closing the event now would freeze."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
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
from upcard_engine.event.money.till import buy_ins, cash_box, cup_of, till_of
from upcard_engine.event.places import bracket_of, final_lines
from upcard_engine.event.setup import Setup
from upcard_engine.event.tally.checking import differences
from upcard_engine.money.fishbowl import Draw, Fate, fates
from upcard_engine.money.payouts import Payouts, payouts
from upcard_engine.money.prizes import PrizeTable
from upcard_engine.results.review import Review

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
    """The names that can still be drawn."""
    to_draw: int
    undrawn_cents: int
    table: PrizeTable


@derived
def preview_of(results: Results) -> Preview:
    setup, review = results.setup, results.review
    till, cup, money = till_of(setup), cup_of(results), setup.rules.money
    whole = not can_be_cut_short(setup)
    last_played = review.last_round
    rounds = last_played if whole or till.rounds is None else min(till.rounds, last_played)
    lines = final_lines(results) if whole else review.standings(rounds)
    earlier = (
        review.standings(rounds - 1) if rounds > 1 and not (whole or review.has_totals) else lines
    )
    present = [line.entrant for line in lines if line.entrant not in till.gone]
    stayed = present if whole else _in_every_round(review, rounds, present)
    payers = buy_ins(results)

    def pay(drawn: Sequence[str] | None) -> Payouts:
        return payouts(
            money,
            lines,
            cup.cents,
            players=len(payers),
            stayed=stayed,
            present=present,
            drawn=drawn,
        )

    undrawn = pay(None)
    drawn = [name for name in _drawn_so_far(setup) if name in undrawn.fishbowl][: undrawn.to_draw]
    paid = pay(drawn)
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
        buy_in_cents=money.buy_in_cents if money.enabled else 0,
        cup_cents=cup.cents,
        cup_counted=cup.counted_cents is not None,
        cup_note=paid.table.cup_note,
        host=paid.table.host,
        leftover=undrawn.leftover if len(drawn) < undrawn.to_draw else paid.leftover,
        prizes=paid.prizes,
    )
    box = cash_box(results)
    unpaid = tuple(each for each in payers if box.accounts[each].owes_cents)
    scores = [(played.game.key, dict(played.points)) for played in review.played]
    troubles = [(game.key, trouble) for game, trouble in unsettled]
    seen = [write_settlement(settlement), scores, troubles, unpaid, undrawn.fishbowl, no_champion]
    # A request to close that arrives late must not undo a reopening.
    seen += [each.id for each in closings(setup) if each.reopened]
    return Preview(
        tag=digest(seen),
        settlement=settlement,
        unsettled=unsettled,
        no_champion=no_champion,
        last_played=last_played,
        unpaid=unpaid,
        short_cents=replace(box, buy_in_cents=settlement.buy_in_cents).short_of(
            settlement.total_cents
        ),
        stayed=tuple(stayed),
        bowl=tuple(name for name in undrawn.fishbowl if name not in drawn),
        to_draw=undrawn.to_draw - len(drawn),
        undrawn_cents=paid.leftover.cents - settlement.leftover.cents,
        table=paid.table,
    )


def _drawn_so_far(setup: Setup) -> list[str]:
    """A name keeps its claim in the order drawn, but never takes back a share closed on since."""
    standing = (row for row in till_of(setup).draws if row.set_aside is None)
    names = dict.fromkeys(setup.kept(name) for row in standing for name in row.names)
    closed_on = closings(setup)[-1].drawn if closings(setup) else ()
    return sorted(names, key=lambda name: name not in closed_on)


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
        )
        for row in till.draws
    ]
    gone = till.gone if closing is None or closing.gone is None else closing.gone
    return fates(draws, settlement.prizes, {line.entrant for line in settlement.lines}, gone)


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
    )
