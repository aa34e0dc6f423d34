"""What must hold, judged by what Stripe and the payers saw and not by the site's own sums."""

from collections import Counter
from decimal import Decimal

from chalicelib.members.seller import DUES
from chalicelib.promos.store import get_code
from chalicelib.registrations.store import entries_of, get_order
from chalicelib.team_orders.store import list_team_orders
from chalicelib.tournaments.fees.store import read_stock
from chalicelib.tournaments.store import get_tournament, get_with_seats
from chalicelib.treasury.ledger import split
from chalicelib.treasury.reports import show_accounts
from infra.sandbox.stripe_stand_in import fees, reversals
from tests.support.money_run.dues_steps import every_payment, of_dues


def always(run):
    entries = run.entries()
    _seats_are_counted_and_within_capacity(run, entries)
    _uses_are_counted_and_within_the_limit(run, entries)
    _lunches_are_counted_and_within_the_limit(run, entries)
    _nobody_pays_twice_or_unseen(run, entries)


def _is_seated(entry):
    is_offered = entry.status == "waitlisted" and entry.held_by
    return entry.status in ("registered", "pending_payment", "no_show") or is_offered


def _seats_are_counted_and_within_capacity(run, entries):
    for section_id, seats in get_with_seats(run.table, run.id)[1].items():
        seated = [each for each in entries if section_id in each.section_ids and _is_seated(each)]
        assert seats.taken == len(seated), "seats have drifted"
        # A re-entry holds a seat beside the first entry, until it takes that one's place.
        first_ids = {each.re_entry_of for each in seated}
        seated = [each for each in seated if each.id not in first_ids]
        assert sum(not each.over_capacity for each in seated) <= seats.capacity, "over capacity"
        assert len({str(each.player.name) for each in seated}) == len(seated), "seated twice"


def _uses_are_counted_and_within_the_limit(run, entries):
    def has_a_use(entry):
        has_left = entry.status == "withdrawn" and not entry.registered_at
        return entry.promo and entry.status.is_listed and not has_left

    code = get_code(run.table, run.id, run.stage.code["id"])
    assert code.uses == sum(map(bool, map(has_a_use, entries))), "uses have drifted"
    assert code.uses <= code.limit, "over the code's limit"


def _lunches_are_counted_and_within_the_limit(run, entries):
    lunch = run.stage.lunch
    taken = sum(each.id == lunch for e in entries if e.holds_add_ons for each in e.add_ons)
    assert read_stock(run.table, run.tournament)[lunch] == 2 - taken, "lunches have drifted"
    assert taken <= 2, "over the limit of lunches"


def _nobody_pays_twice_or_unseen(run, entries):
    for session in _paid_sessions(run):
        charged = str(Decimal(session["amount_total"]).scaleb(-2))
        assert charged in run.seen[session["client_reference_id"]], "charged a figure unseen"
    for entry in entries:
        if (
            entry.payment_ids
            and entry.payment_ids[-1].startswith("cs_")
            and entry.id not in run.repriced
        ):
            listed = sum((each.price for each in entry.add_ons), entry.price)
            assert entry.amount_paid + entry.discount == listed, "not the list price"


def _paid_sessions(run):
    return [each for each in run.stripe.all("checkout.session") if each["payment_intent"]]


def no_old_price_is_payable(run):
    tournament = get_tournament(run.table, run.id)
    for session in map(run.stripe.session, run.links):
        if session["status"] == "open":
            order_id = session["client_reference_id"]
            dues = DUES.find(run.calm, order_id)
            order = dues or get_order(run.table, order_id)
            assert order.is_held, "a session outlived its hold"
            assert session["amount_total"] == order.total.minor
            for entry in (
                entries_of(run.table, order) if not dues and order.is_for_new_entries else []
            ):
                assert entry.price == tournament.payment_option(entry.payment_option_id).price


def at_rest(run):
    entries, payments = run.entries(), every_payment(run)
    assert not [each for each in entries if each.held_by or each.status == "pending_payment"]
    _refunds_are_stripes(run, entries, payments)
    _each_charge_ends_in_a_seat_or_a_refund(run, entries, payments)
    _the_refund_rule_leaves_the_club_its_fee(run, entries, payments)
    _the_accounts_are_stripes(run)
    active = {each.id for each in entries if each.is_active}
    assert not [e for e in entries if {e.id, e.re_entry_of} <= active], "plays twice"
    _each_confirmation_is_queued_once(run, entries)


