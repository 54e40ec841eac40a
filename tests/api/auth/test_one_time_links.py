import pytest

from tests.support.colleagues import are_in, invite
from tests.support.driver import PASSWORD, Client
from upcard_api.models.base import now

NEW = "both bowers"
HOUR_MS = 3_600_000


@pytest.fixture
def al(organizer):
    return invite(organizer, "Al")


def token_in(reply):
    return reply["url"].partition("#")[2]


def reset_link(maker, other):
    return token_in(maker.call("POST", f"organizers/{other.account['id']}/reset-link"))


def check(app, token):
    return Client(app).send("POST", "link-check", json={"token": token}).json


def works(app, token):
    body = {"token": token, "password": NEW}
    return Client(app).send("POST", "password-reset", json=body).status == 200


def hours_later(monkeypatch, hours):
    monkeypatch.setattr("upcard_api.auth.one_time_links.now", lambda: now() + hours * HOUR_MS)


def test_an_invitation_names_the_club_until_it_is_used(app, organizer):
    token = token_in(organizer.call("POST", "invitations"))
    club = organizer.account["club"]["name"]
    assert check(app, token) == {"kind": "invite", "club": club, "made_by": "Marge"}
    account = {"name": "Al", "email": "al@example.org", "password": PASSWORD, "token": token}
    Client(app).call("POST", "organizers", account)
    assert "already been used" in check(app, token)["message"]


def test_an_old_invitation_says_that_it_has_expired_and_whom_to_ask(app, organizer, monkeypatch):
    token = token_in(organizer.call("POST", "invitations"))
    hours_later(monkeypatch, 14 * 24)
    assert check(app, token)["message"] == "This link has expired. Ask Marge for a new one."


def test_a_reset_link_signs_in_once_and_ends_the_old_sign_ins_and_tokens(app, organizer, al):
    script = {"Authorization": f"Bearer {al.call('POST', 'tokens')['token']}"}
    token, spare, browser = reset_link(organizer, al), reset_link(organizer, al), Client(app)
    assert check(app, token)["email"] == al.email
    assert are_in(al) == [True]
    short = {"token": token, "password": "short"}
    assert browser.refused("POST", "password-reset", short) == (422, "invalid")

    browser.call("POST", "password-reset", {"token": token, "password": NEW})
    assert are_in(browser, organizer, al) == [True, True, False]
    assert Client(app).refused("GET", "events", headers=script)[0] == 401
    assert al.refused("POST", "session", {"email": al.email, "password": PASSWORD})[0] == 401
    al.call("POST", "session", {"email": al.email, "password": NEW})
    assert [works(app, token), works(app, spare)] == [False, False]


def test_a_reset_link_lasts_a_day(app, organizer, al, monkeypatch):
    token = reset_link(organizer, al)
    hours_later(monkeypatch, 24)
    assert not works(app, token)
    hours_later(monkeypatch, 23)
    assert works(app, token)


def test_no_link_opens_the_founders_account(app, organizer, al):
    path = f"organizers/{organizer.account['id']}/reset-link"
    assert al.refused("POST", path) == (403, "founder")
    assert organizer.refused("POST", path) == (409, "yourself")
    token = reset_link(organizer, al)
    assert not works(app, token.replace(al.account["id"], organizer.account["id"]))
    organizer.call("PUT", f"organizers/{al.account['id']}/founder")
    assert not works(app, token)


def test_a_reset_link_ends_when_it_is_revoked_or_its_maker_is_removed(app, organizer, al):
    bo = invite(organizer, "Bo")
    revoked, orphaned = reset_link(organizer, al), reset_link(bo, al)
    assert organizer.call("GET", "organizers")["reset_links"] == 1
    organizer.call("DELETE", "tokens")
    organizer.call("DELETE", f"organizers/{bo.account['id']}")
    assert [works(app, revoked), works(app, orphaned)] == [False, False]


def test_one_kind_of_link_does_not_do_for_another(app, organizer, al):
    token = reset_link(organizer, al)
    account = {"name": "Bo", "email": "bo@example.org", "password": PASSWORD, "token": token}
    assert Client(app).refused("POST", "organizers", account) == (403, "wrong_link")
    assert not works(app, token_in(organizer.call("POST", "invitations")))
    assert check(app, organizer.call("POST", "tokens")["token"])["code"] == "link_used"
    assert works(app, token)
