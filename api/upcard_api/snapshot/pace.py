"""How often phones are told to poll. The busier a process is, the less often."""

from collections.abc import Callable
from dataclasses import dataclass
from random import random
from time import monotonic

SLOWEST_SECONDS = 10.0
COMFORTABLE_POLLS_A_SECOND = 80
_WINDOW_SECONDS = 2.0
_EASING_A_SECOND = 0.98
"""A lull is often just the gap between two waves of phones, so the pace recovers slowly."""


@dataclass
class Pace:
    """Threads share one without a lock: a miscounted poll changes nothing that matters."""

    clock: Callable[[], float] = monotonic
    chance: Callable[[], float] = random
    _since: float = float("-inf")
    _polls: int = 0
    _stretch: float = 1.0

    @property
    def busy(self) -> bool:
        return self._stretch > 1

    def seconds(self, fastest: float) -> float:
        """Count one poll, and give the wait before the next."""
        self._polls += 1
        now = self.clock()
        if (elapsed := now - self._since) >= _WINDOW_SECONDS:
            load = self._polls / elapsed / COMFORTABLE_POLLS_A_SECOND
            wanted = self._stretch * max(load, _EASING_A_SECOND**elapsed)
            self._stretch = min(max(1.0, wanted), SLOWEST_SECONDS / 3)
            self._since, self._polls = now, 0
        # Phones that are held up together would otherwise come back together.
        extra = min(fastest * self._stretch, SLOWEST_SECONDS) - fastest
        return fastest + extra * (1 - self.chance() / 4)
