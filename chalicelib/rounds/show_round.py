"""A round for whoever may follow. Until it is published, that is the directors alone."""

from chalicelib.core.errors import NotFound
from chalicelib.gateways.context import Context
from chalicelib.results.boards import RoundStatus, check_round
from chalicelib.rounds.open_round import open_round
from chalicelib.rounds.views import PairedPlayerView, PairingsView
from chalicelib.standings.public_standings import follow
from chalicelib.standings.views import BoardView, ByeView, RoundView, SeatedView


def round_for_followers(
    ctx: Context, tournament_id: str, section_id: str, round_number: int
) -> RoundView:
    check_round(round_number)
    following = follow(ctx, tournament_id, section_id)
    shown = RoundView.of(following.players, round_number)
    if shown.status is RoundStatus.PUBLISHED:
        return shown
    if not following.is_director:
        raise NotFound("round")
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
