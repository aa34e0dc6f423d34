from chalicelib.api.door import Api
from chalicelib.gateways.context import Context
from chalicelib.starting_points.commands import WholeTournament
from chalicelib.starting_points.create import create_whole
from chalicelib.tournaments.views import TournamentView
from chalicelib.web.routes import Access

api = Api(__name__)


@api.create("/clubs/{club_id}/starting-points/{starting_point}/tournaments", Access.TD)
def create_from_starting_point(
    ctx: Context, club_id: str, starting_point: str, command: WholeTournament
) -> TournamentView:
    """The starting point is `weekend-swiss`, `scholastic`, `quads`, `club-night` or the id of one
    of the club's tournaments. Sections, fees and trophies are all made, or nothing is."""
    return create_whole(ctx, club_id, starting_point, command).tournament
