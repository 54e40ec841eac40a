"""Pairings at a night: each player's next seat, and what to say when it is no longer the same."""

from collections.abc import Iterator

from upcard_api.push.notes import Kind, Note, named, points
from upcard_engine.event.event import Event
from upcard_engine.event.next_game import NextGame, has_sat_down, next_games, rounds_reached
from upcard_engine.event.rounds import round_name
from upcard_engine.wording import listed


def still_so(event: Event, player: str, claim: str) -> bool:
    seat = next_games(event.results).get(player)
    if seat is None:
        return not claim and not event.setup.details.closed_at
    return seat.claim == claim


def seated(event: Event, player: str) -> bool:
    seat = next_games(event.results).get(player)
    return seat is not None and has_sat_down(event, player, seat)


def notes(before: Event, after: Event) -> Iterator[Note]:
    was, seats = next_games(before.results), next_games(after.results)
    replanned = len(before.setup.published) != len(after.setup.published)
    for player, seat in seats.items():
        old = was.get(player)
        if old == seat or has_sat_down(after, player, seat):
            continue
        kind: Kind = "seat"
        corrected = old and old.game and old.round == seat.round
        if old and (replanned or corrected) and old.claim != seat.claim:
            kind, cause, title = "moved", f"moved:{after.version}", "Your seat has changed"
        elif old is None or old.round != seat.round:
            cause = f"seat:{seat.claim}"
            title = (
                "Your next table" if player in rounds_reached(after.results) else "Your first table"
            )
            title = "You have a bye" if seat.byes else title
        elif old.busy and not seat.busy:
            cause, title = f"free:{seat.claim}", f"Table {seat.table} is free"
        else:
            continue
        body = _words(after, player, seat._replace(byes=()) if cause.startswith("free") else seat)
        yield Note(player, kind, cause, "seat", title, body, claim=seat.claim)

    if replanned and not after.setup.details.closed_at:
        waiting = {player for each in after.results.review.facts.plan for player in each.waiting}
        for player in was.keys() - seats.keys() - waiting:
            entrant = after.setup.entrants.get(player)
            if (
                entrant
                and entrant.status == "playing"
                and not has_sat_down(after, player, was[player])
            ):
                body = f"You no longer have a table in round {was[player].round}."
                yield Note(
                    player, "moved", f"moved:{after.version}", "seat", "Your seat has changed", body
                )


def _words(event: Event, player: str, seat: NextGame) -> str:
    sentences = []
    if seat.byes:
        score = sum(event.setup.facts.rules_for(number).bye_points for number in seat.byes)
        rounds = f"round{'s' if seat.byes[1:] else ''} {listed([str(n) for n in seat.byes])}"
        scoring = f" and score {points(score)}" * bool(score or not event.setup.format.pairs)
        sentences.append(f"You sit out {rounds}{scoring}.")
    if game := seat.game:
        ours = game.side_of(player)
        partner = named(each for each in ours if each != player)
        others = named(each for each in game.entrants if each not in ours)
        company = f" with {partner}," if partner else ", three players," * (game.shape == "three")
        sentences.append(
            f"{round_name(event.setup, game.round)}: Table {seat.table}{company} against {others}."
        )
    if seat.busy and not seat.byes:
        sentences.append("The game before yours there is not in yet.")
    return " ".join(sentences)
