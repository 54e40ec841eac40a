import io

import pytest

from tests.support.driver import Client, Organizer
from upcard_engine import from_settings, parse_rules

OURS = {
    "name": "Café “Eagles” <b>",
    "hands": 12,
    "bye_points": 8,
    "notes": 'Park "behind" the hall.\nNo phones.',
    "points": {"march_alone_bonus": 1},
    "money": {"places_percent": [75, 15, 10]},
}


def upload(organizer, data):
    return organizer.send("POST", "rules/read", data={"file": (io.BytesIO(data), "ours.toml")})


def names(organizer):
    return [each["name"] for each in organizer.call("GET", "rule-sets") if not each["preset"]]


def test_a_club_saves_renames_and_deletes_rules_and_its_night_keeps_a_copy(organizer):
    saved = organizer.call("POST", "rule-sets", {"rules": OURS})
    night = organizer.night(rules=saved["rules"])
    path = f"rule-sets/{saved['id']}"
    organizer.call("PUT", path, {"rules": saved["rules"] | {"name": " Friday ", "hands": 4}})
    assert names(organizer) == ["Friday"]
    organizer.call("DELETE", path)
    assert names(organizer) == []
    assert night.call("GET", "rules")["rules"] == saved["rules"]


def test_two_rule_sets_never_share_a_name_and_a_preset_never_changes(organizer):
    organizer.call("POST", "rule-sets", {"rules": {"name": "Friday"}})
    for name in ("friday ", "League"):
        body = {"rules": {"name": name}}
        assert organizer.refused("POST", "rule-sets", body) == (409, "name_taken")
    assert organizer.refused("DELETE", "rule-sets/legion") == (409, "preset")


def test_a_club_sees_only_its_own_rules(app, organizer):
    path = "rule-sets/" + organizer.call("POST", "rule-sets", {"rules": OURS})["id"]
    other = Organizer(app)
    assert names(other) == []
    assert other.refused("GET", f"{path}/file") == (404, "no_rule_set")
    assert other.refused("PUT", path, {"rules": {"name": "Ours"}}) == (404, "no_rule_set")
    assert other.refused("DELETE", path) == (404, "no_rule_set")
    assert Client(app).refused("GET", "rule-sets") == (401, "signed_out")


def test_an_exported_rules_file_imports_as_the_same_rules(organizer):
    saved = organizer.call("POST", "rule-sets", {"rules": OURS})
    file = organizer.send("GET", f"rule-sets/{saved['id']}/file")
    assert "filename=cafe-eagles-b.toml" in file.headers["Content-Disposition"]
    assert parse_rules(file.data.decode()) == from_settings(OURS)
    assert organizer.night(0, seat=False, rules=OURS).send("GET", "rules/file").data == file.data
    for data in (file.data, file.data.decode().replace("\n", "\r\n").encode("utf-16")):
        assert upload(organizer, data).json["rules"] == saved["rules"]


def test_a_bad_rules_file_is_refused_with_its_name_and_cause(organizer):
    for data, why in (
        (b"hands = 12\nbye_point = 8", "Line 2: There is no setting bye_point. Did you mean"),
        (b"", "The rules file is empty"),
        (b"%PDF-1.7", "This is a PDF. Save it as plain text."),
        (b"#" * 100_001, "This is over 100 KB"),
    ):
        reply = upload(organizer, data)
        assert reply.status == 422
        assert reply.json["message"].startswith(f"ours.toml: {why}")


def test_the_example_follows_the_rules_being_typed(organizer):
    body = {"rules": OURS, "players": 36, "cup_cents": 500}
    example = organizer.call("POST", "rules/preview", body)["example"]
    hands = {each["what"]: (each["points"], each["fines"]) for each in example["hands"]}
    assert hands["Dot takes all five alone"] == ("Dot +5, Hazel +4", "")
    assert hands["Dot goes alone and is euchred"] == ("Gus +4, Mack +4", "$0.50 from Dot")
    # $85 for the places: 15% and 10% round down to $12 and $8.
    assert [each["cents"] for each in example["prizes"]] == [6500, 1200, 800, 500, 250, 250, 9000]
    assert "A game ends after 12 hands." in str(example["book"])


@pytest.mark.parametrize("route", ["rule-sets", "rules/preview", "event"])
def test_senseless_rules_are_refused_in_the_editors_words(organizer, route):
    if route == "event":
        route = f"events/{organizer.night(0, seat=False).id}/rules"
    reply = organizer.send("POST", route, {"rules": {"fines": {"renege": 20_000}}}).json
    message = reply.get("problem", reply)["message"]
    assert message == "“Fine for a renege” must be from $0.00 to $100.00, not $200.00."
