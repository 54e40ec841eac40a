"""A past night from a hand sheet: what it would add to the club, and adding it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time
from hashlib import sha256
from zoneinfo import ZoneInfo

from sqlalchemy import select

from upcard_api.files.doubts import Doubts
from upcard_api.files.near_misses import MOST_CHECKED, near
from upcard_api.files.sheet import Sheet, read_sheet
from upcard_api.files.sheet_facts import EnterSheet
from upcard_api.models.base import db, new_id, now
from upcard_api.models.club import ClubRow, Organizer
from upcard_api.models.event import EventRow
from upcard_api.models.imports import ImportedNight
from upcard_api.store.earlier_imports import Evenings, evenings, games_hash, same_games
from upcard_api.store.rows import read_people
from upcard_api.store.transaction import transaction
from upcard_api.web.errors import Refusal
from upcard_engine import Fault, Rules, to_settings
from upcard_engine.event.bodies import digest
from upcard_engine.event.details import MAX_ROUNDS_IN_A_DAY
from upcard_engine.event.door.roster import MAX_PLAYERS
from upcard_engine.event.facts import Details
from upcard_engine.names import ClubPerson, Directory, name_key, plain_key
from upcard_engine.results.review import Review, review
from upcard_engine.wording import with_full_stop


@dataclass(frozen=True)
class PastNight:
    sheet: Sheet
    sheet_hash: str
    review: Review
    """As it will be stored, with names for ids."""
    notes: list[str]
    answers: Mapping[str, str] = field(default_factory=dict)

    @property
    def evenings(self) -> Evenings:
        return evenings(self.sheet.cards, self.sheet.rulings, self.sheet.facts.own_cards)


def read_night(data: bytes, rules: Rules, answers: Mapping[str, str] | None = None) -> PastNight:
    sheet = read_sheet(data, rules, answers)
    facts, notes = sheet.facts, list(sheet.notes)
    if sheet.teams:
        raise Fault("season_sheet", "This sheet names teams, so it is a season and not a night.")
    if facts.struck or facts.withdrawn or facts.tosses or facts.unranked_from:
        message = "A night has no struck, withdrawn, toss or playoffs rows. Take them out."
        raise Fault("season_sheet", message)
    if len(sheet.players) > MAX_PLAYERS:
        raise Fault("too_many_players", f"An event takes at most {MAX_PLAYERS} players.")
    if facts.plan and facts.plan[-1].number > MAX_ROUNDS_IN_A_DAY:
        message = f"The sheet has a round {facts.plan[-1].number}."
        raise Fault(
            "too_many_rounds", f"{message} A night has at most {MAX_ROUNDS_IN_A_DAY} rounds."
        )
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
    if not found.last_round:
        raise Fault("no_games", "The sheet has no finished game.")
    return PastNight(sheet, sha256(data).hexdigest(), found, notes, answers or {})


def match_people(club_id: str, names: list[str]) -> dict[str, ClubPerson]:
    """The club's person for each name that it knows, a merged person's old name included."""
    directory, on_sheet = Directory(read_people(club_id)), {name_key(name) for name in names}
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
            cause = with_full_stop(f"The club has {len(meant)} people called {name}")
            raise Fault("two_people", f"{cause} {advice}")
        for person in meant:
            if written.setdefault(person.id, name) != name:
                both = f"{written[person.id]} and {name} are one person in the club"
                raise Fault("one_person", f"{both}. Use one of those names all through the sheet.")
            matched[name] = person
    return matched


def likeness(club_id: str, new: list[str], matched: Mapping[str, ClubPerson]) -> dict[str, str]:
    """For a new name, the regular not on the sheet whose name it may be a slip for."""
    taken = {person.id for person in matched.values()}
    regulars = (person for person in read_people(club_id) if not person.erased)
    free = {name_key(p.name): p.name for p in regulars if not (p.merged_into or p.id in taken)}
    likely = {}
    for name in new[:MOST_CHECKED]:
        for like in near(name, free.values())[:1]:
            likely[name] = free.pop(name_key(like))
    return likely


def people_of(club_id: str, night: PastNight) -> tuple[dict[str, ClubPerson], Doubts]:
    """The club's people on the sheet, with those whom the organizer says a new name is."""
    known, doubts = match_people(club_id, night.sheet.players), Doubts(night.answers)
    new = [name for name in night.sheet.players if name not in known]
    same = {}
    for name, like in likeness(club_id, new, known).items():
        labels = {"new": f"{name} is someone new", "same": f"{name} is {like}"}
        note = f"{name} is new, but the club has {like}."
        if doubts.ask(f"club:{name_key(name)}", note, labels) == "same":
            same[like] = name
    if same:
        known |= {same[like]: person for like, person in match_people(club_id, list(same)).items()}
    return known, doubts


def imported_nights(club_id: str, sheet_hash: str | None = None) -> list[EventRow]:
    wanted = select(EventRow).join(ImportedNight).where(EventRow.club_id == club_id)
    if sheet_hash:
        wanted = wanted.where(ImportedNight.sheet_hash == sheet_hash)
    return list(db.session.scalars(wanted.order_by(EventRow.starts.desc(), EventRow.id)))


def imported_as(club_id: str, night: PastNight) -> EventRow | None:
    """The club's night from this very file, or from the same sheet saved in another way."""
    for event in imported_nights(club_id, night.sheet_hash):
        return event
    ids = {name: person.id for name, person in people_of(club_id, night)[0].items()}
    return same_games(club_id, night.evenings, ids)


def import_night(organizer: Organizer, night: PastNight, name: str, day: date) -> tuple[str, bool]:
    """Gives the event's id and whether it is new. All of it is saved or none of it."""
    club_id, facts = organizer.club_id, night.review.facts
    settings = [to_settings(rules) for _, rules in facts.rules]
    asked = digest([name, day.isoformat(), settings, *sorted(night.answers.items())])
    # The second of two taps waits for the club's lock, then finds the first's night.
    with transaction(organizer.name, club_id) as club:
        if earlier := imported_as(club_id, night):
            if db.session.get_one(ImportedNight, earlier.id).request_hash == asked:
                return earlier.id, False
            raise Refusal(409, "imported", f"This sheet is already in the club as {earlier.name}.")

        zone = ZoneInfo(db.session.get_one(ClubRow, club_id).time_zone)
        evening = datetime.combine(day, time(19), zone)
        details = Details(
            name=name,
            starts=evening.strftime("%Y-%m-%dT%H:%M"),
            rounds=facts.plan[-1].number,
            created_at=min(now(), int(evening.timestamp()) * 1000),
        )
        # A card may have had rules of its own. They go first, where the night's rules overlay them.
        others = dict.fromkeys(card.rules for card in facts.cards)
        rule_sets = [(1, each) for each in others if each not in {r for _, r in facts.rules}]
        opened = club.create(details, [*rule_sets, *facts.rules])
        # A ban is for nights to come, so it keeps nobody out of a past one.
        known, _ = people_of(club_id, night)
        ids = {each: known[each].id if each in known else new_id() for each in night.sheet.players}
        opened.run(EnterSheet(night.sheet, night.review, ids))
        db.session.add(
            ImportedNight(
                event_id=opened.event_id,
                sheet_hash=night.sheet_hash,
                request_hash=asked,
                games_hash=games_hash(night.evenings),
            )
        )
    return opened.event_id, True
