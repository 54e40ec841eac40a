"""The stored ledger of an event's cash. Lines are only ever added."""

from collections.abc import Iterable, Mapping, Sequence

from upcard_engine.event.change import Change
from upcard_engine.event.derived import derived
from upcard_engine.event.facts import Person
from upcard_engine.event.money.facts import LedgerLine
from upcard_engine.event.setup import Setup
from upcard_engine.faults import Conflict
from upcard_engine.money.cash import Ledger, Transfer
from upcard_engine.wording import dollars, formerly, tag

HOST = "host"
MAX_TRANSFERS = 10_000
"""The desk is sent them all."""


@derived
def ledger_of(setup: Setup) -> Ledger:
    return Ledger(
        tuple(
            Transfer(row.kind, setup.kept(row.party), row.cents, row.undoes, row.id)
            for row in setup.all(LedgerLine)
        )
    )


@derived
def names_off_the_list(setup: Setup) -> Mapping[str, str]:
    """Of those in the ledger who are no longer in the event. A team goes by its players."""
    people = {
        party: [setup.kept(member) for member in row.members] or [party]
        for row in setup.all(LedgerLine)
        if (party := setup.kept(row.party)) not in setup.names and party != HOST
    }
    names = {person.id: person.name for person in setup.all(Person)} if people else {}
    return {
        party: " & ".join(names.get(member, "A removed team") for member in members)
        for party, members in people.items()
    }


def record(change: Change, transfers: Sequence[Transfer]) -> None:
    """Adds the lines to the ledger, and says so in the history."""
    setup = change.setup
    if len(setup.all(LedgerLine)) + len(transfers) > MAX_TRANSFERS:
        raise Conflict("ledger_full", f"An event's ledger holds {MAX_TRANSFERS:,} lines.")
    teams = {setup.kept(row.party): row.members for row in setup.all(LedgerLine)}
    # A team may be entered and pay in one command.
    entrants = {**setup.entrants, **change.now.entrants}
    teams |= {each.id: each.members for each in entrants.values()}
    said: dict[str, list[str]] = {}
    for each in transfers:
        members = teams.get(each.party, [])
        change.put(
            LedgerLine(
                **change.signed(),
                kind=each.kind,
                party=each.party,
                cents=each.cents,
                undoes=each.undoes,
                members=members,
            )
        )
        removed_team = members and each.party not in entrants
        said.setdefault(_sentence(each) + _total_before(ledger_of(setup), each), []).append(
            _name(setup, members if removed_team else [each.party])
        )
    for sentence, names in said.items():
        change.log(sentence.format(", ".join(names)))


def _name(setup: Setup, parties: Iterable[str]) -> str:
    return " & ".join(setup.club.host if each == HOST else tag(each) for each in parties)


def _total_before(ledger: Ledger, line: Transfer) -> str:
    """Nothing where the total was 0 or goes back to 0, since the line's own amount then says it."""
    handout = line.kind == "handout"
    cents = (ledger.handed_out if handout else ledger.paid).get(line.party, 0)
    if cents in (0, line.cents if handout else -line.cents):
        return ""
    return formerly(f"{dollars(cents)} {'handed over' if handout else 'paid'}")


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
