"""A round as directors read it: as it stands now, and also while it is a draft."""

from chalicelib.clubs.models import Role
from chalicelib.clubs.roles import has_role
from chalicelib.gateways.context import Context
from chalicelib.results.boards import RoundStatus
from chalicelib.rounds.open_round import open_round
from chalicelib.rounds.views import PairedPlayerView, PairingsView
from chalicelib.standings.current import standings_of
from chalicelib.standings.views import BoardView, ByeView, RoundView, SeatedView
from chalicelib.tournaments.access import viewable


def round_for_directors(
    ctx: Context, tournament_id: str, section_id: str, round_number: int
) -> RoundView | None:
    """None for anyone else."""
    tournament = viewable(ctx, tournament_id)
    if not has_role(ctx, tournament.club_id, Role.TD):
        return None
    parts = standings_of(ctx, tournament).of_section(tournament.section(section_id).id)
    shown = RoundView.of([player for part in parts for player in part.players], round_number)
    if shown.status is RoundStatus.PUBLISHED:
        return shown
    opened = open_round(ctx, tournament_id, section_id, round_number)
    if opened.status is not RoundStatus.DRAFT:
        return shown.but(status=opened.status)
    draft = PairingsView.of(opened)

    def seated(player: PairedPlayerView) -> SeatedView:
        return SeatedView.showing(player, opened.field.table.by_start[player.start])

    return RoundView(
        number=round_number,
        status=draft.status,
        boards=[
            BoardView.showing(each, white=seated(each.white), black=seated(each.black))
            for each in draft.boards
        ],
        byes=[ByeView(player=seated(each.player), result=each.result) for each in draft.byes],
    )
