"""Typing a player's own card. Rounds on which a table's cards agree become that game's score."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from upcard_engine.event.bodies import Json
from upcard_engine.event.change import Change, Command
from upcard_engine.event.door.roster import check_listed, check_rotation
from upcard_engine.event.facts import StoredRuling
from upcard_engine.event.setup import Setup
from upcard_engine.event.tally.checking import (
    FROM_CARDS,
    is_from_cards,
    most_points,
    read_game,
    scoring_of,
    written_games,
)
from upcard_engine.event.tally.facts import PlayerCard
from upcard_engine.faults import Conflict, Fault
from upcard_engine.game import Game, Score
from upcard_engine.results.review import Review
from upcard_engine.results.standings import FROM_POINTS_ALONE
from upcard_engine.results.ties import MEASURES
from upcard_engine.results.verdict import Verdict
from upcard_engine.wording import tag


@dataclass(frozen=True)
class TypeCard(Command[int]):
    """Replaces the player's card, or clears it if it is empty. Gives its version, or 0 for none."""

    person: str
    points: Sequence[int | None] = ()
    total: int | None = None
    saw: int | None = None
    """The version that the organizer had before them, if known."""

    def carry_out(self, change: Change) -> int:
        setup, person = change.setup, change.setup.kept(self.person)
        check_rotation(setup)
        check_listed(setup, person)
        old = setup.one(PlayerCard(entrant_id=person, version=0))
        points = _trimmed(self.points)
        new = PlayerCard(entrant_id=person, version=change.version, points=points, total=self.total)
        if (list(old.points), old.total) == (points, self.total):
            return old.version
        if setup.details.closed_at:
            raise Conflict("closed", "The night is closed. Reopen it to change a player's card.")
        if self.saw not in (None, old.version):
            message = f"{setup.names[person]}'s card was changed on another phone. Check it again."
            raise Conflict("changed", message)
        review = change.before.live
        _check_card(setup, review, new)
        if new.is_empty:
            change.remove(old)
        else:
            change.put(new)
        change.log(_in_words(old, new))
        score_from_cards(change, review.own.games_of(person))
        return 0 if new.is_empty else new.version


def takes_totals(setup: Setup) -> bool:
    return setup.rules.ranking.order[0] in FROM_POINTS_ALONE


def score_from_cards(change: Change, games: Iterable[Game] | None = None) -> None:
    """Brings these games, or all that cards speak of, into line with the players' cards.

    A score from a phone and a ruling by the organizer are left alone.
    """
    review = change.before.with_setup(change.now).live
    written = written_games(review)
    for game in written if games is None else games:
        entry = review.entries.get(game.key)
        verdict = entry.verdict if entry else Verdict(game, "playing")
        ours = verdict.ruling is not None and all(map(is_from_cards, verdict.rulings))
        points, _ = read_game(review, game, written.get(game, {}))
        if (ours or verdict.status == "playing") and points != verdict.points:
            body = _ruling(FROM_CARDS + change.new_id(20), verdict, points)
            stamp = {"id": body["id"], "by": change.who, "body": body}
            change.put(StoredRuling(**stamp, version=change.version, received_at=change.at))


def _ruling(new_id: str, verdict: Verdict, points: Score | None) -> Json:
    """A finished card from a phone is left unseen, so that it is flagged if it differs."""
    unfinished = [card.mark for card in verdict.cards if not card.tally.finished]
    return {
        "id": new_id,
        "round": verdict.game.round,
        "number": verdict.game.number,
        "sides": list(map(list, verdict.game.sides)),
        "saw": unfinished + [ruling.id for ruling in verdict.rulings],
        "reason": "Players' cards",
    } | ({"kind": "score", "points": dict(points)} if points else {"kind": "reopen"})


def _trimmed(points: Sequence[int | None]) -> list[int | None]:
    last = max((number for number, each in enumerate(points, 1) if each is not None), default=0)
    return list(points[:last])


def _check_card(setup: Setup, review: Review, card: PlayerCard) -> None:
    name, own = setup.names[card.entrant_id], review.own
    most = {g.round: most_points(scoring_of(review, g)) for g in own.games_of(card.entrant_id)}
    if card.is_empty:
        return
    if not most:
        raise Conflict("not_seated", f"{name} has no seat, so there is no card to type.")
    for number, points in enumerate(card.points, 1):
        if points is not None and number not in most:
            raise Fault("no_game", f"{name} has no game in round {number}.")
        if points is not None and not 0 <= points <= most[number]:
            message = f"Round {number}: a game gives 0 to {most[number]} points, not {points}."
            raise Fault("impossible_points", message)
    if card.total is None:
        return
    if card.points:
        raise Fault("rounds_or_total", "Give the rounds or one total, but not both.")
    if not takes_totals(setup):
        measure = MEASURES[setup.rules.ranking.order[0]]
        message = f"Players are ranked by {measure}, which a total cannot tell. Type each round."
        raise Conflict("rounds_needed", message)
    byes = sum(map(own.bye_points, own.byes_of(card.entrant_id)))
    if not byes <= card.total <= (highest := byes + sum(most.values())):
        message = f"{name}'s total{', with byes,' * bool(byes)} can be {byes} to {highest}"
        raise Fault("impossible_points", f"{message}, not {card.total}.")


def _in_words(old: PlayerCard, new: PlayerCard) -> str:
    def written(card: PlayerCard) -> str:
        rounds = ", ".join("–" if each is None else str(each) for each in card.points)
        return rounds or f"a total of {card.total}"

    whose = f"the card of {tag(new.entrant_id)}"
    if old.is_empty:
        return f"Entered {whose}: {written(new)}."
    if new.is_empty:
        return f"Cleared {whose}, which had {written(old)}."
    return f"Changed {whose} from {written(old)} to {written(new)}."


def merge_cards(change: Change, gone: str, kept: str) -> None:
    """The two entries played in different rounds. With a total on either, the points are summed."""
    pair, own = (gone, kept), change.before.live.own
    cards = [change.setup.one(PlayerCard(entrant_id=each, version=0)) for each in pair]
    if all(card.is_empty for card in cards):
        return

    def earned(card: PlayerCard, other: str) -> int:
        """Without a total of their own, a bye counts only where the other entry had no place."""
        if card.total is not None:
            return card.total
        taken = {*own.byes_of(other), *(game.round for game in own.games_of(other))}
        spare = sum(own.bye_points(n) for n in own.byes_of(card.entrant_id) if n in taken)
        carried = sum(each.points for each in own.carried if each.entrant == card.entrant_id)
        return own.known_points(card.entrant_id) - spare + carried

    total, points = None, []
    if any(card.total is not None for card in cards):
        total = earned(cards[0], kept) + earned(cards[1], gone)
    else:
        typed = {at: p for card in cards for at, p in enumerate(card.points) if p is not None}
        points = [typed.get(at) for at in range(max(typed) + 1)]
    change.remove(cards[0])
    version = max(card.version for card in cards)
    change.put(PlayerCard(entrant_id=kept, version=version, points=points, total=total))
