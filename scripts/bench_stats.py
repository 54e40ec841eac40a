"""Times the statistics pages of a club with many past nights: `python scripts/bench_stats.py`."""

import statistics
import tempfile
import time
from datetime import date, timedelta
from pathlib import Path
from random import Random

from sqlalchemy import insert, select

from upcard_api.app import create_app
from upcard_api.config import Config
from upcard_api.database import migrate
from upcard_api.models.base import db
from upcard_api.models.club import ClubRow, Organizer
from upcard_api.models.event import EventRow
from upcard_api.models.stats import Summary, SummaryLine
from upcard_api.store.imports import import_night, read_night
from upcard_api.store.stats import set_public
from upcard_engine import LEGION

NIGHTS, PLAYERS, ROUNDS, RUNS = 500, 36, 8, 9
FIRST_NIGHT = date(2010, 1, 7)


def hand_sheet() -> bytes:
    rng, names = Random(1), [f"Player {number}" for number in range(PLAYERS)]
    rows = ["round,north,south,east,west,maker,alone,result"]
    for number in range(1, ROUNDS + 1):
        rng.shuffle(names)
        for seats in (names[at : at + 4] for at in range(0, PLAYERS, 4)):
            for result in rng.choices(["made", "march", "euchred"], [5, 1, 1], k=LEGION.hands):
                rows.append(",".join([str(number), *seats, rng.choice(seats), "no", result]))
    return "\n".join(rows).encode()


def fill_club() -> tuple[str, str, str]:
    """One night is imported. The rest are copies of its summary, which is all the pages read."""
    club = ClubRow(id="club", name="Club")
    db.session.add(club)
    set_public(club.id, True)
    night, organizer = read_night(hand_sheet(), LEGION), Organizer(club_id=club.id, name="Bench")
    event_id, _ = import_night(organizer, night, "Night", FIRST_NIGHT)
    event, summary = db.session.get_one(EventRow, event_id), db.session.get_one(Summary, event_id)
    lines = db.session.scalars(select(SummaryLine).filter_by(event_id=event_id)).all()
    for week in range(1, NIGHTS):
        copy = EventRow(club_id=club.id, name="Night", version=event.version)
        db.session.add(copy)
        db.session.flush()
        day = {"date": (FIRST_NIGHT + timedelta(weeks=week)).isoformat()}
        for model, more in ((Summary, day), (SummaryLine, {})):
            columns = model.__table__.columns.keys()
            rows = lines if model is SummaryLine else [summary]
            copies = [{c: getattr(row, c) for c in columns} | more for row in rows]
            db.session.execute(insert(model), [row | {"event_id": copy.id} for row in copies])
    db.session.commit()
    return event.public_id, event_id, lines[0].person_id


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        config = Config(data_dir=Path(folder))
        app = create_app(config)
        migrate(app)
        with app.app_context():
            link, event_id, person_id = fill_club()
        # A second app has no event in its cache.
        client = create_app(config).test_client()
        pages = {"Club table": "table", "Player": f"people/{person_id}"}
        for name, path in (pages | {"Past night": f"events/{event_id}"}).items():
            times = []
            for _ in range(RUNS):
                start = time.process_time()
                reply = client.get(f"/api/v1/public/{link}/stats/{path}")
                times.append(time.process_time() - start)
                if reply.status_code != 200 or reply.get_json().get("pending"):
                    raise SystemExit(f"{name}: {reply.text[:200]}")
            print(f"{name:12}{statistics.median(times) * 1000:5.0f} ms")


if __name__ == "__main__":
    main()
