"""A past night from a hand sheet: what it would add to the club, and adding it."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from datetime import date, datetime, time
from difflib import get_close_matches
from hashlib import sha256
from zoneinfo import ZoneInfo

from sqlalchemy import insert, select, update

from upcard_api.errors import Refusal
from upcard_api.files.sheet import Sheet, read_sheet
from upcard_api.models.base import db, new_id, now
from upcard_api.models.club import Club, Organizer, Person
from upcard_api.models.event import Entrant, Event
from upcard_api.models.imports import ImportedNight
from upcard_api.models.play import Adjustment, CardRow, PlanRow, RulingRow
from upcard_api.store.change import Change, change
from upcard_api.store.directory import directory_of
from upcard_api.store.earlier_imports import evenings, games_hash, same_games
from upcard_api.store.events import rules_row
from upcard_api.store.formats import CARD_FORMAT, Json, digest, write_plan
from upcard_api.store.roster import MAX_PLAYERS
from upcard_api.store.setup import frozen_rows
from upcard_engine import Card, Fault, Round, Rules, Ruling, to_settings
from upcard_engine.game import Score
from upcard_engine.names import ClubPerson, name_key, plain_key
from upcard_engine.results.review import Review, review
from upcard_engine.scoring.scorecard import DESK

MAX_ROUNDS = 20
MAX_REASON = 500


@dataclass(frozen=True)
class PastNight:
    sheet: Sheet
    sheet_hash: str
    review: Review
    """As it will be stored, with names for ids."""
    notes: list[str]


def read_night(data: bytes, rules: Rules) -> PastNight:
    sheet = read_sheet(data, rules)
    facts, notes = sheet.facts, list(sheet.notes)
    if sheet.teams:
        raise Fault("season_sheet", "This sheet names teams, so it is a season and not a night.")
    if facts.struck or facts.withdrawn or facts.tosses or facts.unranked_from:
        message = "A night has no struck, withdrawn, toss or playoffs rows. Take them out."
        raise Fault("season_sheet", message)
    if len(sheet.players) > MAX_PLAYERS:
        raise Fault("too_many_players", f"An event takes at most {MAX_PLAYERS} players.")
    if facts.plan and facts.plan[-1].number > MAX_ROUNDS:
        message = f"The sheet has a round {facts.plan[-1].number}."
        raise Fault("too_many_rounds", f"{message} A night has at most {MAX_ROUNDS} rounds.")
    if facts.rules[1:]:
        notes.append("The sheet has rules of its own, which apply in place of those chosen.")
    # A stored adjustment belongs to no round, and a stored rule set that never applied is noise.
    found = review(
        replace(
            facts,
            rules=facts.rules[any(first == 1 for first, _ in facts.rules[1:]) :],
            adjustments=tuple(replace(each, round=None) for each in facts.adjustments),
        )
    )
    if not found.played:
        raise Fault("no_games", "The sheet has no finished game.")
    return PastNight(sheet, sha256(data).hexdigest(), found, notes)


def match_people(club_id: str, names: list[str]) -> dict[str, ClubPerson]:
    """The club's person for each name that it knows, a merged person's old name included."""
    directory, on_sheet = directory_of(club_id), {name_key(name) for name in names}
    matched: dict[str, ClubPerson] = {}
    written: dict[str, str] = {}
    for name in names:
        # Rene is not taken for the club's René when the sheet has a René too.
        meant = [
            person
            for person in directory.meant(name)
            if name_key(person.name) not in on_sheet - {name_key(name)}
            or plain_key(person.name) != plain_key(name)
        ]
        if len(meant) > 1:
            advice = "Rename or merge them under People, then try again."
            raise Fault("two_people", f"The club has {len(meant)} people called {name}. {advice}")
        for person in meant:
            if written.setdefault(person.id, name) != name:
                both = f"{written[person.id]} and {name} are one person in the club"
                raise Fault("one_person", f"{both}. Use one of those names all through the sheet.")
            matched[name] = person
    return matched


def likeness(club_id: str, new: list[str], matched: Mapping[str, ClubPerson]) -> dict[str, str]:
    """For a new name, the regular not on the sheet whose name it may be a slip for."""
    taken = {person.id for person in matched.values()}
    regulars = frozen_rows(Person, Person.club_id == club_id, ~Person.erased, order=Person.id)
    free = {name_key(p.name): p.name for p in regulars if not (p.merged_into or p.id in taken)}
    near = {name: get_close_matches(name_key(name), free, 1, 0.75) for name in new[:50]}
    return {name: free[keys[0]] for name, keys in near.items() if keys}


def imported_nights(club_id: str, sheet_hash: str | None = None) -> list[Event]:
    wanted = select(Event).join(ImportedNight).where(Event.club_id == club_id)
    if sheet_hash:
        wanted = wanted.where(ImportedNight.sheet_hash == sheet_hash)
    return list(db.session.scalars(wanted.order_by(Event.starts.desc(), Event.id)))


def imported_as(club_id: str, night: PastNight) -> Event | None:
    """The club's night from this very file, or from the same sheet saved in another way."""
    for event in imported_nights(club_id, night.sheet_hash):
        return event
    ids = {name: person.id for name, person in match_people(club_id, night.sheet.players).items()}
    return same_games(club_id, evenings(night.sheet.cards, night.sheet.rulings), ids)


