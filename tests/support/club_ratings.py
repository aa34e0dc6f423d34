"""A club that keeps a rating, set up through the API."""

from tests.support import results

ADA, BEN, CY = "Ada Ash", "Ben Birch", "Cy Cedar"


class RatingClub:
    def __init__(self, world, **terms):
        self.world, self.club = world, world.club(stripe=False)
        self.admin, self.path = self.club.owner, self.club.path
        self.set(**{"enabled": True, "provisional_games": 0} | terms)

    def set(self, **terms):
        self.admin.patch(f"{self.path}/rating-settings", terms)

    def enter(self, event, *names, **details):
        for name in names:
            email = f"{name.split()[0]}@example.com"
            event.add(name, email=email, send_confirmation=False, **details)

    def night(self, *boards, byes=()):
        """One round, completed."""
        event = self.club.tournament()
        self.enter(event, *(n for w, _, b in boards for n in (w, b)), *(n for n, _ in byes))
        results.play(event, 1, *boards, byes=byes)
        results.complete(event)
        return event

    def rows(self):
        self.world.run_background()
        listed = self.admin.get(f"{self.path}/ratings")
        assert not listed["updating"]
        return {row["name"]: row for row in listed["items"]}

    def ratings(self):
        return {name: row["rating"] for name, row in self.rows().items()}

    def ids(self):
        return {name: row["player_id"] for name, row in self.rows().items()}

    def game(self, white_id, result, black_id, **more):
        game = {"white_id": white_id, "result": result, "black_id": black_id, **more}
        return self.admin.call("POST", f"{self.path}/casual-games", game)

    def override(self, player_id, rating, reason="Rated elsewhere"):
        override = {"player_id": player_id, "rating": rating, "reason": reason}
        return self.admin.post(f"{self.path}/rating-overrides", override)
