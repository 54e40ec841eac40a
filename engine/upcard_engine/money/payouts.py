"""Who gets what: the prize table laid over the final places."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby
from random import Random
from typing import Literal

from upcard_engine.faults import Fault
from upcard_engine.money.bowls import FISHBOWL, Bowl, Claims, Drawing, drawing
from upcard_engine.money.feats import Feat, best_at
from upcard_engine.money.gifts import Giving, WonGift
from upcard_engine.money.prizes import (
    Amount,
    Price,
    PrizeTable,
    left_over,
    prize_table,
    round_down,
    rounded_down,
    rounding,
)
from upcard_engine.results.standings import Line
from upcard_engine.rules.money import Money
from upcard_engine.wording import dollars, ordinal

__all__ = ["Amount", "Payouts", "Prize", "PrizeTable", "draw", "payouts", "prize_table"]

Kind = Literal["place", "last_place", "most_loners", "fishbowl", "high_game", "extra"]
_DRAWN = "Drawn from everyone still here."


@dataclass(frozen=True)
class Prize:
    entrant: str
    kind: Kind
    """A tie that covers both a paid place and last place is one prize of kind `place`."""
    cents: int
    why: str
    name: str = ""
    """For an `extra`, what the club calls it."""


@dataclass(frozen=True)
class Payouts:
    """All that came in equals `table.host`, the prizes, `leftover` and `undrawn_cents`."""

    table: PrizeTable
    prizes: tuple[Prize, ...]
    leftover: Amount
    """For the host. It includes the table's own leftover."""
    fishbowl: tuple[str, ...]
    """The names in the bowl: everyone still present who won nothing."""
    to_draw: int
    """How many names the draw takes."""
    undrawn_cents: int
    """Held for the fishbowl, and for any extra that is drawn, until the names are given."""
    gifts: tuple[WonGift, ...] = ()
    drawings: tuple[Drawing, ...] = ()
    """Every draw, the fishbowl's included, in the order to make them."""

    @property
    def envelopes(self) -> dict[str, int]:
        """Each winner's total in cents."""
        totals: Counter[str] = Counter()
        for prize in self.prizes:
            totals[prize.entrant] += prize.cents
        return dict(totals)


def payouts(
    money: Money,
    lines: Sequence[Line],
    cup_cents: int = 0,
    *,
    players: int | None = None,
    stayed: Collection[str] | None = None,
    present: Collection[str] | None = None,
    drawn: Sequence[str] | None = None,
    prices: Sequence[Price] = (),
    extras: Mapping[str, int] | None = None,
    high_games: Mapping[str, int] | None = None,
    claims: Claims | None = None,
) -> Payouts:
    """Pay the ranked `lines`, from the standings or from `Bracket.places`.

    `players` is the number of buy-ins, `stayed` those who played all night (for last place) and
    `present` those still in the room (for the fishbowl). Each defaults to everyone in `lines`.
    Leave `drawn` out for a projection or a preview, then give the names from `draw` or a real
    bowl. A name that is not in the bowl raises `Fault`; a share with no name goes to the host.

    `prices` and `extras` are as for `prize_table`. `high_games` has each entrant's best game,
    and `claims` the names drawn for anything but the fishbowl.
    """
    count, claims = len(lines) if players is None else players, claims or {}
    table = prize_table(money, count, cup_cents, prices=prices, extras=extras)
    ranked = sorted(lines, key=lambda line: line.rank)
    groups = [[line.entrant for line in same] for _, same in groupby(ranked, lambda e: e.rank)]
    stayers = ([e for e in group if stayed is None or e in stayed] for group in reversed(groups))
    lowest = next(filter(None, stayers), [])
    last = lowest if table.last_place.cents else []
    prizes = [prize for prize in _by_place(money, table, groups, last) if prize.cents]
    giving = Giving(money.gifts, claims)
    giving.for_places(groups)
    giving.give("last_place", lowest)
    figures: dict[Feat, Mapping[str, int]] = {
        "most_loners": {line.entrant: line.loners_made for line in ranked},
        "high_game": {line.entrant: (high_games or {}).get(line.entrant, 0) for line in ranked},
    }
    for_feats, unclaimed = _feats(money, table, figures, giving, _winners(prizes))
    prizes += for_feats

    winners = _winners(prizes) | giving.winners
    here = [line.entrant for line in ranked if present is None or line.entrant in present]
    bowl = tuple(entrant for entrant in here if entrant not in winners)
    shares = [share for share in table.fishbowl if share.cents][: len(bowl)]
    _check_drawn(drawn or (), bowl, len(shares))
    lucky = [
        Prize(entrant, "fishbowl", share.cents, share.why)
        for entrant, share in zip(drawn or (), shares, strict=False)
    ]
    undrawn = _total(shares) if drawn is None else 0
    giving.drawings.append(drawing(FISHBOWL, bowl, len(shares), {FISHBOWL: drawn or ()}))
    giving.door_prizes(
        [e for e in bowl if e not in (drawn or ())] if money.win_two == "no" else here
    )

    unclaimed += _total(table.places[len(lines) :]) + _total(table.fishbowl) - _total(lucky)
    unclaimed += 0 if last else table.last_place.cents
    raffles = []
    for pot in (each for each in table.pots if each.goes_to == "draw" and each.rest_cents):
        raffles.append(raffle := drawing(Bowl("extra", pot.name), here, 1, claims))
        lucky += [Prize(e, "extra", pot.rest_cents, _DRAWN, pot.name) for e in raffle.drawn]
        unclaimed += 0 if raffle.drawn else pot.rest_cents
        undrawn += pot.rest_cents * raffle.to_draw
    offered = _total([*table.places, table.last_place, table.most_loners, table.high_game])
    offered += _total(table.fishbowl) + sum(pot.rest_cents for pot in table.pots)
    leftover = left_over(
        [
            Amount(table.leftover.cents, "from the prize table"),
            Amount(offered - unclaimed - _total(prizes + lucky), "from sharing prizes"),
            Amount(unclaimed - undrawn, "with nobody to go to"),
        ]
    )
    if leftover.cents == table.leftover.cents:
        leftover = table.leftover
    gifts, drawings = tuple(giving.won), (*giving.drawings, *raffles)
    return Payouts(table, (*prizes, *lucky), leftover, bowl, len(shares), undrawn, gifts, drawings)