def import_night(organizer: Organizer, night: PastNight, name: str, day: date) -> tuple[str, bool]:
    """Gives the event's id and whether it is new. All of it is saved or none of it."""
    club_id, who, facts = organizer.club_id, organizer.name, night.review.facts
    asked = digest([name, day.isoformat(), [to_settings(rules) for _, rules in facts.rules]])
    # The club's row is the lock: the second of two taps waits here, then finds the first's night.
    db.session.execute(update(Club).where(Club.id == club_id).values(name=Club.name))
    if earlier := imported_as(club_id, night):
        if db.session.get_one(ImportedNight, earlier.id).request_hash == asked:
            return earlier.id, False
        raise Refusal(409, "imported", f"This sheet is already in the club as {earlier.name}.")

    zone = ZoneInfo(db.session.get_one(Club, club_id).time_zone)
    evening = datetime.combine(day, time(19), zone)
    then = min(now(), int(evening.timestamp()) * 1000)
    # A card may have had rules of its own. They go first, where the night's rules overlay them.
    others = dict.fromkeys(card.rules for card in facts.cards)
    rule_sets = [(1, each) for each in others if each not in {r for _, r in facts.rules}]
    rule_sets += facts.rules
    event = Event(
        id=new_id(),
        club_id=club_id,
        name=name,
        starts=evening.strftime("%Y-%m-%dT%H:%M"),
        rounds=facts.plan[-1].number,
        created_at=then,
        version=len(rule_sets),
    )
    db.session.add(event)
    db.session.flush()
    rows = [rules_row(event.id, at, rules, first) for at, (first, rules) in enumerate(rule_sets)]
    db.session.add_all(rows)
    db.session.add(
        ImportedNight(
            event_id=event.id,
            sheet_hash=night.sheet_hash,
            request_hash=asked,
            games_hash=games_hash(evenings(night.sheet.cards, night.sheet.rulings)),
        )
    )
    db.session.flush()
    rules_ids = {rules: row.id for (_, rules), row in zip(rule_sets, rows, strict=True)}
    with change(event.id, who) as made:
        _Writer(made, night, _enter(made, night.sheet.players), rules_ids).write()
        event.closed_at = then
        games, players = len(night.review.played), len(night.sheet.players)
        made.log(f"Imported {games} games of {players} players from a hand sheet.")
    return made.event_id, True


def _enter(made: Change, names: list[str]) -> dict[str, str]:
    """Ids by name. A ban is for nights to come, so it keeps nobody out of a past one."""
    known = match_people(made.setup.club.id, names)
    ids = {name: known[name].id if name in known else new_id() for name in names}
    for position, (name, key) in enumerate(ids.items(), 1):
        if name not in known:
            db.session.add(Person(id=key, club_id=made.setup.club.id, name=name))
        db.session.add(Entrant(event_id=made.event_id, id=key, position=position))
    return ids


