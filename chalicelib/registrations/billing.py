"""What an entry costs, and the lines and orders that charge for it. No I/O."""

from decimal import Decimal

from chalicelib.core.errors import Conflict
from chalicelib.core.models import find
from chalicelib.core.money import Money
from chalicelib.core.words import say_rounds
from chalicelib.promos.models import PromoCode
from chalicelib.registrations.add_ons import as_priced_today
from chalicelib.registrations.models import (
    Amendment,
    AppliedCode,
    Entry,
    Line,
    LineKind,
    SiblingDiscount,
)
from chalicelib.tournaments.models import PaymentOption, Tournament


class PriceChanged(Conflict):
    def __init__(self, seen: Money, total: Money) -> None:
        message = f"The total has changed from {seen} to {total}. Nothing has been charged."
        super().__init__("price_changed", message)


def check_was_seen(expected: Decimal | None, *totals: Money) -> None:
    if expected is not None:
        seen = Money.typed(expected, totals[0].currency, field="expected_total")
        if seen not in totals:
            raise PriceChanged(seen, totals[0])


def priced(entry: Entry, option: PaymentOption | None, promo: PromoCode | None = None) -> Entry:
    """The entry at this option's price, less any sibling discount, and then less this code's."""
    if not option:
        return entry
    price = option.price * entry.units
    sibling = entry.sibling and _sibling_discount_on(price, entry.sibling)
    left, applied = price - sibling.off if sibling else price, None
    if promo and (discount := promo.discount_on(left)):
        applied = AppliedCode(id=promo.id, code=promo.code, discount=_rounded_up(discount, left))
    return entry.but(price=price, promo=applied, sibling=sibling, **terms_of(option))


def _sibling_discount_on(price: Money, sibling: SiblingDiscount) -> SiblingDiscount:
    return sibling.but(off=_rounded_up(sibling.terms.off(price), price))


def _rounded_up(discount: Money, price: Money) -> Money:
    """What is left is waived if no card could be charged it."""
    return price - _chargeable(price - discount)


def with_price(entry: Entry, price: Money | None, promo: PromoCode | None) -> Entry:
    """Until something has been paid, the entry's discounts fall with its price."""
    applied, sibling, now = entry.promo, entry.sibling, price or entry.nothing
    if not entry.amount_paid and now < (entry.price or entry.nothing):
        if sibling:
            sibling = sibling.but(off=min(sibling.off, sibling.terms.off(now)))
            now -= sibling.off
        if applied:
            most = promo.discount_on(now) if promo else now
            applied = applied.but(discount=min(applied.discount, most))
    entry = _less_what_was_overpaid_and_returned(entry)
    return entry.but(price=price, promo=applied, sibling=sibling)


def _less_what_was_overpaid_and_returned(entry: Entry) -> Entry:
    """Such a refund forgave nothing, so a price that rises again asks for it again."""
    forgiven = max(entry.forgiven - entry.overpaid, entry.nothing)
    return entry.but(repayable=(entry.returned - forgiven) or None)


def priced_afresh(entry: Entry) -> Entry:
    """For another fee, which is set against what the club has kept and nothing else."""
    return entry.but(waived=None, repayable=entry.returned or None)


def without_fee(entry: Entry) -> Entry:
    return entry.but(
        payment_option_id=None, payment_type=None, pay_at_venue=False, prize_deduction=None
    )


def amendment_priced(amendment: Amendment, option: PaymentOption | None) -> Amendment:
    if not option:
        return amendment
    price = _chargeable(option.price * amendment.units - amendment.credit)
    return amendment.but(price=price, **terms_of(option))


def terms_of(option: PaymentOption) -> dict[str, object]:
    return {
        "payment_option_id": option.id,
        "payment_type": option.description,
        "pay_at_venue": option.pay_at_venue,
        "prize_deduction": option.prize_deduction,
    }


def _chargeable(amount: Money) -> Money:
    return amount * 0 if amount < Money.card_minimum(amount.currency) else amount


def at_todays_price(tournament: Tournament, entry: Entry, promo: PromoCode | None) -> Entry:
    """Reprices what is still being bought. An option that has been removed keeps its last price."""
    option = find(tournament.payment_options, (entry.amendment or entry).payment_option_id)
    if entry.amendment:
        return entry.but(amendment=amendment_priced(entry.amendment, option))
    if not entry.is_unconfirmed:
        return entry
    entry = entry.but(add_ons=[as_priced_today(tournament, each) for each in entry.add_ons])
    return priced(entry, option, promo if entry.promo else None)


def line_for(tournament: Tournament, entry: Entry) -> Line:
    """What a card is charged now: for the entry, for its amendment, or else for what it owes."""
    bought = entry.amendment or entry
    rounds = [each for each in bought.rounds if bought is entry or each not in entry.rounds]
    if not entry.amendment:
        kind = LineKind.ENTRY if entry.is_unconfirmed else LineKind.BALANCE
        price = entry.unpaid
    else:
        kind, price = LineKind.ROUNDS if rounds else LineKind.SECTION, entry.amendment.price
    is_top_up = kind in (LineKind.SECTION, LineKind.BALANCE) and bool(entry.amount_paid)
    place = tournament.section_name(bought.section_id)
    if kind is LineKind.SECTION:
        place = f"move to {place}"
    elif rounds:
        place += f", {say_rounds(rounds)}"
    add_ons = "".join(f" + {each}" for each in entry.add_ons if kind is LineKind.ENTRY)
    is_for_a_fee = entry.amendment or entry.net_fee  # add-ons alone bear no platform fee
    return Line(
        entry_id=entry.id,
        kind=kind,
        section_id=bought.section_id,
        description=f"{tournament.name}, {place}: {entry.player.name}{add_ons}",
        price=entry.nothing if bought.pay_at_venue and kind is not LineKind.BALANCE else price,
        fee_units=0 if is_top_up or not is_for_a_fee else len(rounds) or 1,
    )
