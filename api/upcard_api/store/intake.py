"""Checking and storing the cards and rulings that phones send."""

import json
from collections import Counter
from dataclasses import dataclass, field

from flask import current_app
from marshmallow import Schema, ValidationError
from sqlalchemy import delete, func, insert, select

from upcard_api.auth.access import Viewer
from upcard_api.errors import flatten, sentence
from upcard_api.files.names import clean_name
from upcard_api.models.base import db, now
from upcard_api.models.club import Person
from upcard_api.models.event import Device
from upcard_api.models.play import CardRow, Rejected, RulingRow
from upcard_api.store.change import Change, tag
from upcard_api.store.directory import directory_of
from upcard_api.store.formats import (
    CardSchema,
    Json,
    RulingSchema,
    digest,
    read_card,
    read_ruling,
    renamed,
)
from upcard_api.store.roster import check_room_for_a_stranger
from upcard_api.store.setup import Setup, rows_of
from upcard_engine import Card, Fault, Game, Ruling
from upcard_engine.game import Score
from upcard_engine.results.memberships import members_in
from upcard_engine.scoring.scorecard import DESK
from upcard_engine.scoring.table import compile_rules
from upcard_engine.scoring.totals import check_final, in_order

MAX_CARDS_EACH = 1000
"""For one person in one event. A 52-week season with playoffs is under 200."""
MAX_DESK_ITEMS = 20_000
"""The desk's cards in one event, and also its rulings. The longest season has 10,000 games."""
MAX_RIVAL_SAVES = 10
"""Different saves of one revision of a card, which all stand."""
MAX_REJECTED_EACH = 100
MAX_REJECTED_CHARACTERS = 16_000

_CARD, _RULING = CardSchema(), RulingSchema()


def rejected_items(setup: Setup) -> list[Rejected]:
    return rows_of(Rejected, setup.event.id, Rejected.received_at)


@dataclass
class Intake:
    """One request's items. Each `take` either stores its item or raises `Fault`."""

    change: Change
    viewer: Viewer
    _cards: dict[str, list[Card]] = field(default_factory=dict)
    _rulings: dict[str, Ruling] = field(default_factory=dict)
    _new_cards: Counter[str] = field(default_factory=Counter)

    def take_card(self, raw: object) -> None:
        setup = self.change.setup
        body = _load(_CARD, raw)
        guests = {key: clean_name(name) for key, name in body.pop("guests", {}).items()}
        rules = setup.rules_by_id.get(body["rules"])
        if rules is None:
            raise Fault(
                "unknown_rules", "This card was scored under rules the event does not have."
            )
        card = read_card(renamed(body, setup.aliases), rules, digest(body))
        self._check_author(card.author)
        _check_entrants(setup, card.game)
        strangers = [player for player in card.players if player not in setup.people]
        if any(player not in guests for player in strangers):
            raise Fault("unknown_player", "Someone on this card is not one of the club's people.")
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
        db.session.connection().execute(
            insert(CardRow),
            {
                **self._stamp(body),
                "revision": card.revision,
                "digest": card.digest,
                "device_id": self.viewer.claim.device_id if self.viewer.claim else None,
            },
        )
        if line := _card_history(card, known[0] if known else None):
            self.change.log(line, None if card.author == DESK else tag(card.author))
        self._forget_rejection(card.id)

    def take_ruling(self, raw: object) -> None:
        setup, before = self.change.setup, self.change.before
        if self.viewer.organizer is None:
            raise Fault("organizers_only", "Sign in as an organizer to send this ruling.")
        body = _load(_RULING, raw)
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
        db.session.connection().execute(
            insert(RulingRow), {**self._stamp(body), "by": self.viewer.organizer.name}
        )
        self.change.log(_ruling_history(ruling, body["reason"]))
        self._forget_rejection(ruling.id)

    def keep_rejected(self, raw: object, item_id: str | None, fault: Fault) -> None:
        event_id, key = self.change.event_id, digest(raw)
        sender = self.viewer.claim.person_id if self.viewer.claim else DESK
        theirs = select(func.count()).where(
            Rejected.event_id == event_id, Rejected.sender == sender
        )
        full = db.session.execute(theirs).scalar_one() >= MAX_REJECTED_EACH
        if not full and db.session.get(Rejected, (event_id, key)) is None:
            current_app.logger.info("Set an item aside: event=%r %s", event_id, fault.code)
            self.change.setup_changed = True
            db.session.add(
                Rejected(
                    event_id=event_id,
                    digest=key,
                    item_id=item_id,
                    sender=sender,
                    code=fault.code,
                    message=fault.message,
                    body=json.dumps(raw)[:MAX_REJECTED_CHARACTERS],
                )
            )

    def _stamp(self, body: Json) -> Json:
        return {
            "event_id": self.change.event_id,
            "id": body["id"],
            "version": self.change.version,
            "received_at": now(),
            "body": body,
        }

    def _check_author(self, author: str) -> None:
        claim, setup = self.viewer.claim, self.change.setup
        if (author == DESK and self.viewer.organizer) or (
            claim and setup.kept(claim.person_id) == author
        ):
            return
        earlier_names = select(Device.person_id).where(
            Device.event_id == self.change.event_id,
            Device.phone == (claim.phone if claim else ""),
            ~Device.revoked,
        )
        if author not in map(setup.kept, db.session.scalars(earlier_names)):
            raise Fault("not_yours", "This card was kept under a name this phone has not picked.")

    def _count_new_card(self, author: str) -> None:
        stored = self.change.before.cards
        self._new_cards[author] += 1
        who, most = (
            ("The desk", MAX_DESK_ITEMS) if author == DESK else ("One player", MAX_CARDS_EACH)
        )
        if len(stored) + self._new_cards[author] > most:
            theirs = sum(saves[0].card.author == author for saves in stored.values())
            if theirs + self._new_cards[author] > most:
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
        club_id = self.change.setup.club.id
        found = {key: db.session.get(Person, key) for key in guests}
        if any(person and person.club_id != club_id for person in found.values()) or any(
            key == DESK or key in self.change.setup.entrants for key in guests
        ):
            raise Fault("unknown_player", "Someone on this card is not one of the club's people.")
        if None in found.values():
            check_room_for_a_stranger(club_id)
            directory = directory_of(club_id)
            for key, name in guests.items():
                if found[key] is None and directory.is_banned(name):
                    raise _cannot_substitute(name)
        for key, name in guests.items():
            if found[key] is None:
                db.session.add(Person(id=key, club_id=club_id, name=name))
                self.change.setup_changed = True

    def _forget_rejection(self, item_id: str) -> None:
        if any(row.item_id == item_id for row in self.change.setup.extra(rejected_items)):
            self.change.setup_changed = True
            db.session.execute(
                delete(Rejected).where(
                    Rejected.event_id == self.change.event_id, Rejected.item_id == item_id
                )
            )