@dataclass(frozen=True)
class _Writer:
    made: Change
    night: PastNight
    ids: Mapping[str, str]
    rules_ids: Mapping[Rules, str]

    def write(self) -> None:
        sheet, connection = self.night.sheet, db.session.connection()
        stamp = {"event_id": self.made.event_id, "version": self.made.version}
        db.session.add(PlanRow(**stamp, parent_id=None, first_round=1, rounds=self._plan()))
        reasons = [each.reason for each in sheet.adjustments]
        for at, award in enumerate(sheet.facts.adjustments):
            reason = reasons[at] if at < len(reasons) else f"A bye in round {award.round}"
            given = {"entrant_id": self.ids[award.entrant], "points": award.points}
            db.session.add(Adjustment(**stamp, **given, reason=reason[:MAX_REASON]))

        def row(body: Json, **more: object) -> Json:
            return stamp | {"id": body["id"], "received_at": now(), "body": body} | more

        bodies = {card.game: self._card(card) for card in sheet.cards}
        cards = {game: row(b, revision=1, digest=digest(b)) for game, b in bodies.items()}
        marks = {game: [f"{each['id']}:1:{each['digest']}"] for game, each in cards.items()}
        # The night is over, so a game that was seated and never finished waits for nobody.
        voids = [Ruling("", game, "void") for game in self.night.review.missing]
        rulings = [
            row(self._ruling(each, marks.get(each.game, [])), by=self.made.who)
            for each in (*sheet.rulings, *voids)
        ]
        for model, rows in ((CardRow, list(cards.values())), (RulingRow, rulings)):
            if rows:
                connection.execute(insert(model), rows)

    def _plan(self) -> list[Json]:
        """As it was written, which a plan for a night to come would not be allowed to be."""
        given = {each.number: each for each in self.night.sheet.plan}
        rounds = write_plan(tuple(given.get(n, Round(n, ())) for n in range(1, max(given) + 1)))
        for each in rounds:
            each["byes"] = [self.ids[name] for name in each["byes"]]
            for fixture in each["fixtures"]:
                fixture["sides"] = [[self.ids[name] for name in side] for side in fixture["sides"]]
        return rounds

    def _score(self, score: Score) -> Json:
        return {self.ids[name]: points for name, points in score.items()}

    def _card(self, card: Card) -> Json:
        people = ("maker", "offender", "defender", "dealer")
        hands = [{k: v for k, v in asdict(hand).items() if v is not None} for hand in card.hands]
        body: Json = {
            "format": CARD_FORMAT,
            "id": new_id(20),
            "revision": 1,
            "author": DESK,
            "rules": self.rules_ids[card.rules],
            "round": card.round,
            "number": card.number,
            "seats": [self.ids[name] for name in card.lineup.seats],
            "hands": [{k: self.ids[v] if k in people else v for k, v in h.items()} for h in hands],
        }
        if card.first_dealer:
            body["first_dealer"] = self.ids[card.first_dealer]
        if card.start:
            body["start"] = {"hands": card.start.hands, "points": self._score(card.start.points)}
        if card.totals is not None:
            body["totals"] = self._score(card.totals)
        return body | {"bell": True} if card.bell else body

    def _ruling(self, ruling: Ruling, saw: list[str]) -> Json:
        body: Json = {
            "id": new_id(20),
            "round": ruling.game.round,
            "number": ruling.game.number,
            "sides": [[self.ids[name] for name in side] for side in ruling.game.sides],
            "kind": ruling.kind,
            "saw": saw,
            "reason": self.night.sheet.reasons.get(ruling.id, "Not played")[:MAX_REASON],
        }
        if ruling.points:
            body |= {"points": self._score(ruling.points), "override": True}
        if ruling.both:
            body["both"] = True
        return body | {"loser": self.ids[ruling.loser]} if ruling.loser else body
