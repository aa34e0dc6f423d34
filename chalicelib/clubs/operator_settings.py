"""What the site's operator decides. No route leads here: AWS credentials are the permission."""

from chalicelib.clubs import store
from chalicelib.clubs.models import Club, ClubCreators, Plan
from chalicelib.core.errors import Forbidden
from chalicelib.core.models import Actor
from chalicelib.gateways.context import Context, rereading


def has_chosen_creators(ctx: Context) -> bool:
    return store.find_creators(ctx.table) is not None


def show_creators(ctx: Context) -> ClubCreators:
    return store.find_creators(ctx.table) or ClubCreators()


def choose_creators(ctx: Context, only: list[str] | None) -> None:
    ctx.table.commit(store.save_creators(ClubCreators(only=only)))


def require_creator(ctx: Context) -> Actor:
    actor = ctx.require_actor()
    if not show_creators(ctx).include(actor.require_email()):
        raise Forbidden(
            "not_a_club_creator",
            "Ask whoever runs this site to let you create a club, or a club to invite you.",
        )
    return actor


@rereading
def set_plan(ctx: Context, club_id: str, plan: Plan) -> Club:
    club = store.get_club(ctx.table, club_id).revised(plan=plan)
    ctx.table.commit(store.save_club(club))
    return club
