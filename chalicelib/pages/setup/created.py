"""Where a director goes once a tournament is created."""

from chalicelib.pages.door import Redirect
from chalicelib.tournaments.views import TournamentView


def to_created(created: TournamentView, notice: str | None = None) -> Redirect:
    usual = "It is open for entries." if created.registration_open else "It is created."
    if created.draft:
        usual = "It is saved as a draft. Only the club’s directors can see it."
    return Redirect(f"/tournaments/{created.id}/registrations", notice or usual)
