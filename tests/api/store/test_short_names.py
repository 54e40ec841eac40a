"""Short names in the snapshot, and the organizer's changes to them."""

from tests.support.league import new_season
from tests.support.reseating import arrive

FOUR = ["Margaret Vandenberg", "Theodore Brandenburg", "Gus", "Dot"]


def shortened(event):
    roster = event.snapshot()["roster"]
    return {roster["names"][key]: short for key, short in roster["short_names"].items()}


def change(organizer, event, whole, **body):
    return organizer.send("PATCH", f"people/{event.id_of(whole)}", body)


def test_a_latecomer_changes_nobodys_short_name(organizer):
    night = organizer.night(FOUR)
    before = {"Margaret Vandenberg": "Margaret V.", "Theodore Brandenburg": "Theodore B."}
    assert shortened(night) == before
    arrive(night, "Margaret Vanderhoeven")
    assert shortened(night) == before


def test_a_chosen_short_name_lasts_until_it_is_emptied(organizer):
    night = organizer.night(FOUR)
    change(organizer, night, FOUR[0], short_name=" Peg ")
    change(organizer, night, FOUR[0], name="Margaret Smithington")
    assert shortened(organizer.night(["Margaret Smithington"], seat=False)) == {
        "Margaret Smithington": "Peg"
    }
    change(organizer, night, "Margaret Smithington", short_name="")
    assert shortened(night)["Margaret Smithington"] == "Margaret S."


def test_a_clash_is_refused_with_whose_name_it_is(organizer):
    night = organizer.night(FOUR)
    change(organizer, night, "Gus", short_name="Ace")
    for body, cause in (
        ({"short_name": "ace"}, "Gus already goes by “Ace”"),
        ({"name": "Ace"}, "Gus already goes by “Ace”"),
        ({"short_name": "Margaret V"}, "Margaret Vandenberg already goes by “Margaret V.”"),
        ({"name": "Dorothy", "short_name": "Gus"}, "already has a Gus"),
        ({"short_name": "D" * 21}, "at most 20"),
    ):
        assert cause in change(organizer, night, "Dot", **body).json["message"]
    assert "Dot" in night.names().values()
    assert "Dot" not in shortened(night)


def test_erasure_takes_the_short_name_too(organizer):
    night = organizer.night(FOUR, name="Peg's birthday")
    person = night.id_of(FOUR[0])
    change(organizer, night, FOUR[0], short_name="Peg")
    organizer.call("DELETE", f"people/{person}/name")
    assert "Peg" not in str([night.snapshot(), organizer.call("GET", "people")])
    assert "Former player 1" not in shortened(night)
    assert organizer.refused("PATCH", f"people/{person}", {"short_name": "Peg"}) == (409, "erased")


def test_a_merge_hands_on_the_short_name(organizer):
    night = organizer.night([*FOUR, "Marg Vandenberg"], seat=False)
    change(organizer, night, "Marg Vandenberg", short_name="Peg")
    into = {"into": night.id_of(FOUR[0])}
    organizer.call("POST", f"people/{night.id_of('Marg Vandenberg')}/merge", into)
    assert shortened(night)[FOUR[0]] == "Peg"


def test_a_team_named_by_its_players_follows_them(organizer):
    season = new_season(organizer, teams=0, schedule=False)
    season.add({"name": "", "players": FOUR[:2]}, {"name": "The Right Bowers", "players": FOUR[2:]})
    change(organizer, season, FOUR[0], short_name="Peg")
    assert shortened(season)[" & ".join(FOUR[:2])] == "Peg & Theodore B."
    assert "The Right Bowers" not in shortened(season)
