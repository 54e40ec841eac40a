"""A rule set is data. The defaults here are the `legion` preset.

Each refusal begins with the key of the setting at fault, so that an editor can point to it.
"""

from dataclasses import dataclass, field, fields
from typing import Literal

from upcard_engine.rules.money import Money
from upcard_engine.rules.refusals import BadSetting, check_text, check_within

MAX_HANDS = 40
"""The most hands that count in one game, whatever ends it."""

Ground = Literal[
    "misdeal",
    "exposed_card",
    "wrong_kitty",
    "no_discard",
    "nines_and_tens",
    "ace_no_face",
    "table_talk",
    "bid_out_of_turn",
]
Metric = Literal[
    "points",
    "average",
    "games_won",
    "matches_won",
    "head_to_head",
    "difference",
    "points_against",
    "loners_made",
    "coin_toss",
]
GoingUnder = Literal["no", "three_low", "three_alike", "five_low"]


@dataclass(frozen=True)
class Points:
    """What each player of the scoring side gets."""

    made: int = 1
    made_alone: int = 1
    march: int = 2
    march_alone: int = 4
    march_alone_bonus: int = 0
    """Extra for the caller of a lone march: 1 gives 5 to the caller and 4 to the partner."""
    euchred: int = 2
    euchred_alone: int = 4
    defended_alone: int = 0
    """For a euchre by a lone defender. 0 bars defending alone."""
    renege: int = 2
    renege_alone: int = 4

    def __post_init__(self) -> None:
        for each in fields(self):
            optional = each.name in ("march_alone_bonus", "defended_alone")
            check_within(f"points.{each.name}", getattr(self, each.name), 0 if optional else 1, 20)
        for march, made in (("march", self.made), ("march_alone", self.made_alone)):
            if getattr(self, march) < made:
                raise BadSetting(
                    f"points.{march}",
                    f"must be at least {made}: "
                    "all five tricks cannot be worth less than three or four.",
                )


@dataclass(frozen=True)
class Fines:
    """Cents into the cup."""

    euchred: int = 25
    """From each maker."""
    euchred_alone: int = 50
    """From the loner alone."""
    renege: int = 0
    misdeal: int = 0

    def __post_init__(self) -> None:
        for each in fields(self):
            check_within(f"fines.{each.name}", getattr(self, each.name), 0, 10_000)

    @property
    def in_use(self) -> bool:
        return any(getattr(self, each.name) for each in fields(self))


@dataclass(frozen=True)
class Redeal:
    grounds: tuple[Ground, ...] = (
        "misdeal",
        "exposed_card",
        "wrong_kitty",
        "no_discard",
        "nines_and_tens",
        "table_talk",
        "bid_out_of_turn",
    )
    next_dealer: bool = False
    counts: bool = False
    all_pass_next_dealer: bool = True
    """This and `all_pass_counts` apply only where the dealer is not stuck."""
    all_pass_counts: bool = False


@dataclass(frozen=True)
class Ranking:
    order: tuple[Metric, ...] = ("points",)
    """The first ranks the field and each later one breaks the ties that remain."""
    share_when_uneven: bool = False
    """Rank games won as a share of games played when entrants are due unequal numbers."""
    withdrawn: Literal["keep", "strike"] = "keep"

    def __post_init__(self) -> None:
        if not self.order:
            raise BadSetting("ranking.order", "needs at least one measure.")
        if len(set(self.order)) < len(self.order):
            raise BadSetting("ranking.order", "names a measure twice.")
        if "coin_toss" in self.order[:-1] or self.order == ("coin_toss",):
            raise BadSetting(
                "ranking.order",
                "has the coin toss too early: it can only be the last tie-break.",
            )


@dataclass(frozen=True)
class Rules:
    """A game ends at the first of `hands`, `target` and the bell; 0 turns one off."""

    name: str = "Legion night"
    hands: int = 8
    target: int = 0
    minutes: int = 0
    bye_points: int = 7
    absent_points: int = 0
    leftover: Literal["three", "byes"] = "three"
    """What happens to three players left over."""
    first_dealer: Literal["left_of_scorekeeper", "black_jack"] = "left_of_scorekeeper"
    steal_deal: bool = False
    stick_dealer: bool = True
    stuck_dealer_kitty: bool = True
    natural_trump: bool = True
    loner_lead: Literal["left_of_dealer", "left_of_loner"] = "left_of_dealer"
    playoff_substitutes: bool = False
    manners: bool = True
    """Show the table manners on the rules page."""
    notes: str = ""
    points: Points = field(default_factory=Points)
    fines: Fines = field(default_factory=Fines)
    redeal: Redeal = field(default_factory=Redeal)
    ranking: Ranking = field(default_factory=Ranking)
    money: Money = field(default_factory=Money)
    canadian_loner: bool = False
    """Whoever orders up their partner goes alone."""
    going_under: GoingUnder = "no"
    """Which poor hands may trade three cards for the kitty's three."""

    def __post_init__(self) -> None:
        check_within("hands", self.hands, 0, MAX_HANDS)
        check_within("target", self.target, 0, 21)
        check_within("minutes", self.minutes, 0, 120)
        check_within("bye_points", self.bye_points, 0, 100)
        check_within("absent_points", self.absent_points, 0, 100)
        check_text("name", self.name, 80)
        check_text("notes", self.notes, 4000)
        if not self.name.strip():
            raise BadSetting("name", "cannot be empty.")
        if not (self.hands or self.target or self.minutes):
            raise BadSetting(
                "hands",
                "cannot be 0 with no target score and no bell: a game would never end.",
            )
