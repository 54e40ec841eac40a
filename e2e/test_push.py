"""From a tap on one phone, through pywebpush and a push service, to a notification on another.

Chromium can only subscribe with Google, so `subscribe()` is stubbed to give the loopback service,
and what that decrypts is handed to the real service worker.
"""

import json

import pytest
from playwright.sync_api import expect

from tests.support.cashier import close, enter_scores
from tests.support.driver import Organizer
from tests.support.push_service import PushService, eventually
from tests.support.series import check_in_and_seat, finish, move_to_last_week, tonight, weekly
from tests.support.server import Server
from upcard_engine.wording import dollars

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_4 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1"
STUB = """
const held = () => localStorage.subscribed && {
  options: {},
  toJSON: () => (%s),
  unsubscribe: async () => delete localStorage.subscribed,
};
if (self.PushManager) {
  PushManager.prototype.getSubscription = async () => held() ?? null;
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    localStorage.subscribed = applicationServerKey.toBase64({ alphabet: "base64url" });
    return held();
  };
}
"""
SHOWN = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
  .map(({ title, body }) => [title, body])"""
TAP = """async (title) => {
  const shown = await self.registration.getNotifications();
  const notification = shown.find((each) => each.title === title);
  const event = new NotificationEvent("notificationclick", { notification });
  event.waitUntil = () => {};
  self.dispatchEvent(event);
}"""


@pytest.fixture(scope="module")
def service():
    with PushService() as running:
        yield running


@pytest.fixture(scope="module")
def push_server(service, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("push"), UPCARD_PUSH_HOSTS=service.url) as running:
        yield running


class Buzzer:
    """A phone's line to the push service."""

    def __init__(self, phone, inbox):
        self.page, self.url, self.inbox = phone.page, phone.url, inbox
        self.page.context.grant_permissions(["notifications"], origin=phone.url)
        self.page.context.add_init_script(STUB % json.dumps(inbox.subscription))
        self.registrations = []
        self.tools = self.page.context.new_cdp_session(self.page)
        self.tools.on(
            "ServiceWorker.workerRegistrationUpdated",
            lambda update: self.registrations.extend(update["registrations"]),
        )
        self.tools.send("ServiceWorker.enable")

    def shows(self, title):
        """The body of the notification with this title, once the service worker shows it."""
        for _ in range(300):
            while self.inbox.pushes:
                self.tools.send(
                    "ServiceWorker.deliverPushMessage",
                    {
                        "origin": self.url,
                        "registrationId": self.registrations[-1]["registrationId"],
                        "data": self.inbox.pushes.pop(0).text.decode(),
                    },
                )
            # Listing notifications while one is being shown makes Chromium forget it.
            self.page.wait_for_timeout(400)
            if body := dict(self.page.evaluate(SHOWN)).get(title):
                return body
        raise AssertionError(f"{title} was not shown: {self.page.evaluate(SHOWN)}")

    def tap(self, title):
        self.page.context.service_workers[0].evaluate(TAP, title)