def _load(schema: Schema, raw: object) -> Json:
    try:
        body: Json = schema.load(raw)  # type: ignore[arg-type]
    except ValidationError as error:
        raise Fault("invalid", sentence(dict(flatten(error.messages)))) from None
    return body


def _cannot_substitute(name: str) -> Fault:
    """A player reads this, so neither its code nor its words tell of a ban."""
    advice = "Ask the organizer. If this is someone else, add an initial."
    return Fault("ask_organizer", f"{name} cannot substitute. {advice}")


def _check_entrants(setup: Setup, game: Game) -> None:
    if any(entrant not in setup.entrants for entrant in game.entrants):
        raise Fault("unknown_player", "Someone in this game is not entered in the event.")
    if (game.shape == "teams") != (setup.event.kind == "season"):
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


def _title(game: Game) -> str:
    if game.shape != "teams":
        return f"Round {game.round}"
    stage = f"Playoff round {game.round - 100}" if game.round > 100 else f"Week {game.round}"
    return f"{stage}, game {game.number}"


def _sides(game: Game, points: Score | None) -> str:
    names = [" & ".join(map(tag, side)) for side in game.sides]
    if points is None:
        return " against ".join(names)
    scores = ["/".join(dict.fromkeys(str(points[e]) for e in side)) for side in game.sides]
    return ", ".join(f"{name} {score}" for name, score in zip(names, scores, strict=True))


def _card_history(card: Card, earlier: Card | None) -> str | None:
    """Only what changes a result is history; every hand along the way is on the card."""
    game, was = card.game, earlier.tally.points if earlier and earlier.tally.finished else None
    if card.disputes and card.disputes != (earlier and earlier.disputes):
        return f"{_title(game)}: disputed {_sides(game, card.disputes)}."
    if not card.tally.finished:
        return f"{_title(game)}: took back the score of {_sides(game, None)}." if was else None
    if was == card.tally.points:
        return None
    verb = "corrected the score to" if was else "handed in"
    return f"{_title(game)}: {verb} {_sides(game, card.tally.points)}."


def _ruling_history(ruling: Ruling, reason: str) -> str:
    game = ruling.game
    loser = "each side" if ruling.both else tag(ruling.loser or "")
    what = {
        "score": f"ruled {_sides(game, ruling.points)}",
        "void": f"voided {_sides(game, None)}" + ", with its fines kept" * ruling.keeps_fines,
        "forfeit": f"ruled that {loser} forfeits {_sides(game, None)}",
        "reopen": f"withdrew the ruling on {_sides(game, None)}",
        "withdraw": f"withdrew the last ruling on {_sides(game, None)}",
    }[ruling.kind]
    return f"{_title(game)}: {what}." + (f" Reason: {reason}" if reason else "")
