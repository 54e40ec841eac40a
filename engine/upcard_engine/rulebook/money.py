"""What the rules page says about money and prizes."""

from collections import Counter
from collections.abc import Iterator

from upcard_engine.money.extras import destination
from upcard_engine.money.gifts import TITLES
from upcard_engine.rules.money import Money
from upcard_engine.wording import capitalized, counted, dollars, for_host, listed


def price(money: Money) -> str:
    """The buy-in, as it ends the sentence "Each player pays"."""
    door = dollars(money.buy_in_cents)
    if not money.advance_cents:
        return door
    return f"{dollars(money.advance_cents)} in advance, or {door} at the door"


def money_lines(money: Money, who: str, host: str) -> Iterator[str]:
    if not money.enabled:
        yield "There is no buy-in, and there are no cash prizes."
        return
    yield f"Each {who} pays {price(money)}."
    amount, cut = {
        "percent": (money.host_percent, f"{money.host_percent}% of the buy-ins"),
        "flat": (money.host_cents, f"{dollars(money.host_cents)} in all"),
        "per_head": (money.host_cents, f"{dollars(money.host_cents)} for each {who}"),
    }[money.host_cut]
    first = f"{capitalized(host)} gets {cut}, and the rest is for prizes."
    yield first if amount else "It is all for prizes."
    if money.last_place_cents:
        yield f"The lowest {who} who stayed to the end wins {dollars(money.last_place_cents)}."
    if money.most_loners_cents:
        yield f"The most loners made wins {dollars(money.most_loners_cents)}."
    if money.high_game_cents:
        yield f"High game, the most points in one game, wins {dollars(money.high_game_cents)}."
    if money.places_cents:
        yield f"Prizes from first place down: {listed([*map(dollars, money.places_cents)])}."
    elif len(money.places_percent) == 1:
        yield "First place takes what is left of the prize money."
    else:
        shares = listed([f"{percent}%" for percent in money.places_percent])
        yield f"What is left of the prize money is split from first place down: {shares}."
        step = dollars(money.round_places_cents)
        yield f"Lower places round down to a multiple of {step}, and first gets the difference."
    yield from _cup(money, host)
    yield "A tie splits the prizes for the places that it covers."
    step = dollars(money.round_shares_cents)
    yield f"Split prizes round down to a multiple of {step}. Odd change goes to {host}."


def _cup(money: Money, host: str) -> Iterator[str]:
    yield {
        "joins_prizes": "The cup counts as one more prize. The biggest amounts go to the top "
        "places in order, and the smallest goes to the fishbowl.",
        "fishbowl": "The cup goes to the fishbowl.",
        "host": f"Any fines go to {host}.",
    }[money.cup]
    if money.cup != "host":
        names = counted(money.fishbowl_names, "name")
        yield (
            f"The fishbowl money goes to {names}, drawn from those still here who won nothing."
            if money.fishbowl_names
            else f"No names are drawn, so the fishbowl money goes to {host}."
        )
        if money.fishbowl_names:
            yield "Upcard draws them, or they come from a real bowl. Every draw stays on record."


def other_prizes(money: Money, who: str, host: str) -> Iterator[str]:
    """Extra takings, prizes that are not cash, and the limit on winning two."""
    for extra in money.extras if money.enabled else ():
        yield f"{extra.name}: {for_host(destination(extra), host)}"
    for kind, title in TITLES.items():
        gifts = Counter(each.name for each in money.gifts if each.goes_to == kind)
        names = [f"{name} ({count})" if count > 1 else name for name, count in gifts.items()]
        if names:
            yield f"{title}{'s' * (kind == 'draw' and gifts.total() > 1)}: {listed(names)}."
    kinds = {each.goes_to for each in money.gifts}
    if "draw" in kinds:
        limit = " who won nothing else" if money.win_two == "no" else ", and nobody gets two"
        yield f"Door prizes are drawn from those still here{limit}."
    if kinds - {"draw"}:
        yield "A tie for a prize that is not cash is settled by a draw."
    if money.win_two == "not_both":
        yield (
            f"No {who} wins both high game and most loners. "
            "The smaller prize passes to the next best."
        )
    elif money.win_two == "no":
        yield (
            f"Each {who} wins one prize at most. Places come first, then the larger of high game "
            "and most loners. A prize passes over anyone who has one, to the next best."
        )