def test_a_phone_buzzes_with_its_next_table_and_its_winnings(
    service, push_server, phones, tmp_path
):
    organizer = Organizer(push_server.url)
    night = organizer.night(rounds=2, seat=False)
    key, me = night.call("GET", "push")["key"], night.id_of("Dot")
    dot = phones(push_server.url, profile=tmp_path / "dot")
    buzzer = Buzzer(dot, service.inbox(key))
    dot.join(night.code, "Dot").ready_for_offline()
    dot.shot("push-offer")
    dot.tap("Notify me", "Send me a test")
    assert dot.page.evaluate("localStorage.subscribed").rstrip("=") == key
    assert buzzer.shows("Notifications work")
    expect(dot.part("offer")).to_have_count(0)

    night.call("POST", "plans", {"seed": 1})
    first, second = (table for table in night.tables() if me in table.seats)
    assert buzzer.shows("Your first table").startswith(f"Round 1: Table {first.table} with ")

    names = night.names()
    rival = names[first.seats[first.seats.index(me) - 1]]
    scorer = phones(push_server.url).join(night.code, rival)
    scorer.tap("Keep score")
    scorer.score("left march x7")
    scorer.synced()
    assert buzzer.inbox.pushes == []
    scorer.score("left march")
    (partner,) = (names[p] for side in second.sides if me in side for p in side if p != me)
    body = buzzer.shows("Your next table")
    assert body.startswith(f"Round 2: Table {second.table} with {partner}, against ")
    assert "Your first table" not in dict(dot.page.evaluate(SHOWN))

    desk = phones(push_server.url)
    Buzzer(desk, desk_inbox := service.inbox(key))
    desk.sign_in(organizer, f"/desk/e/{night.id}/more").tap("Announce", "Notifications are off")
    desk.sees("Notifications are on")
    buzzer.inbox.answers = [400]
    desk.fill(Announcement="Pie at the bar after <this> round")
    desk.tap("Send to everyone")
    expect(dot.part("news")).to_contain_text("Pie at the bar after <this> round")
    expect(desk.part("reach-push")).to_contain_text("Dot")
    expect(desk.part("reach-app")).to_contain_text(rival)
    expect(desk.part("failures")).to_contain_text("Dot: From the organizer")
    desk.shot("push-desk")
    dot.shot("push-news", full_page=False)
    dot.tap("Got it")
    expect(dot.part("news")).to_have_count(0)

    # Any screen of the desk renews a subscription that the server has lost.
    desk.page.request.delete(f"{desk.url}/api/v1/events/{night.id}/push", fail_on_status_code=True)
    with desk.page.expect_response(lambda reply: reply.request.method == "PUT"):
        desk.open(f"/desk/e/{night.id}")
    desk.more("Announce")
    night.play(first, "Ann made x8", by=first.seats.index(me) - 2)
    assert eventually(desk_inbox.titles) == ["A game needs you"]
    night.rule(first, *(16 if me in side else 0 for side in first.sides))
    assert "16" in buzzer.shows("The organizer set your score")
    buzzer.tap("The organizer set your score")
    expect(dot.page).to_have_url(f"{dot.url}/e/{night.id}/score/{first.key}")
    dot.tab("My seat")

    rest = [table for table in night.tables() if table != first]
    enter_scores(night, rest, lambda table: [9 if me in side else 2 for side in table.sides])
    closing = close(night)
    prize = dollars(sum(each["cents"] for each in closing["prizes"] if each["entrant"] == me))
    assert buzzer.shows(f"You won {prize}") == f"You finished 1st of 8. You win {prize}."
    dot.page.get_by_text("All my messages").click()
    expect(dot.part("notifications")).to_contain_text(f"You won {prize}")
    dot.shot("push-all")

    dot.tap("Notifications are on")
    expect(desk.part("reach-app")).to_contain_text("Dot")


def test_a_regular_who_asked_last_week_is_told_their_table_with_the_app_shut(
    service, push_server, phones, tmp_path
):
    organizer = Organizer(push_server.url)
    first = weekly(organizer, rounds=1)
    dot = phones(push_server.url, profile=tmp_path / "dot")
    buzzer = Buzzer(dot, service.inbox(first.call("GET", "push")["key"]))
    dot.join(first.code, "Dot").ready_for_offline()
    dot.tap("Notify me", "Send me a test")
    assert buzzer.shows("Notifications work")
    finish(first)
    # A public page runs no script, so the phone itself does nothing from here on.
    dot.open(f"/p/{first.public_id}")

    move_to_last_week(first)
    second = tonight(organizer)
    check_in_and_seat(second)
    (table,) = (each.table for each in second.tables(1) if first.id_of("Dot") in each.seats)
    assert buzzer.shows("Your first table").startswith(f"Round 1: Table {table} with ")


def test_an_iphone_is_shown_how_to_add_the_app_first(organizer, phones):
    night = organizer.night()
    dot = phones(user_agent=IPHONE, viewport={"width": 320, "height": 568}, color_scheme="dark")
    dot.page.context.add_init_script("delete window.Notification; delete window.PushManager")
    dot.join(night.code, "Dot")
    expect(dot.part("seat").get_by_role("heading")).to_be_in_viewport(ratio=1)
    dot.shot("push-iphone-offer", full_page=False)
    dot.tap("Show me how")
    expect(dot.part("offer")).to_contain_text("Add to Home Screen")
    dot.shot("push-iphone")
    dot.tap("Not now")
    dot.page.reload()
    expect(dot.part("notifications")).to_contain_text("Add to Home Screen")
    expect(dot.part("offer")).to_have_count(0)
