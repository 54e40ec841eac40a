"""Every setting in an organizer's words: the questions that the rules editor asks."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, get_args

from upcard_engine.rulebook.sections import MEASURES
from upcard_engine.rules.settings import Ground
from upcard_engine.scoring.table import REASONS

Kind = Literal[
    "whole",
    "dollars",
    "percents",
    "sums",
    "flag",
    "choice",
    "ticks",
    "order",
    "text",
    "lines",
    "rows",
]


@dataclass(frozen=True)
class Setting:
    key: str
    """As in a rules file."""
    kind: Kind
    label: str
    hint: str = ""
    choices: tuple[tuple[str, str], ...] = ()
    """Each value with its words."""
    needs: Mapping[str, tuple[object, ...]] = field(default_factory=dict)
    """It has an effect only while each of these settings has one of these values."""
    on_top_of: str = ""
    """It is stored as an extra on that setting, and asked for as the sum of the two."""
    only: Literal["", "night", "season"] = ""
    columns: tuple["Setting", ...] = ()
    """For `rows`, what each row asks. Their keys and needs are within the row."""


@dataclass(frozen=True)
class Group:
    title: str
    settings: tuple[Setting, ...]


def _choice(
    key: str, label: str, only: Literal["", "night", "season"] = "", **words: str
) -> Setting:
    needs = _MONEY if key.startswith("money.") else {}
    return Setting(key, "choice", label, choices=tuple(words.items()), needs=needs, only=only)


def _money(
    key: str, kind: Kind, label: str, hint: str = "", **needs: tuple[object, ...]
) -> Setting:
    others = {f"money.{other}": values for other, values in needs.items()}
    return Setting(f"money.{key}", kind, label, hint, needs=_MONEY | others)


_MONEY: dict[str, tuple[object, ...]] = {"money.enabled": (True,)}
_NOT_STUCK = {"stick_dealer": (False,)}

_COMMON = (
    Setting("name", "text", "Name of these rules"),
    Setting("hands", "whole", "Hands in a game", "0 for no set number."),
    Setting("target", "whole", "First to this score wins", "Such as 10 or 13. 0 for no target."),
    Setting(
        "points.march_alone_bonus",
        "whole",
        "Loner made, to the caller",
        on_top_of="points.march_alone",
    ),
    Setting("points.march_alone", "whole", "Loner made, to the partner"),
    Setting("points.euchred_alone", "whole", "Euchred loner, to the defenders"),
    Setting("bye_points", "whole", "Points for a bye"),
    Setting("stick_dealer", "flag", "Stick the dealer"),
    Setting("money.enabled", "flag", "Play for money", "Turning it off also clears the fines."),
    _money("buy_in_cents", "dollars", "Buy-in", "From each player, or each team where pairs play."),
    _money(
        "places_percent",
        "percents",
        "Prizes in percent",
        "First place first, such as 75/15/10.",
        places_cents=([],),
    ),
)
_POINTS = (
    Setting("points.made", "whole", "Three or four tricks"),
    Setting("points.made_alone", "whole", "Three or four tricks alone"),
    Setting("points.march", "whole", "March, all five tricks"),
    Setting("points.euchred", "whole", "Euchre, to the defenders"),
    Setting(
        "points.defended_alone",
        "whole",
        "Euchre by a lone defender",
        "Often 4. 0 if nobody may defend alone.",
    ),
    Setting("points.renege", "whole", "Renege, to the other side"),
    Setting("points.renege_alone", "whole", "Renege during a loner"),
)
_PLAY = (
    Setting("minutes", "whole", "Minutes until the bell", "0 for no bell."),
    _choice(
        "first_dealer",
        "Who deals first",
        left_of_scorekeeper="Left of the scorekeeper",
        black_jack="The first black jack",
    ),
    Setting("steal_deal", "flag", "The deal may be stolen"),
    Setting("natural_trump", "flag", "The maker needs a natural trump"),
    Setting(
        "stuck_dealer_kitty",
        "flag",
        "A stuck dealer may take two cards from the kitty",
        needs={"stick_dealer": (True,)},
    ),
    _choice(
        "loner_lead",
        "Who leads against a loner",
        left_of_dealer="Left of the dealer",
        left_of_loner="Left of the loner",
    ),
    Setting("canadian_loner", "flag", "Canadian loner: order up your partner, and you go alone"),
    _choice(
        "going_under",
        "Going under (a farmer's hand)",
        no="Not allowed",
        three_low="Any 3 nines or tens",
        three_alike="3 nines, or 3 tens",
        five_low="All nines and tens",
    ),
)
_REDEALS = (
    Setting(
        "redeal.grounds",
        "ticks",
        "Grounds for a re-deal",
        choices=tuple((ground, REASONS[ground]) for ground in get_args(Ground)),
    ),
    Setting("redeal.next_dealer", "flag", "After a re-deal, the next player deals"),
    Setting("redeal.counts", "flag", "A re-deal counts as a hand"),
    Setting(
        "redeal.all_pass_next_dealer",
        "flag",
        "When all pass, the next player deals",
        needs=_NOT_STUCK,
    ),
    Setting(
        "redeal.all_pass_counts", "flag", "When all pass, it counts as a hand", needs=_NOT_STUCK
    ),
)
_FINES = (
    Setting("fines.euchred", "dollars", "Fine for a euchre", "From each maker."),
    Setting("fines.euchred_alone", "dollars", "Fine for a euchred loner", "From the loner alone."),
    Setting("fines.renege", "dollars", "Fine for a renege", "From the offender."),
    Setting("fines.misdeal", "dollars", "Fine for a misdeal", "From the dealer."),
)
_ABSENCES = (
    Setting("absent_points", "whole", "Points for a missed round"),
    _choice(
        "leftover",
        "Three players left over",
        "night",
        three="Play at a table of three",
        byes="Get byes",
    ),
    _choice(
        "ranking.withdrawn",
        "A withdrawn team's results",
        "season",
        keep="Are kept",
        strike="Are struck",
    ),
    Setting("playoff_substitutes", "flag", "Substitutes may play in the playoffs", only="season"),
)
_RANKING = (
    Setting(
        "ranking.order",
        "order",
        "Order of ranking",
        "The first ranks everyone. Each one after it breaks the ties that remain. "
        "A coin is tossed only in a season.",
        choices=tuple((metric, words.capitalize()) for metric, words in MEASURES.items()),
    ),
    Setting(
        "ranking.share_when_uneven",
        "flag",
        "Where some are due more games than others, rank wins as a share",
    ),
)
_PRIZES = (
    _choice(
        "money.host_cut",
        "The host gets",
        percent="A percentage of the buy-ins",
        flat="One flat sum",
        per_head="A sum for each buy-in",
    ),
    _money("host_percent", "whole", "Host's percentage", host_cut=("percent",)),
    _money("host_cents", "dollars", "Host's sum", host_cut=("flat", "per_head")),
    _money(
        "places_cents",
        "sums",
        "Fixed prizes",
        "In dollars, such as 40/20/10. They replace the percentages. Empty for none.",
    ),
    _money("last_place_cents", "dollars", "Prize for last place"),
    _money("most_loners_cents", "dollars", "Prize for most loners"),
    _money("high_game_cents", "dollars", "Prize for high game", "The most points in one game."),
    _choice(
        "money.cup",
        "The euchre cup",
        joins_prizes="Joins the prizes",
        fishbowl="Goes to the fishbowl",
        host="Goes to the host",
    ),
    _money(
        "fishbowl_names", "whole", "Names drawn from the fishbowl", cup=("joins_prizes", "fishbowl")
    ),
    _money("round_places_cents", "dollars", "Round lower prizes down to"),
    _money("round_shares_cents", "dollars", "Round shared prizes down to"),
)
_GIFT = (
    Setting("name", "text", "Prize", "Such as a ham."),
    _choice(
        "goes_to",
        "It goes to",
        draw="A door prize draw",
        first="First place",
        second="Second place",
        third="Third place",
        last_place="Last place",
        most_loners="Most loners",
        high_game="High game",
    ),
)
_EXTRA = (
    Setting("name", "text", "Extra", "Such as 50/50 or Loner pot."),
    _choice(
        "goes_to",
        "The money goes to",
        host="The host",
        draw="A name drawn",
        prizes="The prize fund",
        most_loners="Most loners",
        high_game="High game",
    ),
    Setting(
        "host_percent",
        "whole",
        "Percent for the host first",
        "50 for a 50/50.",
        needs={"goes_to": ("draw", "prizes", "most_loners", "high_game")},
    ),
)
_EXTRAS = (
    _money(
        "advance_cents",
        "dollars",
        "Advance price",
        "For those who sign up ahead. The buy-in is then the door price. 0 for one price.",
    ),
    Setting("money.gifts", "rows", "Prizes that are not cash", columns=_GIFT),
    Setting(
        "money.extras",
        "rows",
        "Extra takings",
        "You count each one on the Money tab.",
        needs=_MONEY,
        columns=_EXTRA,
    ),
    Setting(
        "money.win_two",
        "choice",
        "Winning two prizes",
        "The second choice gives high game and most loners to different winners.",
        choices=(
            ("yes", "Allowed"),
            ("not_both", "High game or loners"),
            ("no", "One prize each"),
        ),
    ),
)
_PAGE = (
    Setting("notes", "lines", "Club notes", "Each line is added to the rules page."),
    Setting("manners", "flag", "Show table manners on the rules page"),
)

FORM = (
    Group("Common choices", _COMMON),
    Group("More points", _POINTS),
    Group("The bell, the deal and bidding", _PLAY),
    Group("Re-deals", _REDEALS),
    Group("Fines", _FINES),
    Group("Absences and substitutes", _ABSENCES),
    Group("Ranking and ties", _RANKING),
    Group("The host, the cup and more prizes", _PRIZES),
    Group("Advance price, door prizes and extras", _EXTRAS),
    Group("Notes and manners", _PAGE),
)
SETTINGS = {setting.key: setting for group in FORM for setting in group.settings}
