"""The TV's settings and clock. The public link sees this, so it holds neither key nor code."""

from typing import Annotated, TypedDict

from upcard_api.store.cache import Loaded
from upcard_api.store.tv import View, clock_minutes, read_tv


class TvPart(TypedDict):
    view: View
    round: Annotated[int, "The round shown, or 0 to follow the scores."]
    join_qr: bool
    join_tag: Annotated[str, "When it changes, the join code may have too."]
    clock: bool
    minutes: int
    ends_at: Annotated[int | None, "Set while the clock runs."]
    left_ms: Annotated[int | None, "Set while the clock is paused."]


def tv_part(loaded: Loaded, _device: str = "") -> TvPart:
    event = loaded.event
    tv = read_tv(event.setup)
    return {
        "view": tv.view,
        "round": tv.round,
        "join_qr": tv.join_qr,
        "join_tag": loaded.head.setup_tag if tv.join_qr else "",
        "clock": tv.clock,
        "minutes": clock_minutes(event.setup),
        "ends_at": tv.ends_at,
        "left_ms": tv.left_ms,
    }
