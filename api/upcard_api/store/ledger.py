"""The stored ledger of an event's cash. Lines are only ever added."""

from collections.abc import Iterable, Mapping, Sequence

from upcard_api.errors import Refusal
from upcard_api.models.base import db
from upcard_api.models.club import Person
from upcard_api.models.money import TransferRow
from upcard_api.store.change import Change, tag
from upcard_api.store.setup import Setup, frozen_rows, rows_of
from upcard_engine.money.cash import Ledger, Transfer
from upcard_engine.wording import dollars

HOST = "host"
MAX_TRANSFERS = 10_000
"""The desk is sent them all."""


def _rows(setup: Setup) -> Sequence[TransferRow]:
    return sorted(rows_of(TransferRow, setup.event.id), key=lambda row: (row.version, row.id))


def transfer_rows(setup: Setup) -> Sequence[TransferRow]:
    """Oldest first."""
    return setup.extra(_rows)


def _ledger(setup: Setup) -> Ledger:
    return Ledger(
        tuple(
            Transfer(row.kind, setup.kept(row.party), row.cents, row.undoes, row.id)
            for row in transfer_rows(setup)
        )
    )


def ledger_of(setup: Setup) -> Ledger:
    return setup.extra(_ledger)


def _names_off_the_list(setup: Setup) -> Mapping[str, str]:
    people = {
        party: [setup.kept(member) for member in row.members] or [party]
        for row in transfer_rows(setup)
        if (party := setup.kept(row.party)) not in setup.names and party != HOST
    }
    wanted = {person for members in people.values() for person in members}
    found = frozen_rows(Person, Person.id.in_(wanted)) if wanted else []
    names = {person.id: person.name for person in found}
    return {
        party: " & ".join(names.get(member, "A removed team") for member in members)
        for party, members in people.items()
    }


def names_off_the_list(setup: Setup) -> Mapping[str, str]:
    """Of those in the ledger who are no longer in the event. A team goes by its players."""
    return setup.extra(_names_off_the_list)


def record(made: Change, transfers: Sequence[Transfer]) -> None:
    """Adds the lines to the ledger, and says so in the history."""
    setup = made.setup
    if len(transfer_rows(setup)) + len(transfers) > MAX_TRANSFERS:
        raise Refusal(409, "ledger_full", f"An event's ledger holds {MAX_TRANSFERS:,} lines.")
    teams = {setup.kept(row.party): row.members for row in transfer_rows(setup)}
    teams |= {each.id: each.members for each in setup.entrants.values()}
    said: dict[str, list[str]] = {}
    for each in transfers:
        members = teams.get(each.party, [])
        db.session.add(
            TransferRow(
                event_id=made.event_id,
                version=made.version,
                by=made.who,
                kind=each.kind,
                party=each.party,
                cents=each.cents,
                undoes=each.undoes,
                members=members,
            )
        )
        removed_team = members and each.party not in setup.entrants
        said.setdefault(_sentence(each), []).append(
            _name(members if removed_team else [each.party])
        )
    for sentence, names in said.items():
        made.log(sentence.format(", ".join(names)))


def _name(parties: Iterable[str]) -> str:
    return " & ".join("the host" if each == HOST else tag(each) for each in parties)


def _sentence(line: Transfer) -> str:
    """With `{}` where the names go."""
    amount = dollars(abs(line.cents))
    if line.undoes:
        return f"Undid the {line.kind} of {amount} for {{}}."
    if line.kind == "payment":
        return f"Buy-in paid, {amount}: {{}}."
    if line.kind == "refund":
        return f"Refunded {amount} to {{}}."
    return f"Paid {{}} {amount}." if line.cents < 0 else f"Took {amount} back from {{}}."
