"""The end of an event: counting the cash, the draws, closing and reopening."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace

from upcard_engine.event.bodies import Json
from upcard_engine.event.change import Change, Command
from upcard_engine.event.door.roster import check_entered
from upcard_engine.event.money.closings import (
    Settlement,
    can_be_cut_short,
    closings,
    is_imported,
    latest_closing,
    read_closing,
    write_settlement,
)
from upcard_engine.event.money.facts import FishbowlDraw, Reopening, StoredClosing, TillNotes
from upcard_engine.event.money.preview import Preview, differs_from_closing, preview_of
from upcard_engine.event.money.till import till_of
from upcard_engine.event.rounds import league_of
from upcard_engine.event.setup import Setup
from upcard_engine.faults import Conflict, Fault, Missing
from upcard_engine.money.bowls import FISHBOWL, Bowl
from upcard_engine.money.gifts import bowl_title
from upcard_engine.wording import dollars, formerly, tag

ANOTHER_DESK = "Another desk made its own draw."


@dataclass(frozen=True)
class CountCup(Command[None]):
    cents: int | None
    """None goes by the cards."""

    def carry_out(self, change: Change) -> None:
        notes = change.latest(TillNotes())
        if self.cents != notes.counted_cup_cents or notes.recount:
            change.put(replace(notes, counted_cup_cents=self.cents, recount=False))
            counted = self.cents is not None and f"Counted the cup: {dollars(self.cents)}."
            was = notes.counted_cup_cents
            before = "" if was in (None, self.cents) else f" It was {dollars(was or 0)}."
            change.log((counted or "Cleared the cup's count.") + before)


@dataclass(frozen=True)
class CountExtra(Command[None]):
    """Says how much one of the extra takings has brought in, all told."""

    name: str
    cents: int | None
    """None takes the count back."""

    def carry_out(self, change: Change) -> None:
        notes, name = change.latest(TillNotes()), self.name
        counted = {each["name"]: each["cents"] for each in notes.extras}
        # Cash that a desk counted under an earlier rule set is in the box all the same.
        rule_sets = change.setup.rules_by_id.values()
        if name not in {*counted, *(e.name for rules in rule_sets for e in rules.money.extras)}:
            raise Missing("no_extra", f"The rules have no extra takings called “{name}”.")
        if self.cents == (was := counted.get(name)):
            return
        counted[name] = self.cents
        extras = [{"name": k, "cents": cents} for k, cents in counted.items() if cents is not None]
        change.put(replace(notes, extras=extras))
        now = "not counted" if self.cents is None else dollars(self.cents)
        change.log(f"Extra takings, {name}: {now}.{'' if was is None else formerly(dollars(was))}")


@dataclass(frozen=True)
class CountRounds(Command[None]):
    last: int | None
    """None counts every round with a score."""

    def carry_out(self, change: Change) -> None:
        notes, last = change.latest(TillNotes()), self.last
        if last == notes.rounds:
            return
        if not can_be_cut_short(change.setup):
            raise Conflict(
                "nights_only", f"A {change.setup.format.name} closes on all of its games."
            )
        if last and last > change.details.rounds:
            raise Fault("no_round", f"This night has no round {last}.")
        change.put(replace(notes, rounds=last))
        now, was = (f"up to round {n}" if n else "all rounds" for n in (last, notes.rounds))
        change.log(f"Chose to count {now}, in place of {was}.")


@dataclass(frozen=True)
class DrawNames(Command[None]):
    """Makes the next draw. Its names are recorded at once, and stay while they are eligible."""

    preview: str
    """The tag of the preview that the organizer saw."""
    names: Sequence[str] | None = None
    """From a real bowl, if one is used."""

    def carry_out(self, change: Change) -> None:
        setup, real_bowl = change.setup, self.names is not None
        drawn = change.decide("draw", lambda: self._draw(change))
        names = list(map(setup.kept, drawn["names"]))
        check_entered(setup, names)
        what = Bowl(**drawn.get("drawn_for", {}))
        ours = FishbowlDraw(
            **change.signed(), real_bowl=real_bowl, names=names, kind=what.kind, prize=what.name
        )
        known = change.decide("draws", lambda: [each.id for each in standing_draws(setup)])
        if others := [each for each in standing_draws(setup) if each.id not in known]:
            change.put(*(replace(each, set_aside=ANOTHER_DESK) for each in others))
            change.note_rival("draw", ours.id, others[-1].id)
        change.put(ours)
        bowl = "a real bowl" if real_bowl else f"Upcard's bowl of {drawn['bowl']}"
        prize = "" if what == FISHBOWL else f", for {bowl_title(what)}"
        change.log(f"Drew {', '.join(map(tag, names))} from {bowl}{prize}.")

    def _draw(self, change: Change) -> Json:
        preview = _seen(change, self.preview)
        if not preview.to_draw:
            raise Conflict("nothing_to_draw", "No more names are wanted from the fishbowl.")
        if self.names is None:
            names = change.chance.sample(preview.bowl, preview.to_draw)
        else:
            names = _from_a_real_bowl(preview, list(map(change.setup.kept, self.names)))
        what = {} if preview.drawing_for == FISHBOWL else {"drawn_for": asdict(preview.drawing_for)}
        return {"names": names, "bowl": len(preview.bowl), **what}


def standing_draws(setup: Setup) -> list[FishbowlDraw]:
    return [each for each in setup.all(FishbowlDraw) if each.set_aside is None]


@dataclass(frozen=True)
class SetDrawAside(Command[None]):
    """Starts the draw again. The earlier names and the reason stay on record."""

    preview: str
    reason: str
    bowl: Bowl | None = None
    """Only the draw for this. None is every draw."""

    def carry_out(self, change: Change) -> None:
        if not (reason := self.reason.strip()):
            raise Fault("no_reason", "Say why the draw is being done again.")
        if change.seen is None:
            _seen(change, self.preview)
        standing = [e for e in standing_draws(change.setup) if self.bowl in (None, e.bowl)]
        known = change.decide("draws", lambda: [each.id for each in standing])
        standing = [each for each in standing if each.id in known]
        if not standing:
            raise Conflict("no_draw", "No names have been drawn.")
        change.put(*(replace(each, set_aside=reason) for each in standing))
        names = ", ".join(tag(name) for each in standing for name in each.names)
        change.log(f"Set aside the draw of {names}: {reason}")


@dataclass(frozen=True)
class Close(Command[None]):
    """Freezes the standings and payouts of a preview. Sent twice, it closes once."""

    preview: str
    anyway: bool = False
    """Although games are unsettled."""

    def carry_out(self, change: Change) -> None:
        frozen = change.decide("closing", lambda: self._to_freeze(change))
        latest = latest_closing(change.setup)
        if frozen and (latest is None or latest.preview != self.preview):
            _freeze(change, self.preview, frozen)

    def _to_freeze(self, change: Change) -> Json | None:
        setup, latest = change.setup, latest_closing(change.setup)
        if latest and latest.preview == self.preview:
            return None
        preview = _seen(change, self.preview)
        if latest and not differs_from_closing(change.before.results):
            return None
        _check_ready(preview, self.anyway)
        draws = [each.id for each in standing_draws(setup)]
        gone = sorted(till_of(setup).gone)
        return write_settlement(preview.settlement) | {"gone": gone, "draws": draws}


@dataclass(frozen=True)
class Reopen(Command[None]):
    """Lets play go on. The closing and what was paid stay on record."""

    closing: str
    reason: str

    def carry_out(self, change: Change) -> None:
        if not (reason := self.reason.strip()):
            raise Fault("no_reason", "Say why it is being reopened.")
        if not closings(change.setup):
            raise Conflict("not_closed", "The event has no closing to reopen.")
        closing, notes = closings(change.setup)[-1], change.latest(TillNotes())
        counted = notes.counted_cup_cents
        if closing.id != self.closing:
            raise Conflict("changed", "The event was closed again. Check the new closing.")
        if not closing.reopened:
            change.put(
                Reopening(**change.signed(), closing_id=closing.id, reason=reason),
                replace(change.details, closed_at=None),
                TillNotes(
                    counted_cup_cents=counted, recount=counted is not None, extras=notes.extras
                ),
            )
            change.log(f"Reopened the {change.setup.format.name}: {reason}")


@dataclass(frozen=True)
class KeepClosing(Command[None]):
    """Lets the closing stand although scores have changed. Any further change is shown again."""

    preview: str

    def carry_out(self, change: Change) -> None:
        if latest_closing(change.setup) is None:
            raise Conflict("not_closed", "The event has not been closed.")
        if preview_of(change.before.results).tag != self.preview:
            raise _changed()
        change.put(replace(change.latest(TillNotes()), kept_against=self.preview))
        change.log("Saw what changed after closing, and kept the closing as it is.")


def _freeze(change: Change, preview: str, frozen: Json) -> None:
    setup, stored = change.setup, StoredClosing(**change.signed(), preview=preview, outcome=frozen)
    settlement, latest = read_closing(stored, 0, setup.aliases), latest_closing(setup)
    if change.seen is not None:
        _check_settlement(setup, settlement)
    in_force = latest.preview if latest else None
    if change.decide("replaces", lambda: in_force) != in_force and latest:
        change.note_rival("closing", stored.id, latest.id)
    # A closing's time of 0 would read as no closing at all.
    change.put(stored, replace(change.details, closed_at=max(change.at, 1)))
    after = ""
    if can_be_cut_short(setup):
        # One late card from an abandoned round must not bring that round back in.
        change.put(replace(change.latest(TillNotes()), rounds=settlement.rounds))
        after = f" after round {settlement.rounds}"
    won = [f"{tag(to)} {dollars(cents)}" for to, cents in settlement.winnings.items()]
    won += [f"{tag(each.entrant)} {each.name}" for each in settlement.gifts]
    prizes = f" Prizes: {', '.join(won)}." if won else ""
    change.log(f"Closed the {setup.format.name}{' again' * bool(closings(setup))}{after}.{prizes}")


def _check_settlement(setup: Setup, settlement: Settlement) -> None:
    """Of one that was worked out elsewhere. Its scores may be older than these, and still stand."""
    if is_imported(setup):
        raise _imported()
    placed = [line.entrant for line in settlement.lines]
    check_entered(setup, [*placed, *settlement.by_round])
    check_entered(setup, [each["entrant"] for each in settlement.adjustments])
    winners = {*settlement.winnings, *(each.entrant for each in settlement.gifts)}
    if len(set(placed)) < len(placed) or not winners <= set(placed):
        raise Fault("bad_closing", "The closing's places and prizes do not fit together.")
    if settlement.total_cents != settlement.raised_cents + sum(settlement.winnings.values()):
        raise Fault("bad_closing", "The closing's money in and money out differ.")


def _imported() -> Fault:
    return Conflict("imported", "An imported night is over, and has no money on record.")


def _seen(change: Change, seen: str) -> Preview:
    if is_imported(change.setup):
        raise _imported()
    preview = preview_of(change.before.results)
    if preview.tag != seen:
        raise _changed()
    if not preview.last_played:
        raise Conflict("nothing_played", "No game has a score yet.")
    if not (change.setup.format.first.ranked or league_of(change.setup).seeds):
        raise Conflict("no_bracket", "There is no bracket, so nobody has a place yet.")
    return preview


def _changed() -> Fault:
    message = "A score or an amount has changed since this preview. Check it again."
    return Conflict("changed", message)


def _from_a_real_bowl(preview: Preview, names: list[str]) -> list[str]:
    drawn = next(each.drawn for each in preview.drawings if each.bowl == preview.drawing_for)
    if len(set(names)) < len(names) or not set(names).isdisjoint(drawn):
        raise Fault("drawn_twice", "The same name cannot be drawn twice.")
    if not set(names) <= set(preview.bowl):
        message = "The fishbowl holds only those present who won nothing."
        if preview.drawing_for != FISHBOWL:
            message = f"That name is not in the draw for {bowl_title(preview.drawing_for)}."
        raise Fault("not_in_fishbowl", message)
    if len(names) > preview.to_draw:
        raise Fault("too_many_drawn", f"The draw takes {preview.to_draw}, not {len(names)}.")
    return names


def _check_ready(preview: Preview, anyway: bool) -> None:
    if preview.unsettled and not anyway:
        count = len(preview.unsettled)
        games = "1 game is" if count == 1 else f"{count} games are"
        raise Conflict("unsettled", f"{games} not settled. Rule on each, or close anyway.")
    if preview.no_champion and not anyway:
        raise Conflict("unsettled", "The playoffs have no champion yet. Finish them first.")
    if preview.to_draw:
        what = preview.drawing_for
        which = "the names from the fishbowl" if what == FISHBOWL else f"for {bowl_title(what)}"
        raise Conflict("draw_first", f"Draw {which} first.")
