import re

import pytest
from click.testing import CliRunner

from tests.support.driver import PASSWORD, Client, Organizer
from upcard_api.cli import main
from upcard_api.cli.server import print_setup_link
from upcard_api.models.base import now

CLUB = {"name": "Post 42", "time_zone": "America/Chicago"}


def account(name, **more):
    return {"name": name, "email": f"{name}@example.org", "password": PASSWORD} | more


def signed_in(app, organizer, password=PASSWORD):
    browser = Client(app)
    browser.call("POST", "session", {"email": organizer.email.upper(), "password": password})
    return browser


def invitation(organizer):
    return organizer.call("POST", "invitations")["url"].partition("#")[2]


def test_the_set_up_link_works_once_and_there_is_no_other_way_in(make_app, capsys):
    app = make_app(open_sign_up=False)
    for _ in range(2):
        print_setup_link(app, "")
    first, second = re.findall(r"#(\S+)", capsys.readouterr().out)
    sign_up = ("POST", "organizers")
    assert Client(app).refused(*sign_up, account("al", club=CLUB)) == (403, "invitation_needed")
    Client(app).call(*sign_up, account("marge", token=first, club=CLUB))
    for token in (first, second, ""):
        refusal = Client(app).refused(*sign_up, account("al", token=token, club=CLUB))
        assert refusal == (403, "link_used")


def test_a_time_zone_that_the_server_lacks_does_not_stop_a_sign_up(app):
    browser, club = Client(app), CLUB | {"time_zone": "Etc/Unknown"}
    assert (
        browser.call("POST", "organizers", account("al", club=club))["club"]["time_zone"] == "UTC"
    )
    assert browser.refused("PUT", "club", club) == (422, "invalid")


def test_an_invitation_makes_one_co_organizer_and_survives_a_mistake(app, organizer, night):
    token, al = invitation(organizer), Client(app)
    taken = account("al", token=token, email=organizer.email)
    assert al.refused("POST", "organizers", taken) == (409, "email_taken")
    al.call("POST", "organizers", account("al", token=token))
    assert al.call("GET", f"events/{night.id}")["code"] == night.code
    assert Client(app).refused("POST", "organizers", account("bo", token=token))[1] == "link_used"


def test_an_invitation_lapses_after_two_weeks(app, organizer, monkeypatch):
    token = invitation(organizer)
    monkeypatch.setattr("upcard_api.auth.one_time_links.now", lambda: now() + 14 * 86_400_000)
    assert Client(app).refused("POST", "organizers", account("al", token=token))[1] == "link_used"


def test_a_removed_organizer_is_out_by_cookie_and_by_token(app, organizer):
    al = Client(app)
    their_id = al.call("POST", "organizers", account("al", token=invitation(organizer)))["id"]
    bearer = {"Authorization": f"Bearer {al.call('POST', 'tokens')['token']}"}
    assert Organizer(app).refused("DELETE", f"organizers/{their_id}")[0] == 404
    assert al.refused("DELETE", f"organizers/{their_id}") == (409, "yourself")
    organizer.call("DELETE", f"organizers/{their_id}")
    assert al.refused("GET", "events")[0] == 401
    assert Client(app).refused("GET", "events", headers=bearer)[0] == 401


def test_a_wrong_password_and_an_unknown_email_get_one_answer_and_are_limited(app, organizer):
    def guess(email):
        return Client(app).refused("POST", "session", {"email": email, "password": "left bower"})

    assert guess(organizer.email) == guess("nobody@example.org") == (401, "wrong_password")
    assert [guess(organizer.email)[0] for _ in range(19)] == [401] * 18 + [429]


def test_a_new_password_needs_the_old_and_signs_out_other_browsers(app, organizer):
    other, new = signed_in(app, organizer), "both bowers"
    wrong, short = {"current": "x", "password": new}, {"current": PASSWORD, "password": "short"}
    assert organizer.refused("PUT", "password", wrong) == (403, "wrong_password")
    assert organizer.refused("PUT", "password", short) == (422, "invalid")
    organizer.call("PUT", "password", {"current": PASSWORD, "password": new})
    assert other.refused("GET", "events")[0] == 401
    assert organizer.call("GET", "events") == signed_in(app, organizer, new).call("GET", "events")


def test_a_bearer_token_works_until_revoked_and_an_invitation_is_not_one(app, organizer, night):
    def events_with(token):
        return Client(app).send("GET", "events", headers={"Authorization": f"Bearer {token}"})

    token = organizer.call("POST", "tokens")["token"]
    assert [each["id"] for each in events_with(token).json] == [night.id]
    assert events_with(invitation(organizer)).status == 401
    assert organizer.call("GET", "organizers").items() >= {("tokens", 1), ("invitations", 1)}
    organizer.call("DELETE", "tokens")
    assert events_with(token).status == 401


@pytest.mark.parametrize(
    "headers",
    [{"Sec-Fetch-Site": "cross-site"}, {"Sec-Fetch-Site": "same-site"}, {"Origin": "null"}],
)
def test_a_request_from_another_site_changes_nothing(organizer, night, headers):
    assert night.refused("POST", "code", headers=headers) == (403, "other_site")
    assert night.call("GET", "")["code"] == night.code
    assert night.call("POST", "code", headers={"Origin": "http://localhost"})["code"] != night.code


def test_reset_password_prints_a_new_one_and_signs_out(app, organizer, tmp_path, database_url):
    def reset(email):
        arguments = ["reset-password", email, "--data", str(tmp_path / "data")]
        return CliRunner().invoke(main, arguments, env={"DATABASE_URL": database_url})

    assert "No organizer has the email nobody@example.org." in reset("nobody@example.org").output
    password = reset(organizer.email).output.split()[-1]
    assert organizer.refused("GET", "events")[0] == 401
    assert signed_in(app, organizer, password).call("GET", "events") == []


def test_the_club_names_its_host_and_an_older_app_leaves_the_name_alone(organizer, night):
    def hosts():
        club = organizer.call("GET", "me")["organizer"]["club"]
        return {club["host"], night.snapshot()["event"]["host"]}

    assert hosts() == {"the host"}
    organizer.call("PUT", "club", CLUB | {"host_name": " the  Post "})
    organizer.call("PUT", "club", CLUB)
    assert hosts() == {"the Post"}
    organizer.call("PUT", "club", CLUB | {"host_name": ""})
    assert hosts() == {"the host"}
