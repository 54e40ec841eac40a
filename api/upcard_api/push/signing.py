"""VAPID tokens, reused because Apple asks for at most one new token an hour."""

from functools import lru_cache
from threading import Lock
from time import time
from typing import Any

from py_vapid import Vapid

_LEAST_SECONDS_LEFT = 3600
"""pywebpush makes a token last 12 hours. One near its end may be refused by a fast clock."""


class Signer(Vapid):  # type: ignore[misc]
    def __init__(self, private_key: Any) -> None:
        super().__init__(private_key)
        self._lock = Lock()
        self._signed: dict[tuple[str, str], tuple[int, dict[str, str]]] = {}

    def sign(self, claims: dict[str, Any]) -> dict[str, str]:
        """The headers for one push service and contact."""
        use = claims["aud"], claims["sub"]
        with self._lock:
            if use not in self._signed or self._signed[use][0] - time() < _LEAST_SECONDS_LEFT:
                self._signed[use] = claims["exp"], super().sign(claims)
            return self._signed[use][1]


@lru_cache(maxsize=1)
def signer_for(key: str) -> Signer:
    signer: Signer = Signer.from_raw(key.encode())
    return signer
