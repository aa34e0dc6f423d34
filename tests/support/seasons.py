"""A season and its club nights, set up through the API."""

from tests.support import results
from tests.support.person import Person

EVERYONE = {"name": "Turning up", "bonus": "1"}
WINNER = {"name": "Winner", "bonus": "2", "top": 1}


class Season:
    def __init__(self, club, **details):
        self.club, self.admin = club, club.owner
        self.created = self.admin.post(f"{club.path}/seasons", {"name": "Grand Prix", **details})
        self.id = self.created["id"]
        self.path = f"/seasons/{self.id}"
        self.nights = 0

    def night(self, scores, *, completed=True, details=None, **settings):
        """`scores` are by name, in standings order. `details` are more about some players."""
        self.nights += 1
        day = {"name": f"Night {self.nights}", "starts_on": f"2027-02-{self.nights:02}"}
        event = self.club.tournament(**day | settings)
        event.entry_ids = {}
        for name in scores:
            known_by = {"email": f"{name.split()[0]}@example.com", "send_confirmation": False}
            entry = event.add(name, **known_by | (details or {}).get(name, {}))
            event.entry_ids[name] = entry["id"]
        self.link(event)
        results.place(event, scores)
        if completed:
            results.complete(event)
            self.club.world.run_background()
        return event

    def link(self, event, **more):
        return self.admin.post(f"{self.path}/events", {"tournament_id": event.id, **more})

    def rows(self, query="", by=None):
        return (by or Person()).get(f"{self.path}/leaderboard{query}")["items"]

    def points(self):
        return {row["name"]: row["points"] for row in self.rows()}

    def ranks(self, query="", by=None):
        return {row["name"]: row["rank"] for row in self.rows(query, by)}

    def player_id(self, name):
        return next(row["player_id"] for row in self.rows() if row["name"] == name)

    def bonuses_path(self, event):
        return f"{self.path}/events/{event.id}/bonuses"

    def try_award(self, event, *cells, **switches):
        """Cells such as ("Ada", "quiz", "0.5"), with None for the Extra bonus."""
        cells = [{"entry_id": event.entry_ids[n], "field": f, "value": v} for n, f, v in cells]
        return self.admin.call("PATCH", self.bonuses_path(event), {"cells": cells, **switches})
