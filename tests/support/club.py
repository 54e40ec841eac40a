"""A club with one of everything, and a database that can be put back as it was."""

from io import BytesIO

from sqlalchemy import delete, insert, select

from tests.support import cashier
from tests.support.door import sign_up
from tests.support.driver import PASSWORD, Client, InEvent, Night, Organizer
from tests.support.formats import tournament
from tests.support.league import new_season
from tests.support.sheets import game, sheet
from upcard_api.models.base import db


def hand_sheet(text="Dot alone march, Gus made x7"):
    return sheet(game(1, "Dot Hazel Gus Pearl", text))


def as_form(fields):
    """Bytes go as files."""
    return {k: (BytesIO(v), "upload") if isinstance(v, bytes) else v for k, v in fields.items()}


class Club:
    """Dot's phone, `player`, is in each of `events`. Hazel's, `revoked`, was put out of each."""

    def __init__(self, app, service):
        self.organizer = organizer = Organizer(app)
        self.id = organizer.account["club"]["id"]
        colleague = {"name": "Al", "email": f"al.{organizer.email}", "password": PASSWORD}
        token = organizer.call("POST", "invitations")["url"].partition("#")[2]
        self.colleague = Client(app).call("POST", "organizers", colleague | {"token": token})["id"]
        self.rule_set = organizer.call("POST", "rule-sets", {"rules": {"name": "Ours"}})["id"]
        organizer.call("PUT", "stats/setting", {"public": True})

        self.night = organizer.night(12, walk_ins=True)
        self.closed = organizer.night(12, rounds=1)
        self.coming = organizer.night(seat=False, starts="2199-03-07T19:00")
        self.season = new_season(organizer)
        self.playoffs = new_season(organizer, weeks=1)
        self.playoffs.playoffs("Aces", "Bowers", "Cutters", "Dealers")
        self.tournament = tournament(organizer, 4, pools=2)
        self.drop_in = new_season(organizer, schedule=False, play={"way": "drop_in"})
        form = as_form({"sheet": hand_sheet(), "name": "Last year", "date": "2025-03-06"})
        imported = organizer.call("POST", "imports", data=form)["id"]
        self.imported = Night(organizer, organizer.call("GET", f"events/{imported}"))
        self.events = [self.night, self.closed, self.coming, self.season, self.playoffs]
        self.events += [self.tournament, self.drop_in, self.imported]

        self.people = {each["name"]: each["id"] for each in organizer.call("GET", "people")}
        self.dot, self.hazel, self.gus = (self.people[name] for name in ("Dot", "Hazel", "Gus"))
        self.aces, self.bowers = self.season.ids["Aces"], self.season.ids["Bowers"]
        self.player, self.revoked, self.neighbor = Client(app), Client(app), Client(app)
        for event in self.events:
            self._join(event)
        other = organizer.night(["Dot"], seat=False)
        self.neighbor.call("POST", f"join/{other.code}", {"person": self.dot})
        self.signed_up = sign_up(self.coming, "Wilbur", self.player).headers["Location"]
        self.signed_up = self.signed_up.partition("signed=")[2].partition("#")[0]
        self._play(service)

    def _join(self, event):
        self.revoked.call("POST", f"join/{event.code}", {"person": self.hazel})
        (phone,) = event.snapshot()["desk"]["phones"]
        event.call("PATCH", f"phones/{phone['id']}", {"revoked": True})
        self.player.call("POST", f"join/{event.code}", {"person": self.dot})

    def _play(self, service):
        night, phone = self.night, InEvent(self.player, self.night.id)
        for table in night.tables(1):
            night.play(table, "Ann made x4, Bo euchred, Bo made x3")
        phone.sync({"id": "torn"})
        self.inbox = service.subscribe(phone)
        late = {"entrant": self.dot, "points": -1, "reason": "Late"}
        self.adjustment = night.call("POST", "adjustments", late)["id"]
        night.call("POST", "announcements", {"text": "Pie is served."})
        night.call("PATCH", "tv", {"join_qr": True})
        self.tv_key = night.call("GET", "tv/address")["url"].partition("#")[2]
        seen = night.snapshot()
        self.phone = seen["desk"]["phones"][0]["id"]
        self.rejected = seen["desk"]["rejected"][0]["digest"]
        self.announcement = seen["announcements"]["messages"][0]["id"]
        self.table = next(each for each in night.tables(2) if self.dot in each.seats)
        cashier.enter_scores(self.closed, self.closed.tables())
        self.closing = cashier.close(self.closed)["id"]
        self.season.match(1, *self.season.matches(1)[0], (10, 4))

    @property
    def marks(self):
        """Ids that no other club has any business with."""
        teams = [*self.season.ids.values(), *self.playoffs.ids.values()]
        events = [mark for e in self.events for mark in (e.id, e.code, e.public_id)]
        own = [self.id, self.organizer.account["id"], self.colleague, self.rule_set]
        return [*own, *events, *teams, *self.people.values()]


class Stored:
    """Every row in the database at one moment, in the order of its key."""

    def __init__(self, app):
        self.app = app
        with app.app_context(), db.engine.connect() as connection:
            self.rows = {}
            for table in db.metadata.sorted_tables:
                found = connection.execute(select(table).order_by(*table.primary_key))
                self.rows[table] = [dict(row) for row in found.mappings()]

    def lines(self, *marks):
        """Each row as text. With `marks`, only those that hold one."""
        lines = (f"{table.name} {row}" for table, rows in self.rows.items() for row in rows)
        return {line for line in lines if not marks or any(mark in line for mark in marks)}

    def put_back(self):
        with self.app.app_context(), db.engine.begin() as connection:
            for table in reversed(self.rows):
                connection.execute(delete(table))
            for table, rows in self.rows.items():
                if rows:
                    connection.execute(insert(table), rows)
        self.app.extensions.pop("upcard.cache", None)
