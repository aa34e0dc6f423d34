from chalicelib.api.door import Api
from chalicelib.core.models import Listing
from chalicelib.directory import enter_regulars, regulars, who_is
from chalicelib.directory.commands import EnterRegulars, RegularSearch
from chalicelib.directory.views import RecognitionView, RegularView, TickedPlayerView
from chalicelib.gateways.context import Context
from chalicelib.registrations.commands import AddPlayer
from chalicelib.web.routes import Access

api = Api(__name__)

REGULARS = "/tournaments/{tournament_id}/regulars"


@api.get(REGULARS, Access.TD)
def list_regulars(ctx: Context, tournament_id: str, query: RegularSearch) -> Listing[RegularView]:
    """At most 100 of the club's players."""
    if query.q:
        found = regulars.find_regulars(ctx, tournament_id, query.q)[: regulars.MOST_RECENT]
    else:
        found = [*map(regulars.Regular, regulars.recent_players(ctx, tournament_id))]
    return Listing(items=[RegularView.of(one, entry_id=entry and entry.id) for one, entry in found])


@api.post(REGULARS, Access.TD)
def add_regulars(
    ctx: Context, tournament_id: str, command: EnterRegulars
) -> Listing[TickedPlayerView]:
    """Registers each, unpaid, as they were last time. One who has a seat already keeps it."""
    return Listing(
        items=[
            TickedPlayerView(
                player_id=one.id, entry_id=entry.id if entry else None, refusal=refusal
            )
            for one, entry, refusal in enter_regulars.enter_regulars(ctx, tournament_id, command)
        ]
    )


@api.post("/tournaments/{tournament_id}/recognize-player", Access.TD)
def recognize_player(ctx: Context, tournament_id: str, command: AddPlayer) -> RecognitionView:
    """Which of the club's players an entry would be for. It adds nobody."""
    return RecognitionView.of(who_is.who_is(ctx, tournament_id, command))
