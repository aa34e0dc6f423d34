"""Who changed a season or a bonus, and when."""

from chalicelib.core.models import Listing
from chalicelib.gateways.context import Context
from chalicelib.seasons import store
from chalicelib.seasons.access import administered
from chalicelib.seasons.models import SeasonActivity
from chalicelib.seasons.people import names_of
from chalicelib.seasons.views import BonusChangeView, SeasonActivityView


def page_of_history(
    ctx: Context, season_id: str, cursor: str | None
) -> Listing[SeasonActivityView]:
    """Latest first. Names are looked up now, so that an erased player's is nowhere in it."""
    season = administered(ctx, season_id).season
    page = store.page_of_activity(ctx.table, season_id, cursor)
    player_ids = {change.player_id for activity in page.items for change in activity.bonuses}
    names = names_of(ctx, season.club_id, player_ids)

    def view(activity: SeasonActivity) -> SeasonActivityView:
        bonuses = [
            BonusChangeView.showing(change, player_name=str(names[change.player_id]))
            for change in activity.bonuses
        ]
        return SeasonActivityView.showing(activity, bonuses=bonuses)

    return page.shown_as(view)