def draw(preview: Payouts, seed: int | str) -> tuple[str, ...]:
    """Names from the fishbowl. The same names in the bowl and the same seed give the same draw."""
    return tuple(Random(seed).sample(sorted(preview.fishbowl), preview.to_draw))


def _total(amounts: Iterable[Amount | Prize]) -> int:
    return sum(amount.cents for amount in amounts)


def _winners(prizes: Iterable[Prize]) -> set[str]:
    return {prize.entrant for prize in prizes}


def _by_place(
    money: Money, table: PrizeTable, groups: list[list[str]], last: list[str]
) -> list[Prize]:
    """No winner of a paid place gets more than anyone placed above, even with last place added."""
    prizes: list[Prize] = []
    place, ceiling = 1, None
    for group in groups:
        covered = table.places[place - 1 : place - 1 + len(group)]
        if covered:
            won = [_place(money, table, e, place, len(group), covered, last) for e in group]
            won = [_capped(prize, ceiling) for prize in won]
            ceiling = min(prize.cents for prize in won)
            prizes += won
        elif last and last[0] in group:
            why = f"Last of those who stayed to the end. {table.last_place.why}"
            prizes += _shared(money, last, "last_place", Amount(table.last_place.cents, why))
        place += len(group)
    return prizes


def _place(
    money: Money,
    table: PrizeTable,
    entrant: str,
    place: int,
    tied: int,
    covered: Sequence[Amount],
    last: list[str],
) -> Prize:
    exact = Fraction(_total(covered), tied)
    if tied == 1:
        why = f"{ordinal(place)} place. {covered[0].why}"
    else:
        pool = " + ".join(dollars(amount.cents) for amount in covered)
        why = f"Tied for {ordinal(place)} place: {tied} share {pool}."
        why += f" {table.cup_note}" * any(each.why == table.cup_note for each in covered)
    if entrant in last:
        exact += Fraction(table.last_place.cents, len(last))
        part = "a share of " * (len(last) > 1)
        why += f" Also {part}the {dollars(table.last_place.cents)} for last of those who stayed."
    cents = int(exact) if tied == 1 else round_down(int(exact), money.round_shares_cents)
    if cents < exact:
        why += f" Each share is {rounded_down(money.round_shares_cents)}."
    return Prize(entrant, "place", cents, why)


def _capped(prize: Prize, ceiling: int | None) -> Prize:
    if ceiling is None or prize.cents <= ceiling:
        return prize
    why = f"{prize.why} Held to {dollars(ceiling)}, which is what the place above gets."
    return Prize(prize.entrant, prize.kind, ceiling, why)


def _feats(
    money: Money,
    table: PrizeTable,
    figures: Mapping[Feat, Mapping[str, int]],
    giving: Giving,
    placed: set[str],
) -> tuple[list[Prize], int]:
    """The prizes for most loners and high game, and the cents of them that nobody has earned.

    The larger is settled first, so that one who may not win both keeps the better.
    """
    own: dict[Feat, Amount] = {"most_loners": table.most_loners, "high_game": table.high_game}
    pots = {feat: [pot for pot in table.pots if pot.goes_to == feat] for feat in own}
    stake = {feat: own[feat].cents + sum(pot.rest_cents for pot in pots[feat]) for feat in own}
    barred = placed | giving.winners if money.win_two == "no" else set()
    prizes: list[Prize] = []
    unclaimed = 0
    for feat in sorted(own, key=lambda feat: -stake[feat]):
        best, why = best_at(feat, figures[feat], barred)
        won = _shared(money, best, feat, Amount(own[feat].cents, f"{why} {own[feat].why}"))
        for pot in pots[feat]:
            won += _shared(money, best, "extra", Amount(pot.rest_cents, why), pot.name)
        won = [prize for prize in won if prize.cents]
        gifted = giving.give(feat, best)
        if money.win_two != "yes":
            barred |= {*_winners(won), *gifted}
        prizes += won
        unclaimed += 0 if best else stake[feat]
    return prizes, unclaimed


def _shared(
    money: Money, winners: list[str], kind: Kind, prize: Amount, name: str = ""
) -> list[Prize]:
    cents, why = prize.cents, prize.why
    if len(winners) > 1:
        cents = round_down(prize.cents // len(winners), money.round_shares_cents)
        rounded = rounding(money, prize.cents, cents * len(winners))
        why += f" {len(winners)} tied and share the {dollars(prize.cents)}{rounded}."
    return [Prize(winner, kind, cents, why, name) for winner in winners]


def _check_drawn(drawn: Sequence[str], bowl: Sequence[str], most: int) -> None:
    if not set(drawn) <= set(bowl):
        raise Fault(
            "not_in_fishbowl", "The fishbowl holds only those still present who won nothing."
        )
    if len(set(drawn)) < len(drawn):
        raise Fault("drawn_twice", "The same name cannot be drawn twice.")
    if len(drawn) > most:
        raise Fault("too_many_drawn", f"The draw takes {most}, but {len(drawn)} names were given.")
