"""One night goes in once, whatever form of file it comes in."""

import csv
import io

import pytest
from sqlalchemy import update

from tests.support.sheets import any_sheet, game, import_night, sheet, upload
from upcard_api.files.writer import to_xlsx
from upcard_api.models.base import db
from upcard_api.models.imports import ImportedNight

NIGHT = any_sheet(8, 2, seed=1) + b"\n3,1,Dot,Gus,Mack,Tess,,,double forfeit,,"
FORMS = {
    "xlsx": to_xlsx({"Hands": list(csv.reader(io.StringIO(NIGHT.decode())))}),
    "saved by Windows": NIGHT.decode().replace(",", ";").replace("\n", "\r\n").encode("utf-16"),
    "respelled": NIGHT.replace(b"Hazel", b"Hazell").upper(),
}


@pytest.mark.parametrize("form", FORMS)
def test_the_same_sheet_in_another_form_is_recognized(organizer, form):
    night = import_night(organizer, NIGHT)
    assert upload(organizer, "imports/preview", FORMS[form]).json["imported_as"]["id"] == night.id
    assert upload(organizer, "imports", FORMS[form], name="Again").json["code"] == "imported"
    assert upload(organizer, "imports", FORMS[form]).json["id"] == night.id
    assert sum("both" in each for each in night.snapshot()["results"]["games"].values()) == 1


def test_a_night_stored_without_a_digest_is_recognized_after_a_rename_and_a_ruling(app, organizer):
    night = import_night(organizer, NIGHT)
    with app.app_context():
        db.session.execute(update(ImportedNight).values(games_hash=None))
        db.session.commit()
    organizer.call("PATCH", f"people/{night.id_of('Dot')}", {"name": "Dorothy"})
    night.rule(night.tables(1)[0], kind="void")
    assert upload(organizer, "imports", FORMS["xlsx"], name="Again").json["code"] == "imported"


def test_the_same_scores_by_other_people_or_other_partners_are_another_night(organizer):
    for seats in ("Dot Hazel Gus Pearl", "Dot Gus Hazel Pearl", "Al Bo Cy Di"):
        import_night(organizer, sheet(game(1, seats, "6-8")))
    assert len(organizer.call("GET", "imports")) == 3
