"""House rules in one sentence each. The rules page and the referee both quote them."""

from upcard_engine.rules.settings import Rules
from upcard_engine.scoring.table import RedealRow, compile_rules
from upcard_engine.wording import counted, dollars

BOWERS = (
    "The jack of trump (the right bower) is the best card. The other jack of that color "
    "(the left bower) is second, and counts as a trump."
)
FOLLOW = "If you hold a card of the suit led, you must play one."
TRUMP_WINS = "The best trump played takes the trick."
LED_WINS = "With no trump played, the best card of the suit led takes the trick."
FIRST_ROUND = "While the upcard is showing, only its suit can be called."
TURNED_DOWN = "Once the upcard is turned down, any suit but that one can be called."
CANADIAN = (
    "Canadian loner: if you order up your partner, you must go alone. "
    "Naming a suit in the second round does not bind you."
)
_POOR_ENOUGH = {
    "three_low": "any three nines or tens",
    "three_alike": "three nines, or three tens",
    "five_low": "nothing but nines and tens",
}


def going_under(rules: Rules) -> str:
    if rules.going_under == "no":
        return "Nobody may go under: a poor hand takes no cards from the kitty."
    return (
        f"Going under (a farmer's hand): with {_POOR_ENOUGH[rules.going_under]}, you may show "
        "three of them before the bidding and trade them for the three face-down cards of the "
        "kitty. Only the first to ask may do it, and the hand is then played as usual."
    )


def stuck(rules: Rules) -> str:
    if rules.stick_dealer:
        return "The dealer is stuck: with the last word in the second round, they must call a suit."
    return "The dealer is not stuck: if everyone passes twice, the cards are thrown in."


def natural_trump(rules: Rules) -> str:
    if rules.natural_trump:
        return (
            "To call a suit you must hold a card printed in it, or it is a re-deal. "
            "The left bower and the upcard do not count."
        )
    return "You may call a suit without holding any card of it."


def first_lead(rules: Rules) -> str:
    if rules.loner_lead == "left_of_loner":
        return "The first lead is from the dealer's left or, against a loner, the loner's left."
    return "The first lead is from the dealer's left, skipping anyone who sits the hand out."


def renege_cost(rules: Rules, alone: bool) -> str:
    row = compile_rules(rules).rows["renege.alone" if alone else "renege"]
    when = "With a loner called, a renege by anyone" if alone else "A renege"
    fine = f", and costs the offender {dollars(row.actor_fine)}" if row.actor_fine else ""
    return f"{when} gives the other side {counted(row.others, 'point')}{fine}."


def after_redeal(row: RedealRow) -> str:
    dealer = "the deal moves to the left" if row.next_dealer else "the same player deals again"
    return (
        f"Nobody scores, {dealer}, and it {'counts' if row.counts else 'does not count'} as a hand."
    )
