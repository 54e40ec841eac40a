"""Checking the cards and rulings that phones send, and adding them to the event."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field

from upcard_engine import Card, Fault, Game, Ruling
from upcard_engine.event.bodies import Json, digest, read_card, read_ruling, renamed
from upcard_engine.event.change import Change, Command
from upcard_engine.event.door.roster import check_room_for_a_stranger
from upcard_engine.event.facts import Person, StoredCard, StoredRuling
from upcard_engine.event.play.history import card_history, ruling_history
from upcard_engine.event.setup import Setup
from upcard_engine.names import clean_name
from upcard_engine.results.memberships import members_in
from upcard_engine.scoring.scorecard import DESK
from upcard_engine.scoring.table import compile_rules
from upcard_engine.scoring.totals import check_final, in_order
from upcard_engine.wording import tag

MAX_CARDS_EACH = 1000
"""For one person in one event. A 52-week season with playoffs is under 200."""
MAX_DESK_ITEMS = 20_000
"""The desk's cards in one event, and also its rulings. The longest season has 10,000 games."""
MAX_RIVAL_SAVES = 10
"""Different saves of one revision of a card, which all stand."""


@dataclass(frozen=True)
class HandIn(Command[list[Fault | None]]):
    """A bad item blocks nothing. Gives the fault, if any, in each card, ruling and scanned card."""

    cards: Sequence[Json] = ()
    rulings: Sequence[Json] = ()
    authors: Collection[str] = (DESK,)
    """Those whose cards the sender may write."""
    device_id: str | None = None
    scanned: Sequence[Json] = ()
    """Players' cards that the desk read from their screens, and vouches for."""

    def carry_out(self, change: Change) -> list[Fault | None]:
        intake = _Intake(change, self)
        faults = [_fault_in(intake.take_card, each) for each in self.cards]
        faults += [_fault_in(intake.take_ruling, each) for each in self.rulings]
        return faults + [_fault_in(intake.take_scanned, each) for each in self.scanned]


def _fault_in(take: Callable[[Json], None], body: Json) -> Fault | None:
    try:
        take(body)
    except Fault as fault:
        return fault
    return None


