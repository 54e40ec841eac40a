"""Each person's short name, which nobody else in the event has."""

import random

import pytest

from tests.support.long_names import LONG_NAMES
from upcard_engine.names import name_key
from upcard_engine.short_names import short_names


def called(*groups, **chosen):
    """Each group is names with commas between. A name is its own id."""
    arrivals = [{name: name for name in group.split(", ")} for group in groups]
    found = short_names(arrivals, {key.replace("_", " "): name for key, name in chosen.items()})
    return ", ".join(found[key] for group in arrivals for key in group)


@pytest.mark.parametrize(
    ("whole", "short"),
    [
        ("Marge Dunn", "Marge Dunn"),
        ("Margaret Vandenberg", "Margaret V."),
        ("Mary Ann Vandenberg", "Mary Ann V."),
        ("Mary Elizabeth Hollingsworth", "Mary H."),
        ("Cornelius van der Westhuizen", "Cornelius V."),
        ("Bartholomew Montgomery III", "Bartholomew M."),
        ("J. Sylvester Rutherford", "J. Sylvester R."),
        ("Mrs. Vandenberg", "Mrs. Vandenberg"),
        ("Ирина Александрова", "Ирина А."),
        ("Marguerite Éluard", "Marguerite É."),
        ("אברהם יצחק גולדשטיין", "אברהם גולדשטיין"),
        ("W" * 60, "W" * 60),
    ],
)
def test_a_long_name_becomes_a_first_name_and_an_initial(whole, short):
    assert called(whole) == short


@pytest.mark.parametrize(
    ("whole", "short"),
    [
        ("Ann Vandenberg, Ann Vanderhoeven", "Ann Vandenberg, Ann Vanderhoeven"),
        ("Bob Smith, Bob Smithington", "Bob Smith, Bob Smithington"),
        ("Bob S., Bob Smithington", "Bob S., Bob Smithington"),
        ("Bob Featherstone Jr., Bob Featherstone Sr.", "Bob F. Jr., Bob F. Sr."),
        ("Bob Featherstone, Bob Featherstone (2)", "Bob Featherstone, Bob F. (2)"),
        ("Ann Hart-Meyers, Ann Hart-Jones", "Ann H.-M., Ann H.-J."),
        ("Mary Elizabeth Holt, Mary Catherine Hall", "Mary Elizabeth H., Mary Catherine H."),
    ],
)
def test_nobody_gets_a_short_name_that_could_mean_another(whole, short):
    assert called(whole) == short


def test_a_latecomer_takes_the_longer_form():
    assert called("Margaret Vandenberg", "Margaret Vance") == "Margaret V., Margaret Vance"


def test_a_chosen_name_gives_way_only_to_somebody_whose_whole_name_it_is():
    assert called("Margaret Vandenberg", "Gus", Margaret_Vandenberg="Peg") == "Peg, Gus"
    assert called("Margaret Vandenberg", "Peg", Margaret_Vandenberg="Peg") == "Margaret V., Peg"


def test_two_entries_of_one_name_are_numbered():
    assert short_names([{"a": "Bob", "b": "Bob"}]) == {"a": "Bob", "b": "Bob (2)"}


@pytest.mark.parametrize("seed", range(20))
def test_short_names_all_differ_and_latecomers_change_none(seed):
    dice = random.Random(seed)
    words = [name.split() for name in LONG_NAMES[:9]]
    mixed = (" ".join([dice.choice(words)[0], *dice.choice(words)[1:]]) for _ in range(40))
    names = list(dict.fromkeys(mixed))
    on_time = {name: name for name in names[:8]}
    late = [{name: name} for name in names[8:]]
    before, after = short_names([on_time]), short_names([on_time, *late])
    assert len(set(map(name_key, after.values()))) == len(names)
    assert all(after[key] == short or short in names for key, short in before.items())