def _each_charge_ends_in_a_seat_or_a_refund(run, entries, payments):
    cards = {each.id: each for each in payments if not each.in_person}
    charged = {each["id"]: each["amount_total"] for each in _paid_sessions(run)}
    assert {each.id: each.amount.minor for each in cards.values()} == charged
    is_cancelled = get_tournament(run.table, run.id).cancelled
    for payment in cards.values():
        seated = [each for each in entries if payment.id in each.payment_ids and each.registered_at]
        for_seats = payment.amount.minor - of_dues(payment, payment.shares)
        assert sum(payment.shares[each.id].minor for each in seated) in (0, for_seats)
        if not for_seats:
            continue
        run.tally["charge that bought a seat" if seated else "charge with no seat"] += 1
        if is_cancelled or not seated:
            left = reversals.left_of(run.stripe, run.stripe.find(payment.payment_intent))
            left -= of_dues(payment, payment.left)
            has_failed = any(not refund.stands for refund in payment.refunds)
            assert not left or has_failed or payment.disputes, "neither a seat nor a refund"
    placed = [each for each in payments if each.placement == "placed"]
    credited = sum(each.amount.minor - of_dues(each, each.shares) for each in placed)
    assert sum(each.amount_paid.minor for each in entries) == credited


def _refunds_are_stripes(run, entries, payments):
    ours = [r for each in payments if not each.in_person for r in each.refunds if r.stands]
    theirs = [each for each in run.stripe.all("refund") if each["status"] != "failed"]
    assert Counter((each.stripe_refund, each.amount.minor) for each in ours) == Counter(
        (each["id"], each["amount"]) for each in theirs
    ), "out of step with Stripe"
    for payment in payments:
        forms = run.refund_forms + run.dues_refund_forms
        asked = {c.refunds_seen for _, c in forms if c.payment_id == payment.id}
        made = {n for n, each in enumerate(payment.refunds) if each.origin == "director"}
        assert made <= asked, "one form made two refunds"
    placed = [each for each in payments if each.placement == "placed"]
    refunded = sum(each.amount_refunded.minor for each in entries if each.amount_refunded)
    refunded += sum(of_dues(each, r.shares) for each in placed for r in each.refunds if r.stands)
    assert refunded == sum(each.refunded.minor for each in placed)
    disputed = {d["payment_intent"] for d in run.stripe.all("dispute") if d["status"] != "won"}
    disputed_ids = {each.id for each in placed if each.payment_intent in disputed}
    for entry in entries:
        is_disputed = bool(disputed_ids & set(entry.payment_ids))
        assert entry.disputed == is_disputed, "out of step with Stripe"


def _the_refund_rule_leaves_the_club_its_fee(run, entries, payments):
    refunds = [r for each in payments for r in each.refunds if r.origin == "withdrawal"]
    for entry in entries:
        if back := sum(r.shares[entry.id].minor for r in refunds if entry.id in r.shares):
            run.tally["refund by the rule"] += 1
            stays = (
                0 if entry.id in run.repriced else min(500, (entry.price - entry.discount).minor)
            )
            assert back <= entry.amount_paid.minor - stays, "refunded beyond the rule"


def _the_accounts_are_stripes(run):
    refunds, balance = run.stripe.all("refund"), 0
    fee_returned = {each["payment_intent"] for each in refunds if "refund_application_fee" in each}
    for session in _paid_sessions(run):
        fee = int(session["payment_intent_data"].get("application_fee_amount", 0))
        balance += session["amount_total"] - fee * (session["payment_intent"] not in fee_returned)
    balance -= sum(each["amount"] for each in refunds if each["status"] != "failed")
    balance -= sum(each["amount"] for each in run.stripe.all("dispute") if each["status"] == "lost")
    dues = (split(each).dues for each in every_payment(run))
    total = sum(dues, show_accounts(run.calm, run.id).total)
    assert total.net_card == balance
    on_cards = sum(fees.card_fee(each["amount_total"]) for each in _paid_sessions(run))
    assert total.stripe_fees == on_cards + fees.DISPUTE_FEE * len(run.stripe.all("dispute"))


def _each_confirmation_is_queued_once(run, entries):
    letters, is_cancelled = run.letters(), run.tournament.cancelled
    called_off = {each.to for each in letters if each.subject.startswith("Canceled")}
    confirmations = [each for each in letters if each.subject.startswith("Registered")]
    on_lists = {each for team in list_team_orders(run.table, run.id) for each in team.entry_ids}
    for entry in (each for each in entries if each.id not in on_lists):
        naming = sum(any(entry.id in link.url for link in each.links) for each in confirmations)
        if is_cancelled:
            assert naming <= bool(entry.registered_at), "not confirmed once"
            assert entry.email in called_off or not entry.is_active, "never told"
        else:
            assert naming == bool(entry.registered_at), "not confirmed once"
