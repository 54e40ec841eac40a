"""Keeps a sample of the current format: `.venv/bin/python -m tests.formats.keep`."""

import json
import shutil
import sqlite3
from contextlib import closing
from tempfile import TemporaryDirectory

from alembic.script import ScriptDirectory
from playwright.sync_api import sync_playwright

from e2e.browsers import PHONE, launch_options
from e2e.no_signal.steps import add_name, ready
from e2e.screens import Screen
from tests.formats.interface import everything
from tests.formats.samples import FOLDER, SECRET_KEY
from tests.support import cashier, reseating
from tests.support.club_file import download
from tests.support.driver import NAMES, Organizer
from tests.support.formats import Sheet, by_strength, make_the_draw, tournament
from tests.support.league import new_season
from tests.support.server import Server, upcard
from upcard_api.app import create_app
from upcard_api.config import Config
from upcard_api.schema import MIGRATIONS

PARTS = ("roster", "plan", "results", "standings", "closing", "season")


def closed_night(organizer):
    ours = {"name": "Café rules", "bye_points": 5, "notes": "Park behind the hall."}
    rules = organizer.call("POST", "rule-sets", {"rules": ours})["rules"]
    night = organizer.night([*NAMES[:26], "Renée", "=Bob"], rounds=2, rules=rules)
    first, second, *on_paper = night.tables(1)
    for by in (0, 1):
        night.play(first, "Ann alone march, Bo euchred, Cy made x6", by)
        night.play(second, f"Ann made x{4 + by}, Bo made x{4 - by}", by)
    night.rule(second, 5, 3)
    cashier.enter_scores(night, on_paper)
    reseating.arrive(night, "Zed")
    reseating.publish(night, first_round=2)
    cashier.enter_scores(night, night.tables(2))
    night.call("POST", "announcements", {"text": "Pie is served."})
    cashier.hand_over(night, cashier.close(night)["prizes"][0]["entrant"])
    return night


def season_in_playoffs(organizer):
    season = new_season(organizer, weeks=1)
    for at, pair in enumerate(season.matches(1)):
        season.match(1, *pair, (10, at), (10, 4), (7, 10))
    season.call("POST", "playoffs", {"teams": 4})
    return season


def closed_tournament(organizer):
    money = {"enabled": True, "buy_in_cents": 2000, "advance_cents": 1500, "high_game_cents": 500}
    money |= {"gifts": [{"name": "Ham", "goes_to": "first"}]}
    play = {"pools": 2, "whole": True, "bracket": "double", "qualify": 4}
    day = tournament(organizer, 6, rules={"money": money, "canadian_loner": True}, **play)
    make_the_draw(day)
    Sheet().play_out(day, by_strength(list(day.members)))
    day.call("POST", "playoffs", {"teams": 4})
    Sheet().play_out(day, by_strength(list(day.members)))
    cashier.close(day)
    return day


def phone_with_an_unsent_card(url, night):
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(**launch_options()).new_page(**PHONE)
        phone = Screen(page, url).join(night.code, "Dot")
        phone.tab("Score")
        phone.score("near made")
        phone.synced()
        phone.offline()
        phone.score("near alone march, left march")
        return page.context.storage_state(indexed_db=True)


def desk_with_unsent_commands(url, organizer, night):
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(**launch_options()).new_page(**PHONE)
        desk = ready(Screen(page, url).sign_in(organizer, f"/desk/e/{night.id}/players"))
        add_name(desk, "Yul")
        desk.synced()
        desk.offline()
        add_name(desk, "Zoë")
        desk.tap("Assign tables")
        desk.sees("Tell people where to sit")
        return page.context.storage_state(indexed_db=True)


def keep(sample, server):
    organizer = Organizer(server.url)
    under_way = organizer.night(4, rounds=2)
    events = [closed_night(organizer), season_in_playoffs(organizer), under_way]
    events.append(closed_tournament(organizer))
    phone = phone_with_an_unsent_card(server.url, under_way)
    at_the_door = organizer.night(6, rounds=2, seat=False)
    desk = desk_with_unsent_commands(server.url, organizer, at_the_door)
    replies = {path: organizer.call("GET", path) for path in ("people", "rule-sets", "raised")}
    replies["rule-sets"] = [each if not each["preset"] else {} for each in replies["rule-sets"]]
    for event in events:
        parts = {name: part for name, part in event.snapshot().items() if name in PARTS}
        replies[f"events/{event.id}/snapshot"] = parts
        replies[f"events/{event.id}/history"] = event.call("GET", "history")
    expected = {"email": organizer.email, "under_way": under_way.id, "replies": replies}
    expected["at_the_door"] = at_the_door.id
    lines = everything(create_app(Config(data_dir=server.data)))
    (FOLDER / "interfaces" / f"{sample.name}.txt").write_text("\n".join(lines) + "\n")

    sample.mkdir()
    for name, value in (("expected", expected), ("phone", phone), ("desk", desk)):
        (sample / f"{name}.json").write_text(json.dumps(value) + "\n", encoding="utf-8")
    (sample / "club.upcard-club").write_bytes(download(organizer))
    assert upcard("backup", sample / "backup.db", "--data", server.data).returncode == 0
    server.stop()
    with closing(sqlite3.connect(server.data / "upcard.db")) as database:
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    shutil.copy(server.data / "upcard.db", sample)


if __name__ == "__main__":
    newest = FOLDER / ScriptDirectory(MIGRATIONS).get_current_head()
    if newest.exists():
        raise SystemExit(f"{newest} exists, and a sample is never changed.")
    with TemporaryDirectory() as folder, Server(folder, UPCARD_SECRET_KEY=SECRET_KEY) as running:
        keep(newest, running)
