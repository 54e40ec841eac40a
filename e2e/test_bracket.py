"""Double elimination on a phone, the TV, paper and the public page."""

import pytest
from playwright.sync_api import expect

from e2e.hall import spills
from e2e.names.check import NamesFit
from e2e.reach.audit import FULL_HD, NARROW
from e2e.test_print import LAPTOP, Printer
from e2e.test_tv import legible
from tests.support.cashier import enter_scores
from tests.support.league import new_season
from tests.support.long_names import LONG_NAMES


@pytest.mark.parametrize("teams", [3, 12, 64])
def test_a_bracket_of_long_names_reads_everywhere(phones, organizer, teams):
    season = new_season(
        organizer, teams=0, weeks=1, schedule=False, play={"bracket": "double", "best_of": 1}
    )
    people = [*LONG_NAMES, *(f"Player {at}" for at in range(2 * teams))]
    season.add(*({"players": people[2 * at :][:2]} for at in range(teams)))
    season.call("POST", "schedule", {})
    season.playoffs(*season.ids)
    enter_scores(season, season.tables(101), lambda table: (10, table.table % 9))
    fits = NamesFit(LONG_NAMES)

    phone = phones(viewport=NARROW).join(season.code, LONG_NAMES[2])
    expect(phone.part("bracket").locator(".bracket-mine").first).to_contain_text("Your team")
    expect(phone.part("own-matches")).to_have_count(int(teams > 8))
    own = phone.page.locator(".bracket-mine").last
    fits(
        phone,
        f"bracket {teams}",
        also=lambda: own.scroll_into_view_if_needed() or spills(phone.page, ".bracket"),
    )

    tv = phones(viewport=FULL_HD).open(f"/tv/{season.public_id}")
    expect(tv.part("bracket")).to_contain_text("Match")
    legible(tv, f"bracket-{teams}")
    fits(tv, f"bracket {teams} TV", phone=False)

    printer = Printer(phones, organizer, season, f"bracket {teams}")
    assert printer.pages("Bracket") == printer.page.locator(".print-sheet").count()
    expect(printer.page.locator(".bracket-match:not(.bracket-bye)")).to_have_count(2 * teams - 1)
    printer.desk.sees(f"Loser of match {2 * teams - 2}")

    fan = phones(viewport=LAPTOP).open(f"/p/{season.public_id}/bracket")
    expect(fan.page.locator(".bracket-match:not(.bracket-bye)")).to_have_count(2 * teams - 1)
    assert spills(fan.page, ".bracket") == []
    fan.shot(f"bracket-{teams}-public")
    fits.passed()
