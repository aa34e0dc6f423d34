"""Where a director goes once a tournament is created."""

from chalicelib.pages.door import Redirect
from chalicelib.tournaments.manage import Created


def to_created(created: Created) -> Redirect:
    tournament = created.tournament
    notice = "It is open for entries." if tournament.registration_open else "It is created."
    if created.is_repeat:
        notice = "This form had already created it. To change anything, open Setup."
    elif tournament.draft:
        notice = "It is saved as a draft. Only the club’s directors can see it."
    return Redirect(f"/tournaments/{tournament.id}/registrations", notice)
