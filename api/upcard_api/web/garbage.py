"""When Python may make a full collection, which walks every cached event.

With 55 nights in memory that stops a process for most of a second, and every phone waits.
"""

import gc

QUIET, BUSY = 1000, 20_000
"""Partial collections between two full ones. Python's own figure is 10."""


def pace_collections(*, busy: bool) -> None:
    """One that falls due in a crowd waits until the crowd has gone, though not for ever."""
    young, middle, _ = gc.get_threshold()
    gc.set_threshold(young, middle, BUSY if busy else QUIET)
