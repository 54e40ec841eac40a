"""Which of a club's people a typed name means."""

import pytest

from upcard_engine.names import ClubPerson, Directory

CLUB = Directory(
    (
        ClubPerson("jose", "José Muñoz"),
        ClubPerson("soren", "Søren"),
        ClubPerson("marge", "Marge"),
        ClubPerson("marj", "Marj", merged_into="marge"),
        ClubPerson("hank", "Hank", banned=True),
        ClubPerson("henry", "Henry", merged_into="hank"),
        ClubPerson("rene", "Rene"),
        ClubPerson("rene-acute", "René"),
        ClubPerson("zoe-dots", "Zoë"),
        ClubPerson("zoe-acute", "Zoé"),
        ClubPerson("kaki", "かき"),
        ClubPerson("erased", "Former player 1", erased=True),
    )
)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("jose munoz", "jose"),
        ("Soren", "soren"),
        ("MARJ", "marge"),
        ("Märj", "marge"),
        ("Rene", "rene"),
        ("rené", "rene-acute"),
        ("Zoë", "zoe-dots"),
        ("Zoe", None),
        ("かぎ", None),
        ("Former player 1", None),
    ],
)
def test_a_name_means_the_person_it_fits_best(typed, meant):
    person = CLUB.person(typed)
    assert (person and person.id) == meant


def test_of_two_who_fit_alike_the_one_on_the_list_is_meant():
    assert CLUB.person("Zoe", listed={"zoe-acute"}).id == "zoe-acute"


def test_a_name_in_use_comes_before_the_same_name_merged_away():
    club = Directory((*CLUB.people, ClubPerson("new", "Marj")))
    assert club.person("Marj").id == "new"


def test_a_ban_covers_accents_and_merged_spellings_but_not_a_stored_namesake():
    assert [CLUB.is_banned(name) for name in ("Hänk", "Hénry", "Hanka")] == [True, True, False]
    club = Directory((*CLUB.people, ClubPerson("other", "Hänk")))
    assert [club.is_banned(name) for name in ("Hänk", "Hank", "Hånk")] == [False, True, True]


def test_each_name_in_a_list_is_a_different_person():
    names = ["Marj", "Rene", "René", "Noël", "Noel", "Jose Munoz", "José Muñoz"]
    found = list(CLUB.matches(names, entered={"marge"}))
    assert [each.name for each in found] == [
        *("Marj (2)", "Rene", "René", "Noël", "Noel (2)"),
        *("José Muñoz", "José Muñoz (2)"),
    ]
    assert [each.namesake for each in found] == ["marge", *[None] * 6]
