"""Saving one date's changed setup, with the checks and the effects that each part has."""

from collections.abc import Iterator

from chalicelib.core.errors import Conflict
from chalicelib.core.models import find
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context
from chalicelib.gateways.table import MOST_ACTIONS
from chalicelib.outbox.post import post_job
from chalicelib.promos.manage import check_unused
from chalicelib.promos.store import remove_unused, save_code
from chalicelib.series.setup import Setup
from chalicelib.tournaments import store
from chalicelib.tournaments.eligibility import check_ranges
from chalicelib.tournaments.manage import saving_edit
from chalicelib.tournaments.models import PricesChanged, Tournament
from chalicelib.tournaments.seats import Seats
from chalicelib.tournaments.sections import check_removable


def save_setup(
    ctx: Context, before: Setup, after: Setup, seats: dict[str, Seats], *also: Action
) -> None:
    was, tournament = before.tournament, after.tournament
    check_hangs_together(after)
    revised = tournament.but(version=was.version + 1)
    actions = [*saving_edit(ctx, was, revised, seats), *also, *_seating(before, after, seats)]
    if _prices(before) != _prices(after):
        actions.append(post_job(ctx, PricesChanged(tournament_id=was.id)))
    actions += _saving_codes(before, after)
    # Only a tournament with some ninety dated codes needs a second transaction.
    for first in range(0, len(actions), MOST_ACTIONS):
        ctx.table.commit(*actions[first : first + MOST_ACTIONS])


def check_hangs_together(setup: Setup) -> None:
    """A change made for another date may rest on something that only that date has."""
    tournament = setup.tournament
    for section in tournament.sections:
        check_ranges(section)
    if not tournament.sections:
        raise Conflict("last_section", "A tournament needs at least one section.")
    if not _named(tournament) <= {None, *(e.id for e in tournament.sections), *_fees(tournament)}:
        raise Conflict("unknown_section", "It lacks the section or the fee that this is for.")
    if len({each.code for each in setup.codes}) < len(setup.codes):
        raise Conflict("code_exists", "It already has a code of that name.")


def _fees(tournament: Tournament) -> list[str]:
    return [each.id for each in tournament.payment_options]


def _named(tournament: Tournament) -> set[str | None]:
    return {
        *(each.section_id for each in tournament.payment_options),
        *(each.section_id for each in tournament.custom_fields),
        *(each.payment_option_id for each in tournament.custom_fields),
    }


def _prices(setup: Setup) -> list[object]:
    fees = [(each.price, each.pay_at_venue) for each in setup.tournament.payment_options]
    add_ons = [each.price for each in setup.tournament.add_ons]
    return [*fees, *add_ons, *((each.basis_points, each.amount_off) for each in setup.codes)]


def _seating(before: Setup, after: Setup, seats: dict[str, Seats]) -> Iterator[Action]:
    tournament = before.tournament
    for section in tournament.sections:
        if not find(after.limits, section.id):
            check_removable(tournament, section, seats[section.id])
            yield store.remove_empty_seats(tournament.id, section.id)
    for limit in after.limits:
        if limit.id not in seats:
            empty = Seats(section_id=limit.id, capacity=limit.capacity)
            yield store.create_seats(tournament.id, empty)
        elif limit not in before.limits:
            yield store.set_capacity(tournament.id, limit.id, limit.capacity)


def _saving_codes(before: Setup, after: Setup) -> Iterator[Action]:
    for code in before.codes:
        if not find(after.codes, code.id):
            check_unused(code, "deleted")
            yield remove_unused(code)
    for code in after.codes:
        if not (was := find(before.codes, code.id)):
            yield save_code(code.but(tournament_id=before.tournament.id, version=1, uses=0))
        elif code != was:
            if code.code != was.code:
                check_unused(was, "renamed")
            yield save_code(code.revised())
