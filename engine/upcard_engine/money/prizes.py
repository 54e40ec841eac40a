"""The prize table: how the buy-ins and the cup divide, before anyone's name is put to them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from upcard_engine.faults import Fault
from upcard_engine.money.extras import Taking, divided
from upcard_engine.rules.extras import Gift
from upcard_engine.rules.money import MAX_CENTS, Money
from upcard_engine.wording import dollars, ordinal


@dataclass(frozen=True)
class Amount:
    cents: int
    why: str
    """Plain sentences for the organizer and the players."""


@dataclass(frozen=True)
class Price:
    """How many buy-ins are due at one price."""

    cents: int
    count: int


_NO_HIGH_GAME = Amount(0, "There is no high-game prize.")


@dataclass(frozen=True)
class PrizeTable:
    """The buy-ins, the cup and the extras equal every `Amount` here and the `pots` together."""

    players: int
    buy_ins_cents: int
    cup_cents: int
    host: Amount
    places: tuple[Amount, ...]
    """First place first. A small field may have fewer than the settings name."""
    last_place: Amount
    most_loners: Amount
    fishbowl: tuple[Amount, ...]
    """One for each name to be drawn."""
    leftover: Amount
    """It goes to the host too, as its own line."""
    cup_note: str
    """Where the cup went."""
    high_game: Amount = _NO_HIGH_GAME
    extras: tuple[Taking, ...] = ()
    gifts: tuple[Gift, ...] = ()

    @property
    def pots(self) -> tuple[Taking, ...]:
        """The extras whose `rest_cents` is a prize of its own."""
        return tuple(each for each in self.extras if each.goes_to not in ("host", "prizes"))


def prices_among(dues: Sequence[int]) -> tuple[Price, ...]:
    """The highest first."""
    return tuple(Price(cents, count) for cents, count in sorted(Counter(dues).items())[::-1])


def prize_table(
    money: Money,
    players: int,
    cup_cents: int = 0,
    *,
    prices: Sequence[Price] = (),
    extras: Mapping[str, int] | None = None,
) -> PrizeTable:
    """The prizes for a field of `players` buy-ins (teams, in a season) and a cup.

    `prices` says what the buy-ins are, where not all are the usual one. `extras` is what was
    counted of each extra, by name.

    The last-place, most-loners and high-game prizes stand outside the order of places and are
    paid in full, unless one would beat first place. The field is then too small for them, and
    they are cut to no more than the lowest place gets. With money turned off, any cup goes to
    the host.
    """
    if players < 0:
        raise Fault("bad_money", f"There cannot be {players} players.")
    if not 0 <= cup_cents <= MAX_CENTS:
        limits = f"from $0.00 to {dollars(MAX_CENTS)}"
        raise Fault("bad_money", f"The cup must hold {limits}, not {dollars(cup_cents)}.")
    takings = divided(money, extras or {})
    if not money.enabled:
        none = Amount(0, "This event is not played for money.")
        note = f"The cup ({dollars(cup_cents)}) goes to the host." if cup_cents else ""
        host = _with_extras(Amount(cup_cents, f"{none.why} {note}".strip()), takings)
        return PrizeTable(
            players, 0, cup_cents, host, (), none, none, (), none, note, none, takings, money.gifts
        )

    prices = prices or [Price(money.buy_in_cents, players)]
    buy_ins = sum(each.cents * each.count for each in prices)
    host = _host(money, prices, buy_ins)
    fund = buy_ins - host.cents + sum(e.rest_cents for e in takings if e.goes_to == "prizes")
    weights = _weights(money, players)
    last, loners, high = _side_prizes(money, players, fund, weights)
    rest = fund - last.cents - loners.cents - high.cents
    places = _places(money, rest, weights)
    spare = [Amount(rest - sum(place.cents for place in places), "beyond the set prizes")]

    cup = f"The cup ({dollars(cup_cents)})"
    bowl = Amount(cup_cents, cup)
    note = f"{cup} goes to the {'fishbowl' if money.fishbowl_names else 'host'}."
    if money.cup == "host":
        note = f"{cup} goes to the host."
        host = Amount(host.cents + cup_cents, f"{host.why} {note}") if cup_cents else host
        bowl = Amount(0, cup)
    elif money.cup == "joins_prizes" and places and cup_cents > places[-1].cents:
        places, bowl, note = _cup_moves_in(places, cup_cents)
    elif money.cup == "joins_prizes" and places:
        note = f"{cup} beats no prize, so it goes to the {note.rpartition(' ')[2]}"

    names = 0 if money.cup == "host" else money.fishbowl_names
    each = round_down(bowl.cents // names, money.round_shares_cents) if names else 0
    split = f"is split between {names} names" if names > 1 else "goes to one name"
    why = f"{bowl.why} {split} from the fishbowl{rounding(money, bowl.cents, each * names)}."
    cause = "from rounding the fishbowl's shares" if names else "with no fishbowl to go to"
    spare.append(Amount(bowl.cents - each * names, cause))
    paid = tuple(place for place in places if place.cents)
    fishbowl = (Amount(each, why),) * names
    return PrizeTable(
        players,
        buy_ins,
        cup_cents,
        _with_extras(host, takings),
        paid,
        last,
        loners,
        fishbowl,
        left_over(spare),
        note,
        high,
        takings,
        money.gifts,
    )


def round_down(cents: int, step: int) -> int:
    return cents - cents % step


def rounded_down(step: int) -> str:
    """Never "to $1.00", which reads as a prize of one dollar."""
    units = {5: "whole nickels", 10: "whole dimes", 25: "whole quarters", 100: "whole dollars"}
    return f"rounded down to {units.get(step, f'a multiple of {dollars(step)}')}"


def rounding(money: Money, whole: int, paid: int) -> str:
    """The end of a sentence about shares, where rounding took something from them."""
    return f", each {rounded_down(money.round_shares_cents)}" if paid < whole else ""


def left_over(parts: Sequence[Amount]) -> Amount:
    """One line from several remainders, each with its cause as a phrase."""
    causes = "; ".join(f"{dollars(part.cents)} {part.why}" for part in parts if part.cents)
    why = f"Left over, for the host: {causes}." if causes else "Nothing is left over."
    return Amount(sum(part.cents for part in parts), why)


def _with_extras(host: Amount, takings: Sequence[Taking]) -> Amount:
    cents = sum(each.host_cents for each in takings)
    why = f"{host.why} Also {dollars(cents)} of the extra takings."
    return Amount(host.cents + cents, why) if cents else host


def _host(money: Money, prices: Sequence[Price], buy_ins: int) -> Amount:
    sums = " + ".join(f"{each.count} × {dollars(each.cents)}" for each in prices)
    taken = f"{dollars(buy_ins)} paid in ({sums})"
    if money.host_cut == "percent":
        return Amount(buy_ins * money.host_percent // 100, f"{money.host_percent}% of the {taken}.")
    cut = dollars(money.host_cents)
    if money.host_cut == "per_head":
        # A solo player's half of a team's fee can be less than the sum for a head.
        cents = sum(min(money.host_cents, each.cents) * each.count for each in prices)
        return Amount(cents, f"{cut} a head from the {taken}.")
    if money.host_cents > buy_ins:
        return Amount(buy_ins, f"All of the {taken}, which is short of the flat {cut}.")
    return Amount(money.host_cents, f"A flat {cut} from the {taken}.")


def _weights(money: Money, players: int) -> list[int]:
    """The places that the field can fill, keeping the last one for its own prize."""
    room = players - 1 if money.last_place_cents and players > 1 else players
    return [weight for weight in money.places_cents or money.places_percent if weight][:room]


def _side_prizes(money: Money, players: int, fund: int, weights: list[int]) -> list[Amount]:
    wanted = [money.last_place_cents * (players > 1)]
    wanted += [cents * (players > 0) for cents in (money.most_loners_cents, money.high_game_cents)]
    most = max(wanted)
    rest = fund - sum(wanted)
    all_covered = bool(money.places_cents) and rest >= sum(weights)
    if most and not all_covered and (rest < 0 or _split(money, rest, weights)[0] < most):
        parts = sum(weights) + weights[-1] * sum(map(bool, wanted))
        most = round_down(fund * weights[-1] // parts, money.round_places_cents)
    return [
        Amount(
            min(cents, most),
            f"The {name} prize, cut from {dollars(cents)} because the prize fund is so small."
            if cents > most
            else f"The {name} prize, out of the prize fund."
            if cents
            else f"There is no {name} prize.",
        )
        for name, cents in zip(("last-place", "most-loners", "high-game"), wanted, strict=True)
    ]


def _split(money: Money, rest: int, weights: list[int]) -> list[int]:
    """Lower places are rounded down and first takes what remains. Set sums are never exceeded."""
    whole = sum(weights)
    if money.places_cents and rest >= whole:
        return weights
    cents = [round_down(rest * weight // whole, money.round_places_cents) for weight in weights]
    for place, weight in enumerate(weights):
        spare = rest - sum(cents)
        cents[place] += min(spare, weight - cents[place]) if money.places_cents else spare
    return cents


def _places(money: Money, rest: int, weights: list[int]) -> list[Amount]:
    pot = f"the {dollars(rest)} for the places"
    places = []
    for place, (cents, weight) in enumerate(
        zip(_split(money, rest, weights), weights, strict=True)
    ):
        if money.places_cents:
            short = f" of {dollars(weight)}, cut to fit {pot}" if cents < weight else ""
            why = f"The set prize{short}."
        elif place == 0:
            why = f"What remains of {pot} after the others." if weights[1:] else f"All of {pot}."
        else:
            whole = sum(weights)
            share = f"{weight}%" if whole == 100 else f"{weight} parts in {whole}"
            exact = cents * whole == rest * weight
            down = "" if exact else f", {rounded_down(money.round_places_cents)}"
            why = f"{share} of {pot}{down}."
        places.append(Amount(cents, why))
    return places


def _cup_moves_in(places: list[Amount], cup_cents: int) -> tuple[list[Amount], Amount, str]:
    """The cup takes the best place that it beats, and pushes the smallest prize out."""
    at = next(place for place, prize in enumerate(places) if cup_cents > prize.cents)
    note = (
        f"The cup ({dollars(cup_cents)}) is more than the {ordinal(at + 1)} prize "
        f"({dollars(places[at].cents)}), so it moves in as {ordinal(at + 1)} prize."
    )
    moved = [
        Amount(prize.cents, f"The {ordinal(place)} prize, moved down by the cup. {prize.why}")
        for place, prize in enumerate(places[at:-1], at + 1)
    ]
    out = places[-1].cents
    bowl = Amount(out, f"The {ordinal(len(places))} prize ({dollars(out)}), pushed out by the cup,")
    return [*places[:at], Amount(cup_cents, note), *moved], bowl, note
