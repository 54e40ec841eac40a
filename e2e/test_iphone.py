"""An iPhone's ways, acted out in Chromium."""

import pytest
from playwright.sync_api import expect

from e2e.reach.audit import NARROW

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS {} like Mac OS X) AppleWebKit/605.1.15 Safari/604.1"
IPAD = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/{} Safari/605"
IN_A_TAB = """delete window.Notification; delete window.PushManager;
  Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });"""
WANTS_A_TAP = """
  window.locks = [];
  navigator.wakeLock.request = async () => {
    if (window.event?.type !== "click") {
      locks.push("refused");
      throw new DOMException("No gesture", "NotAllowedError");
    }
    locks.push("held");
    return { release: () => locks.push("released") };
  };
"""


@pytest.mark.parametrize(
    ("agent", "steps", "code"),
    [
        (IPHONE.format("15_8"), False, False),
        (IPHONE.format("16_4"), True, True),
        (IPHONE.format("17_2"), True, False),
        (IPAD.format("17.1"), True, True),
    ],
    ids=["15.8", "16.4", "17.2", "iPad 17.1"],
)
def test_the_steps_to_install_suit_the_version(phones, organizer, request, agent, steps, code):
    night = organizer.night()
    dot = phones(user_agent=agent, viewport=NARROW)
    dot.page.add_init_script(IN_A_TAB)
    dot.join(night.code, "Dot")
    dot.sees("only from its Home Screen" if steps else "This phone cannot be notified")
    expect(dot.page.get_by_text("Add to Home Screen")).to_have_count(2 * steps)
    expect(dot.part("offer")).to_have_count(int(steps))
    typed = f"type the code {night.code[:3]} {night.code[3:]}"
    expect(dot.page.get_by_text(typed)).to_have_count(2 * code)
    dot.shot(f"install-{request.node.callspec.id}")


def test_a_refused_wake_lock_is_asked_for_again_at_a_tap(phones, organizer):
    dot = phones()
    dot.page.add_init_script(WANTS_A_TAP)
    dot.join(organizer.night().code, "Dot").tab("Score")
    dot.score("near made")
    dot.page.reload()
    dot.page.wait_for_function("() => locks.length")
    dot.score("near made")
    dot.tab("Rules")
    dot.page.wait_for_function("() => locks.includes('released')")
    assert dot.page.evaluate("locks") == ["refused", "held", "released"]


def with_text_size(phones, pixels):
    """Chromium lacks Apple's font, so the app is served with a font of that size in its place."""

    def stand_in(route):
        script = route.fetch().text().replace("-apple-system-body", f"{pixels}px system-ui")
        route.fulfill(body=script, content_type="text/javascript")

    phone = phones(service_workers="block")
    phone.page.route("**/assets/index-*.js", stand_in)
    return phone


@pytest.mark.parametrize(("system", "text"), [(14, 18), (23, 24.35), (53, 36)])
def test_text_follows_the_phones_setting_up_to_double(phones, organizer, system, text):
    dot = with_text_size(phones, system)
    dot.join(organizer.night().code, "Dot").tab("Score")
    dot.score("near made")
    size = "parseFloat(getComputedStyle(document.body).fontSize)"
    dot.page.wait_for_function(f"() => Math.abs({size} - {text}) < 0.01")
    dot.shot(f"apple-text-{system}", full_page=False)
    stacked = "column" if text == 36 else "row"
    expect(dot.page.locator(".scoreboard")).to_have_css("flex-direction", stacked)
    assert dot.page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    dot.tab("Standings")
    widths = """ems => [...document.styleSheets].slice(1).flatMap(sheet => [...sheet.cssRules])
      .some(rule => Math.abs(rule.media?.mediaText.match(/[\\d.]+/) - ems) < 0.1)"""
    # The standings' styles load later, and change at 25em of the usual text.
    dot.page.wait_for_function(widths, arg=25 * text / 18)
