"""Remembering what has been worked out from a value that never changes."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

T = TypeVar("T")
Owner = TypeVar("Owner")


def derived(work_out: Callable[[Owner], T]) -> Callable[[Owner], T]:
    """As `cached_property`, for a pure function that lives in another module than its argument."""
    key = f"{work_out.__module__}.{work_out.__qualname__}"

    @wraps(work_out)
    def remembered(owner: Owner) -> T:
        known = vars(owner)
        if key not in known:
            known[key] = work_out(owner)
        found: T = known[key]
        return found

    return remembered
