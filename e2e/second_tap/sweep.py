"""Finds every action that taps lead to, and taps each again 250 ms and 600 ms later.

The page's clock is the test's, so the gaps are exact however slow this machine is, and the screen
has always been drawn again before the next tap falls on it.
"""

import re
from pathlib import Path

from e2e.reach.audit import kind_of, visit

_PAGE = Path(__file__).with_name("page.js")
_VARYING = r"\d+|\byou\b|dealing|[AKQJ]?[♠♣♥♦]"
_ENDS_THE_STEP = re.compile("Cancel|Back|Undo|Not now|Leave")


class Sweep:
    def __init__(self, screen):
        self.screen, self.page = screen, screen.page
        self.page.add_init_script(path=_PAGE)
        self.page.clock.install()
        self.faults, self.tapped = [], set()
        self._under_way, self._stirred = set(), False
        self.page.on("request", lambda request: self._under_way.add(request))
        for ending in ("requestfinished", "requestfailed"):
            self.page.on(ending, self._note_end)

    def _note_end(self, request):
        self._under_way.discard(request)
        self._stirred = True

    def run(self, start, names=(), within="/", skip="^$", first=()):
        """Taps the actions whose words begin as in `first`, in turn, and then all the rest.

        `names` are left out of an action's words, so that a list of people is one action.
        """
        varying = [*map(re.escape, sorted(names, reverse=True)), _VARYING]
        self._names = re.compile(rf"(?:(?:{'|'.join(varying)})\W*)+")
        self._within, self._skip = within, re.compile(skip)
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 60)
        ways, given_up = {}, set()
        self._go(start, ())
        for words in first:
            found = self._actions()[1]
            named = [key for key in found if key[1].startswith(words)]
            assert named, f"There is no {words!r} among {list(found)}"
            self._tap_thrice(named[0], found[named[0]])
        trail, wanted = (), None
        while True:
            path, found = self._actions()
            fresh = [key for key in found if key not in self.tapped]
            fresh.sort(key=lambda key: key != wanted)
            ways |= {key: (path, trail) for key in fresh if key not in ways}
            if fresh:
                before, after = self._last, self._tap_thrice(fresh[0], found[fresh[0]])
                same = all(before[part] == after[part] for part in ("address", "saved"))
                trail = (*ways[fresh[0]][1], fresh[0]) if same else ()
                continue
            waiting = [key for key in ways if key not in self.tapped | given_up]
            if not waiting:
                break
            wanted = waiting[-1]
            given_up.add(wanted)
            path, trail = ways[wanted]
            self._go(path, trail)
        self.page.clock.resume()

    def has_tapped(self, *words):
        missed = [each for each in words if not any(each in key[1] for key in self.tapped)]
        assert missed == [], sorted(self.tapped)

    def _actions(self):
        """The address, and each action's place in the page: buttons first, and links last."""
        path, actions = self.page.evaluate("[location.pathname, sweep.actions()]")
        for action in actions:
            action["order"] = bool(action.get("link")), bool(_ENDS_THE_STEP.match(action["words"]))
        ranked = sorted(enumerate(actions), key=lambda pair: pair[1]["order"])
        found = {}
        for index, action in ranked if path.startswith(self._within) else ():
            words, link = self._names.sub("_ ", action["words"]), action.get("link")
            if action.get("setting") and path.endswith("/rules"):
                words = "Any of the editor's settings"
            if not self._skip.match(words) and (link or path).startswith(self._within):
                key = ("link", kind_of(link)) if link else (kind_of(path), words)
                found.setdefault(key, index)
        return path, found

    def _go(self, path, trail):
        """Opens a screen afresh, and taps the way back to a step within it."""
        for address in ("/nowhere", path):
            visit(self.screen, address)
            self._wait(100, steps=2)
        for key in trail:
            if (index := self._actions()[1].get(key)) is not None:
                self.page.touchscreen.tap(*self.page.evaluate("sweep.aim", index))
                self._wait(800, steps=2)

    def _tap_thrice(self, key, index):
        self.tapped.add(key)
        spot = self.page.evaluate("sweep.aim", index)
        self.page.touchscreen.tap(*spot)
        once = self._wait(250)
        for gap, rest in ((250, 350), (600, 400)):
            self.page.touchscreen.tap(*spot)
            if (twice := self._wait(rest, steps=1)) != once:
                changed = {
                    part: str(twice[part])[-200:] for part in once if twice[part] != once[part]
                }
                self.faults.append(f"{key}, tapped again after {gap} ms: {changed}")
                once = twice
        return once

    def _wait(self, ms, steps=3):
        """In steps, since a reply sets a timer that sets off the next request. Gives the effect."""
        self._effect()
        for _ in range(steps):
            self.page.clock.run_for(ms // steps + 1)
            self._last = self._effect()
        return self._last

    def _effect(self):
        """A part of the app that loads late, or a request that follows a save, takes real time."""
        effect = self.page.evaluate("sweep.effect()")
        for _ in range(100):
            if not (self._under_way or self._stirred):
                break
            self._stirred = False
            self.page.wait_for_timeout(80)
            effect = self.page.evaluate("sweep.effect()")
        # A request of a page that was left may never be reported as ended.
        self._under_way.clear()
        return effect
