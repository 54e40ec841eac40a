"""A score that waits for a player: to be confirmed, or to be settled because it is disputed."""

from collections.abc import Iterator, Mapping

from upcard_api.push.notes import Kind, Note, scored
from upcard_api.store.transaction import Opened
from upcard_engine.event.bodies import digest
from upcard_engine.event.event import Event
from upcard_engine.event.rounds import game_name
from upcard_engine.results.verdict import Verdict
from upcard_engine.wording import tag

_WORDS: Mapping[Kind, tuple[str, str]] = {
    "confirm": ("Is this score right?", "Tap to answer."),
    "disputed": ("Your score is disputed", "Tap to correct it, or to see the other score."),
}


def waiting(verdict: Verdict) -> Mapping[str, Kind]:
    """By entrant. A partner's word does not confirm a score, so a partner is asked only again."""
    answers = verdict.answers
    if verdict.ruling or verdict.status == "verified":
        return {}
    asked: dict[str, Kind] = {}
    if verdict.status == "reported" and (card := verdict.card):
        agreed = (each.author for each in answers.cards if each.tally.finished)
        theirs = {card.players[author] for author in agreed if author in card.players}
        sides = {entrant for each in theirs for entrant in verdict.game.side_of(each)}
        again = {each.author for each in verdict.lapsed}
        for player in set(answers.silent) & card.players.keys():
            if card.players[player] not in sides or player in again:
                asked[card.players[player]] = "confirm"
    for claim in answers.contested:
        if claim.author in claim.players:
            asked[claim.players[claim.author]] = "disputed"
    return asked


def _claim(verdict: Verdict, kind: Kind | None) -> str:
    """The same for as long as the question is about the same scores. Joined hands do not count."""
    marks = {card.mark for card in verdict.answers.claims}
    tallies = (card.tally for card in verdict.cards if card.mark in marks)
    scores = sorted({digest([each.points, each.fines]) for each in tallies})
    objectors = {card.author for card, _ in verdict.answers.disputes}
    return f"{kind}:{digest([scores, sorted(objectors)])}"


def still_so(event: Event, entrant: str, key: str, claim: str) -> bool:
    entry = event.results.review.entries.get(key)
    if entry is None or event.setup.details.closed_at:
        return False
    return _claim(entry.verdict, waiting(entry.verdict).get(entrant)) == claim


def notes(opened: Opened) -> Iterator[Note]:
    if opened.after.setup.details.closed_at:
        return
    earlier = opened.before.live.entries
    for key, entry in opened.after.live.entries.items():
        old, verdict = earlier.get(key), entry.verdict
        if old is entry:
            continue
        was = waiting(old.verdict) if old else {}
        for entrant, kind in waiting(verdict).items():
            claim = _claim(verdict, kind)
            known = old and _claim(old.verdict, was.get(entrant)) == claim
            if known or tag(entrant) == opened.who:
                continue
            title, prompt = _WORDS[kind]
            score = f": {scored(verdict.game, verdict.points)}" if verdict.points else ""
            body = f"{game_name(opened.after.setup, verdict.game)}{score}. {prompt}"
            topic, path = f"answer:{key}", f"/e/{{event}}/score/{key}"
            yield Note(entrant, kind, f"{topic}:{claim}", topic, title, body, path, claim)
