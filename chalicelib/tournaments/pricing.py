"""Which payment options a player is offered."""

from datetime import datetime

from chalicelib.core.errors import Conflict, Invalid
from chalicelib.tournaments.models import PaymentOption, Tournament


def options_of(tournament: Tournament, section_id: str) -> list[PaymentOption]:
    """A section's own options replace the tournament's. With none at all, entry is free."""
    options = tournament.payment_options
    own = [option for option in options if option.section_id == section_id]
    return own or [option for option in options if option.section_id is None]


def options_on_offer(tournament: Tournament, section_id: str, now: datetime) -> list[PaymentOption]:
    options = options_of(tournament, section_id)
    return [each for each in options if is_within(each.available_from, each.available_until, now)]


def fee_at_the_door(tournament: Tournament, section_id: str, now: datetime) -> PaymentOption | None:
    """One that is paid at the venue, or else the dearest: the cheaper ones are for some only."""
    options = options_on_offer(tournament, section_id, now) or options_of(tournament, section_id)
    return max(
        options,
        key=lambda each: (each.pay_at_venue and bool(each.price), each.price.minor),
        default=None,
    )


def is_within(opens: datetime | None, closes: datetime | None, now: datetime) -> bool:
    return (opens is None or opens <= now) and (closes is None or now < closes)


def is_by_card(option: PaymentOption) -> bool:
    return bool(option.price) and not option.pay_at_venue


def choose_option(
    tournament: Tournament, section_id: str, chosen_id: str | None, now: datetime, *, field: str
) -> PaymentOption | None:
    """The option that a player chose. Where there is only one, they need not say."""
    offered = options_on_offer(tournament, section_id, now)
    if not offered and options_of(tournament, section_id):
        message = f"No entry fee for {tournament.section_name(section_id)} is on offer just now."
        raise Conflict("no_price_on_offer", message, field=field)
    if chosen_id:
        if chosen := next((option for option in offered if option.id == chosen_id), None):
            return chosen
        message = "That entry fee is no longer on offer. Check the price and try again."
        raise Conflict("price_changed", message, field=field)
    if len(offered) > 1:
        raise Invalid.at(field, "required", "Choose an entry fee.")
    return offered[0] if offered else None
