"""More organizers and more browsers for one club."""

from tests.support.driver import PASSWORD, Client
from upcard_api.auth.cookies import DESK


def with_cookie(app, value):
    browser = Client(app)
    browser.http.set_cookie(DESK, value)
    return browser


def copy_of(browser):
    return with_cookie(browser.target, browser.http.get_cookie(DESK).value)


def are_in(*browsers):
    return [each.call("GET", "me")["organizer"] is not None for each in browsers]


def invite(organizer, name):
    """The new co-organizer's browser."""
    token = organizer.call("POST", "invitations")["url"].partition("#")[2]
    browser = Client(organizer.target)
    browser.email = f"{name[0].lower()}.{organizer.email}"
    account = {"name": name, "email": browser.email, "password": PASSWORD, "token": token}
    browser.account = browser.call("POST", "organizers", account)
    return browser
