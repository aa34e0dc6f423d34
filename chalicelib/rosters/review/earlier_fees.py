"""A newer file of a list starts at the fees that its last import chose."""

from chalicelib.gateways.context import Context
from chalicelib.rosters import store
from chalicelib.rosters.models import Import
from chalicelib.rosters.review.review_rows import matcher_for
from chalicelib.tournaments.models import Tournament


def with_earlier_fees(ctx: Context, tournament: Tournament, roster: Import) -> Import:
    imported = [each for each in store.list_imports(ctx.table, tournament.id) if each.importer]
    if not any(each.payment_option_id or each.fees for each in imported):
        return roster
    list_id = matcher_for(ctx, roster).roster_id
    versions = (each for each in reversed(imported) if (each.roster_id or each.id) == list_id)
    if not (last := next(versions, None)):
        return roster
    offered = {option.id for option in tournament.payment_options}
    return roster.but(
        payment_option_id=last.payment_option_id if last.payment_option_id in offered else None,
        fees={section: option for section, option in last.fees.items() if option in offered},
    )
