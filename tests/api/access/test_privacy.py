"""What the public and the players can read holds nothing that is not theirs."""

import re

from tests.support.driver import Client, InEvent
from tests.support.routes import ANYONE, CODE, LINK, PLAYERS, ROUTES

SHARED = {"event", "roster", "plan", "rounds", "rules"}
SHARED |= {"results", "standings", "pot", "closing", "season"}
PUBLIC = SHARED | {"board", "tv", "weeks"}
PLAYER = SHARED | {"mine", "dues", "announcements", "messages", "bench"}


def everything(site, browser, *levels):
    """Every reading open to those levels, of every event, as one text."""
    replies = []
    for name, route in ROUTES.items():
        if name.startswith("GET") and route.who in levels and "openapi" not in name:
            request = route.request(name, site.ours)
            pages = ("schedule", "results", "bracket") if "<any(" in name else (None,)
            for event in site.ours.events:
                for page in pages:
                    path = {"event_id": event.id, "public_id": event.public_id}
                    replies.append(request.send(browser, **path, **{"name": page} if page else {}))
    return b"\n".join(reply.data for reply in replies).decode()


def desk_secrets(site):
    """Planted where an organizer types them, with a check that the organizer does see them."""
    club, night, season = site.ours, site.ours.night, site.ours.season
    night.rule(club.table, kind="void", reason="Caught signalling")
    season.call("PUT", f"teams/{club.bowers}/withdrawal", {"reason": "Owes rent"})
    season.call("POST", f"teams/{club.aces}/substitutes", {"person": club.gus, "reason": "Surgery"})
    desk = str([event.snapshot() for event in club.events] + [club.organizer.call("GET", "me")])
    typed = ["Caught signalling", "Owes rent", "Surgery", club.organizer.email, club.phone]
    typed += [event.code for event in club.events]
    assert [secret for secret in typed if secret not in desk] == []
    return [*typed, club.tv_key, club.inbox.endpoint, '"banned"', '"paid"', '"unpaid"']


def test_each_part_of_the_snapshot_goes_only_to_those_it_is_for(site):
    """A new part for players or the public has to be named here."""
    club, public, player = site.ours, set(), set()
    for event in club.events:
        public |= set(Client(site.app).call("GET", f"public/{event.public_id}/snapshot")["parts"])
        player |= set(InEvent(club.player, event.id).snapshot()["parts"])
    assert (public, player) == (PUBLIC, PLAYER)
    assert club.organizer.call("GET", f"public/{club.night.public_id}/snapshot").keys() <= {
        *PUBLIC,
        "tag",
        "parts",
    }


def test_the_public_link_shows_no_code_card_debt_or_note_of_the_desk(site):
    secrets = desk_secrets(site)
    text = everything(site, Client(site.app), ANYONE, LINK)
    assert "Thursday Euchre" in text
    private = [*secrets, "card-", '"maker"', '"fines"', "Pie is served"]
    assert [each for each in private if each in text] == []


def test_a_player_sees_no_code_and_no_note_of_the_desk(site):
    secrets = desk_secrets(site)
    text = everything(site, site.ours.player, ANYONE, LINK, PLAYERS)
    assert "Pie is served" in text
    assert [each for each in secrets if each in text] == []


def test_a_player_sees_the_cards_and_fines_of_their_own_tables_alone(site):
    night = site.ours.night
    fines = night.snapshot()["till"]["fines"]
    assert 0 < len([cents for cents in fines.values() if cents]) < 12
    for table in night.tables(1):
        for person in table.seats:
            seen = night.new_phone(person).snapshot()
            assert [each["card"]["seats"] for each in seen["mine"]["cards"]] == [table.seats]
            assert seen["dues"]["fines"] == {table.key: fines.get(person, 0)}


def test_the_public_learns_neither_who_is_banned_nor_who_else_is_in_the_club(site):
    club, stranger = site.ours, Client(site.app)
    club.organizer.call("PATCH", f"people/{club.signed_up}", {"banned": True})
    assert "Wilbur" not in everything(site, stranger, ANYONE, LINK)
    refusal = stranger.send("POST", f"/p/{club.coming.public_id}", data={"name": "Wilbur"})
    assert (refusal.status, b"banned" in refusal.data) == (409, False)
    names = stranger.call("GET", f"public/{club.season.public_id}/snapshot")["roster"]["names"]
    assert len(names) == 4 + 8 < len(club.season.names())


def test_a_ban_changes_nothing_that_another_player_can_read(site):
    """Gus is seated tonight and is on a team. Karl is in the club, and on no team."""
    club = site.ours
    club.organizer.call("DELETE", f"events/{club.coming.id}/players/{club.gus}")
    # While the TV shows the QR, its part is new after any change at all.
    club.night.call("PATCH", "tv", {"join_qr": False})

    def read():
        text = everything(site, club.player, CODE, LINK, PLAYERS)
        # A calendar says when it was written, and how often its event has changed.
        return re.sub(r"(DTSTAMP|SEQUENCE):\w+", "", text).splitlines()

    # A ban revokes phones, and the join list says of each name whether a phone has it.
    for event in club.events:
        for phone in event.snapshot()["desk"]["phones"]:
            if phone["person"] != club.dot:
                event.call("PATCH", f"phones/{phone['id']}", {"revoked": True})
    # The race's pages need a series, so the first reading makes one of the night.
    read()
    before = read()
    for name in ("Gus", "Karl"):
        club.organizer.call("PATCH", f"people/{club.people[name]}", {"banned": True})
    assert read() == before
    assert club.gus not in club.season.snapshot()["bench"]["people"]


def test_a_banned_substitute_is_refused_without_a_word_of_the_ban(site):
    club, season = site.ours, site.ours.season
    club.organizer.call("PATCH", f"people/{club.people['Karl']}", {"banned": True})
    game = season.game(2, *season.matches(2)[0])
    for person, guests in ((club.people["Karl"], {}), ("guest", {"guest": "kärl"})):
        seats = [*season.lineup(game)[:3], person]
        card = season.card(game, seats=seats, teams=game.seats, guests=guests)
        (problem,) = season.phone(card["author"]).sync(card)["problems"]
        assert (problem["code"], "ban" in problem["message"]) == ("ask_organizer", False)
    pick = Client(site.app).send("POST", f"join/{season.code}", {"person": club.people["Karl"]})
    nobody = Client(site.app).send("POST", f"join/{season.code}", {"person": "nobody"})
    assert (pick.status, pick.json) == (422, nobody.json)


def test_private_statistics_leave_a_player_their_own_and_the_public_nothing(site):
    club = site.ours
    club.organizer.call("PUT", "stats/setting", {"public": False})
    for name, route in ROUTES.items():
        if "/stats" in name:
            assert route.request(name, club).send(club.player).status == 403, name
    own = InEvent(club.player, club.night.id)
    assert own.call("GET", f"stats/people/{club.dot}")["name"] == "Dot"


def test_the_tv_key_of_another_event_gives_no_join_code(site):
    address = f"public/{site.ours.night.public_id}/tv/join"
    for key in ("", site.theirs.tv_key):
        assert Client(site.app).refused("POST", address, {"key": key}) == (403, "wrong_key")
