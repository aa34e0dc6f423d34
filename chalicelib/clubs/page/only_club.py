"""A site with one club opens on that club."""

from contextlib import suppress

from chalicelib.clubs import store
from chalicelib.clubs.models import Club
from chalicelib.gateways.context import Context
from chalicelib.gateways.table import Stale


def only_club(ctx: Context) -> Club | None:
    first_ids = store.first_club_ids(ctx.table, most=2)
    return store.get_club(ctx.for_show().table, first_ids[0]) if len(first_ids) == 1 else None


def count_club(ctx: Context, club: Club) -> None:
    """An earlier release kept no list of clubs, so one of its clubs joins it when it is shown."""
    if not club.is_counted:
        with suppress(Stale):  # whoever saved it first has done the same
            ctx.table.commit(store.save_club(club.revised()))
