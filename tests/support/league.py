"""Sets up and plays a season through the API."""

import html
import re

from tests.support.driver import NAMES, Client, Night, Table

TEAMS = ["Aces", "Bowers", "Cutters", "Dealers", "Euchres", "Farmers", "Guards", "Hearts", "Irons"]


def new_season(organizer, teams=4, weeks=3, schedule=True, opponents=1, **details):
    """Aces are Dot and Hazel, Bowers are Gus and Pearl, and so on through `NAMES`."""
    details = {"name": "Tuesday League", "starts": "2027-03-02T19:00"} | details
    event = organizer.call("POST", "events", {"kind": "season", "rounds": weeks} | details)
    season = Season(organizer, event)
    if teams:
        season.add(*({"name": TEAMS[at], "players": NAMES[2 * at :][:2]} for at in range(teams)))
    if schedule:
        season.call("POST", "schedule", {"opponents": opponents})
    return season


class Season(Night):
    """Teams are given by name. Give a match's teams in the order of its scores."""

    def __init__(self, organizer, event):
        super().__init__(organizer, event)
        self.ids, self.members = {}, {}

    def add(self, *teams):
        for team in self.call("POST", "teams", {"teams": list(teams)}):
            self.ids[team["name"]], self.members[team["id"]] = team["id"], team["members"]

    def name(self, team_id):
        return next((name for name, each in self.ids.items() if each == team_id), None)

    def matches(self, week):
        """Pairs of names, each in order, and so is the list."""
        pairs = {tuple(sorted(map(self.name, game.seats))) for game in self.tables(week)}
        return sorted(pairs)

    def game(self, week, one, other, number=1):
        return Table(week, 0, number, [[self.ids[one]], [self.ids[other]]])

    def lineup(self, game):
        one, other = (self.members[team] for team in game.seats)
        return [one[0], other[0], one[1], other[1]]

    def score(self, game, *points, **more):
        """Send a final score from the phone of the first seat. Gives the card."""
        more = {"seats": self.lineup(game), "teams": game.seats} | more
        return self.play(game, "", totals=game.score(*points), **more)

    def match(self, week, one, other, *scores, **more):
        for number, points in enumerate(scores, 1):
            self.score(self.game(week, one, other, number), *points, **more)

    def order(self):
        return [self.name(line["entrant"]) for line in self.snapshot()["standings"]["lines"]]

    def bracket(self):
        return self.snapshot()["season"]["bracket"]

    def playoffs(self, *seeds):
        """Start the playoffs of an unplayed season, with a coin toss for the seeds."""
        rest = [team for team in self.ids if team not in seeds]
        self.call("POST", "tosses", {"teams": [self.ids[team] for team in (*seeds, *rest)]})
        self.call("POST", "playoffs", {"teams": len(seeds), "anyway": True})

    def page(self, path):
        """A page of the website, as a stranger gets it."""
        return Client(self.client.target).send("GET", f"/p/{self.public_id}/{path}")

    def words(self, path):
        """What that page says, below its heading."""
        reply = self.page(path)
        assert reply.status == 200
        main = re.search("<main>(.*)</main>", reply.data.decode(), re.DOTALL)[1]
        return " ".join(html.unescape(re.sub("<[^>]+>", " ", main)).split())
