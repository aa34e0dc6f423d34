"""A tournament's ratings at a glance. Concerns are worked out from the entries as they are now."""

from collections.abc import Callable
from functools import partial

from chalicelib.gateways.context import Context
from chalicelib.ratings.store import get_event_ratings
from chalicelib.registrations.models import Entry
from chalicelib.registrations.store import list_entries
from chalicelib.tournaments.access import directed
from chalicelib.verification import store
from chalicelib.verification.check_entry import freezes_at
from chalicelib.verification.concerns import doubt, lapsing_membership, misfit
from chalicelib.verification.views import ChangeView, ConcernView, RatingsView, RefreshView


def show_ratings(ctx: Context, tournament_id: str) -> RatingsView:
    tournament = directed(ctx, tournament_id)
    ratings = get_event_ratings(ctx.table, tournament.id)
    active = {each.id: each for each in list_entries(ctx.table, tournament.id) if each.is_active}
    by_name = sorted(active.values(), key=lambda entry: entry.player.name.sort_key)

    def those_with(rule: Callable[[Entry], str | None]) -> list[ConcernView]:
        return [ConcernView.of(entry, concern) for entry in by_name if (concern := rule(entry))]

    latest = None
    if refresh := store.find_refresh(ctx.table, tournament.id):
        changes = {change.entry_id: change for change in store.list_changes(ctx.table, refresh)}
        shown = [ChangeView.of(changes[each.id], each) for each in by_name if each.id in changes]
        latest = RefreshView.showing(refresh, changes=shown)
    return RatingsView(
        supplement=f"{ratings.supplement:%Y-%m}" if ratings.supplement else None,
        freezes_at=freezes_at(tournament),
        frozen=ctx.now() >= freezes_at(tournament),
        refresh=latest,
        misfits=those_with(partial(misfit, tournament)),
        memberships=those_with(partial(lapsing_membership, tournament, now=ctx.now())),
        doubts=those_with(doubt),
        version=ratings.version,
    )
