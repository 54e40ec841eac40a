"""What a person does on the screens, in their own words."""

import os
import re
from pathlib import Path

from playwright.sync_api import expect

from tests.support.driver import PASSWORD

RESULTS = {"made": "Made it", "march": "Took all five", "euchred": "Euchred"}


class Screen:
    def __init__(self, page, url):
        self.page, self.url = page, url

    def open(self, path):
        self.page.goto(self.url + path)
        return self

    def control(self, name, within=None):
        """The button or link whose words begin with `name`."""
        pattern = re.compile(rf"^{re.escape(name)}(?!\w)") if isinstance(name, str) else name
        scope = within or self.page
        return scope.get_by_role("button", name=pattern).or_(
            scope.get_by_role("link", name=pattern)
        )

    def tap(self, *names):
        for name in names:
            self.control(name).click()

    def tab(self, name):
        self.control(name, self.page.get_by_role("navigation")).click()

    def more(self, screen):
        """Opens a screen from the desk's More list."""
        self.tab("More")
        if screen in ("History", "Season race", "Statistics", "Export", "Phones"):
            self.tap("Records")
        self.tap(screen)

    def on_to_payouts(self, kind="night"):
        """Closing asks about the games only if some were out when the desk last synced."""
        self.tap(f"Close the {kind}")
        heading = self.page.get_by_text("step 1 of").inner_text()
        for step in range(2, int(heading.split()[-1]) + 1):
            self.tap("Next")
            self.sees(f"step {step} of")

    def fill(self, **values):
        """By label, with underscores for spaces."""
        for label, value in values.items():
            self.page.get_by_label(label.replace("_", " "), exact=True).fill(str(value))

    def find(self, name):
        """Types in the door's one box."""
        self.page.get_by_label("Find or add a name").fill(name)

    def sees(self, text):
        expect(self.page.get_by_text(text).first).to_be_visible()

    def has_in_sight(self, name):
        """With no scrolling, and not under the tabs."""
        expect(self.control(name)).to_be_visible()
        box, tabs = self.control(name).bounding_box(), self.page.locator(".tabs").bounding_box()
        docked = self.control(name, self.page.locator(".dock")).count()
        scrolled = 0 if docked else self.page.evaluate("scrollY")
        assert box["y"] + box["height"] + scrolled <= tabs["y"]

    def part(self, test_id):
        return self.page.get_by_test_id(test_id)

    def synced(self):
        expect(self.part("sync")).to_have_text("✓ Synced")

    def offline(self, on=True):
        self.page.context.set_offline(on)

    def ready_for_offline(self):
        self.page.wait_for_function("() => navigator.serviceWorker.controller !== null")

    def shot(self, name, full_page=True):
        """Kept only where UPCARD_SHOTS names a folder."""
        if folder := os.environ.get("UPCARD_SHOTS"):
            self.page.screenshot(path=Path(folder) / f"{name}.png", full_page=full_page)

    def join(self, code, name):
        """The names are in order, so "Al Ray" comes before "Al Ray Jr."."""
        self.open(f"/j/{code}").control(name).first.click()
        self.synced()
        return self

    def sign_in(self, organizer, path="/desk"):
        self.open(path).fill(Email=organizer.email, Password=PASSWORD)
        self.tap("Sign in")
        expect(self.page.get_by_role("navigation")).to_be_visible()
        return self

    def seat(self, place):
        """On the pad: `near` is the viewer, `far` the partner, `left` and `right` the opponents."""
        return self.page.locator(f".seats .{place}")

    def score(self, text):
        """Hands on the pad: `near made x3, left alone euchred`."""
        for part in text.split(","):
            words, _, times = part.partition(" x")
            place, *_, result = words.split()
            for _ in range(int(times or 1)):
                # The question before may show the same seats while its answer is being saved.
                self.sees("who called trump")
                self.seat(place).click()
                if "alone" in words:
                    self.tap("Alone")
                self.page.locator(".pick", has_text=RESULTS[result]).click()
                self.saved_the_hand()

    def saved_the_hand(self):
        """The results stay on the pad until the hand is stored. Until then, Synced is old news."""
        expect(self.page.locator(".pick")).to_have_count(0)

    def shows_score(self, *points):
        expect(self.part("score").locator("b")).to_have_text([str(each) for each in points])

    def standings(self):
        """Points by name, from the table on the screen."""
        rows = self.page.locator(".standings tbody tr")
        expect(rows.first).to_be_visible()
        read = """rows => rows.map(r => [
          r.cells[1].firstChild.textContent, (r.querySelector(".points") ?? r.cells[3]).textContent
        ])"""
        return {name: int(points) for name, points in rows.evaluate_all(read)}
