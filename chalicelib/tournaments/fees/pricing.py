"""Which payment options a player is offered."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime

from chalicelib.core.errors import Conflict, Invalid
from chalicelib.core.models import find
from chalicelib.tournaments.fees.claims import Applicant, is_theirs, why_not_theirs
from chalicelib.tournaments.models import PaymentOption, Section, Tournament


def options_of(tournament: Tournament, section_id: str) -> list[PaymentOption]:
    """A section with an ordinary fee of its own has none of the tournament's."""
    options = tournament.payment_options
    own = [option for option in options if option.section_id == section_id]
    return own if ordinary(own) else [o for o in options if o.section_id in (None, section_id)]


def ordinary(options: Iterable[PaymentOption]) -> list[PaymentOption]:
    return [option for option in options if not option.only_for]


def public_options(tournament: Tournament, section_id: str) -> list[PaymentOption]:
    """Those for the entry form. With none at all, entry is free."""
    return [option for option in options_of(tournament, section_id) if option.is_public]


def options_on_offer(tournament: Tournament, section_id: str, now: datetime) -> list[PaymentOption]:
    options = public_options(tournament, section_id)
    return [each for each in options if is_within(each.available_from, each.available_until, now)]


def fee_at_the_door(tournament: Tournament, section_id: str, now: datetime) -> PaymentOption | None:
    """Of the ordinary fees, one that is paid at the venue, or else the dearest."""
    on_offer = ordinary(options_on_offer(tournament, section_id, now))
    return max(
        on_offer or ordinary(options_of(tournament, section_id)),
        key=lambda each: (each.pay_at_venue and bool(each.price), each.price.minor),
        default=None,
    )


def re_entry_fees(
    tournament: Tournament, section: Section, applicant: Applicant, now: datetime
) -> list[PaymentOption]:
    """The lowest first. One for every section holds even where a section has its own fees."""
    applicant = replace(applicant, is_re_entering=True)
    fees = [e for e in tournament.payment_options if e.only_for and e.only_for.re_entries]
    own = [each for each in fees if each.section_id == section.id]
    theirs = (
        each
        for each in own or [each for each in fees if not each.section_id]
        if is_within(each.available_from, each.available_until, now)
        and is_theirs(tournament, section, each, applicant)
    )
    return sorted(theirs, key=lambda each: each.price.minor)


def is_within(opens: datetime | None, closes: datetime | None, now: datetime) -> bool:
    return (opens is None or opens <= now) and (closes is None or now < closes)


def is_by_card(option: PaymentOption) -> bool:
    return bool(option.price) and not option.pay_at_venue


def choose_option(
    tournament: Tournament,
    section_id: str,
    chosen_id: str | None,
    now: datetime,
    *,
    field: str,
    applicant: Applicant | None = None,
) -> PaymentOption | None:
    """The option that a player chose. They need not say where there is only one, or where some
    are only for some players: then it is the lowest that is theirs."""
    offered = options_on_offer(tournament, section_id, now)
    if not offered and public_options(tournament, section_id):
        message = f"No entry fee for {tournament.section_name(section_id)} is on offer just now."
        raise Conflict("no_price_on_offer", message, field=field)
    section = tournament.section(section_id)
    if chosen_id:
        chosen = find(options_of(tournament, section_id), chosen_id)
        if not chosen or not is_within(chosen.available_from, chosen.available_until, now):
            message = "That entry fee is no longer on offer. Check the price and try again."
            raise Conflict("price_changed", message, field=field)
        if chosen.only_for and is_theirs(tournament, section, chosen, applicant) is False:
            message = why_not_theirs(chosen, chosen.only_for, applicant)
            raise Invalid.at(field, "fee_not_theirs", message)
        return chosen
    if not offered:
        return None
    if len(offered) > 1 and offered == ordinary(offered):
        raise Invalid.at(field, "required", "Choose an entry fee.")
    verdicts = [(each, is_theirs(tournament, section, each, applicant)) for each in offered]
    surely = [each for each, verdict in verdicts if verdict]
    if theirs := surely or [each for each, verdict in verdicts if verdict is None]:
        return min(theirs, key=lambda each: (each.price.minor, each.only_for is not None))
    whom = "; or ".join(each.only_for.who for each in offered if each.only_for)
    raise Invalid.at(field, "fee_not_theirs", f"The fees on offer are only for {whom}.")