@dataclass
class _Intake:
    """Each `take` either adds its item or raises `Fault`."""

    change: Change
    sent: HandIn
    _cards: dict[str, list[Card]] = field(default_factory=dict)
    _rulings: dict[str, Ruling] = field(default_factory=dict)
    _new_cards: Counter[str] = field(default_factory=Counter)

    def take_scanned(self, sent: Json) -> None:
        self.take_card(sent, scanned=True)

    def take_card(self, sent: Json, *, scanned: bool = False) -> None:
        setup = self.change.setup
        body = dict(sent)
        guests = {key: clean_name(name) for key, name in body.pop("guests", {}).items()}
        rules = setup.rules_by_id.get(body["rules"])
        if rules is None:
            raise Fault(
                "unknown_rules", "This card was scored under rules the event does not have."
            )
        card = read_card(renamed(body, setup.aliases), rules, digest(body))
        if scanned and card.author not in setup.people:
            raise Fault("unknown_player", "This card was kept by someone who is not on the list.")
        if not scanned and card.author not in map(setup.kept, self.sent.authors):
            raise Fault("not_yours", "This card was kept under a name this phone has not picked.")
        _check_entrants(setup, card.game)
        strangers = [player for player in card.players if player not in setup.people]
        if any(player not in guests for player in strangers):
            raise stranger_on_card()
        _ = card.tally

        known = self._cards.get(card.id) or [
            save.card for save in self.change.before.cards.get(card.id, ())
        ]
        if (known and known[0].author != card.author) or card.id in self.change.before.rulings:
            raise Fault("not_yours", "This card belongs to another player.")
        if any(card.revision < each.revision or card.mark == each.mark for each in known):
            return
        self._check_substitutes(card)
        if not known:
            self._count_new_card(card.author)
        level = [each for each in known if each.revision == card.revision]
        if len(level) >= MAX_RIVAL_SAVES:
            message = f"This card has been sent in {MAX_RIVAL_SAVES} different forms already."
            raise Fault("too_many_saves", message)
        self._add_guests({player: guests[player] for player in strangers})
        self._cards[card.id] = [card, *level]
        self.change.put(
            StoredCard(
                id=card.id,
                revision=card.revision,
                digest=card.digest,
                version=self.change.version,
                device_id=None if scanned else self.sent.device_id,
                received_at=self.change.at,
                body=body,
            )
        )
        line = card_history(setup, card, known[0] if known else None)
        if line and scanned:
            self.change.log(f"{line} Scanned from the phone of {tag(card.author)}.")
        elif line:
            self.change.log(line, None if card.author == DESK else tag(card.author))

    def take_ruling(self, body: Json) -> None:
        setup, before = self.change.setup, self.change.before
        ruling = read_ruling(renamed(body, setup.aliases))
        saved = before.rulings.get(ruling.id)
        known = saved.ruling if saved else self._rulings.get(ruling.id)
        if known == ruling:
            return
        if known or ruling.id in before.cards:
            raise Fault("id_taken", "Another ruling has this id. A ruling is never edited.")
        if len(before.rulings) + len(self._rulings) >= MAX_DESK_ITEMS:
            raise Fault("too_many_rulings", f"An event takes {MAX_DESK_ITEMS:,} rulings at most.")
        _check_entrants(setup, ruling.game)
        _check_ruling(setup, ruling, body)
        self._rulings[ruling.id] = ruling
        change = self.change
        change.put(
            StoredRuling(
                id=ruling.id,
                version=change.version,
                by=change.who,
                received_at=change.at,
                body=body,
            )
        )
        entry = before.scores.entries.get(ruling.game.key)
        change.log(ruling_history(setup, ruling, body["reason"], entry, self._rulings.values()))

    def _count_new_card(self, author: str) -> None:
        stored = self.change.before.scores
        self._new_cards[author] += 1
        who, most = (
            ("The desk", MAX_DESK_ITEMS) if author == DESK else ("One player", MAX_CARDS_EACH)
        )
        if len(stored.by_author.get(author, ())) + self._new_cards[author] > most:
            raise Fault("too_many_cards", f"{who} can send {most:,} cards at most.")

    def _check_substitutes(self, card: Card) -> None:
        """A game that was on record before the ban can still be confirmed and corrected."""
        setup, entry = self.change.setup, self.change.before.live.entries.get(card.game.key)
        seated = {p for each in entry.verdict.cards for p in each.players} if entry else set()
        memberships = self.change.before.live.facts.memberships
        for player in card.players.keys() - seated:
            person = setup.people.get(player)
            if (
                person
                and person.banned
                and card.lineup.teams
                and player not in members_in(memberships, card.players[player], card.round)
            ):
                raise _cannot_substitute(person.name)

    def _add_guests(self, guests: dict[str, str]) -> None:
        setup = self.change.setup
        if any(key == DESK or key in setup.entrants for key in guests):
            raise stranger_on_card()
        new = [Person(key, name) for key, name in guests.items() if key not in setup.club_people]
        for person in new:
            check_room_for_a_stranger(setup)
            if setup.directory.is_banned(person.name):
                raise _cannot_substitute(person.name)
        self.change.put(*map(self.change.latest, new))


def stranger_on_card() -> Fault:
    return Fault("unknown_player", "Someone on this card is not one of the club's people.")


def _cannot_substitute(name: str) -> Fault:
    """A player reads this, so neither its code nor its words tell of a ban."""
    advice = "Ask the organizer. If this is someone else, add an initial."
    return Fault("ask_organizer", f"{name} cannot substitute. {advice}")


def _check_entrants(setup: Setup, game: Game) -> None:
    if any(entrant not in setup.entrants for entrant in game.entrants):
        raise Fault("unknown_player", "Someone in this game is not entered in the event.")
    if (game.shape == "teams") != setup.format.pairs:
        raise Fault("bad_lineup", "A season is played by teams, and a night by single players.")


def _check_ruling(setup: Setup, ruling: Ruling, body: Json) -> None:
    game = ruling.game
    if (ruling.kind == "forfeit" or body.get("override")) and not body["reason"].strip():
        raise Fault("no_reason", "Give the reason, for the record.")
    if ruling.kind == "forfeit" and ruling.loser not in game.entrants:
        raise Fault("no_loser", "Say which side forfeits.")
    if ruling.kind == "score":
        in_order(game, ruling.points or {})
        if not body.get("override"):
            check_final(compile_rules(setup.facts.rules_for(game.round)), game, ruling.points or {})
