"""Dues. Their sessions, webhooks, refunds and disputes meet the same steps as an entry's."""

from collections import Counter
from decimal import Decimal

from chalicelib.clubs.manage import show_club
from chalicelib.core.decoding import decode
from chalicelib.members import store
from chalicelib.members.commands import JoinClub, RecordDues
from chalicelib.members.join import join_club
from chalicelib.members.models import Dues
from chalicelib.members.record_dues import record_dues
from chalicelib.members.standing import club_members
from chalicelib.members.views import MembershipOrderView
from chalicelib.payments.store import list_club_payments, list_payments, payment_at
from chalicelib.treasury.commands import NewRefund
from chalicelib.treasury.dues_refunds import refund_dues
from chalicelib.year_end.report import WhichYear, year_report
from tests.support.money_run.steps import CHILDREN, FAMILIES, step


def _household(run, most):
    family = run.dice.choice(FAMILIES)
    names = [{"name": f"{child} {family}"} for child in run.dice.sample(CHILDREN, most)]
    return {"email": f"{family.lower()}@example.com", "players": names}


@step(4)
def join_on_the_clubs_page(run):
    people, plan = run.dice.choice([1, 2]), run.dice.choice(run.stage.plans)
    total = str(Decimal(plan["amount"]) * (people if plan["covers"] == 1 else 1))
    wanted = _household(run, people) | {"plan_id": plan["id"], "expected_total": total}
    key = f"dues-{len(run.trail)}"
    for _ in range(run.dice.choice([1, 2])):
        order = join_club(run.guest, run.stage.club_id, decode(JoinClub, wanted), key)
        run.seen[order.id].add(total)
        if url := MembershipOrderView.of(run.calm, order).checkout_url:
            run.links.append(url.rpartition("/")[2])


@step(1)
def take_dues_in_cash(run):
    wanted = _household(run, 1) | {"plan_id": run.stage.plans[0]["id"]}
    record_dues(run.director, run.stage.club_id, decode(RecordDues, wanted))


@step(3)
def give_dues_back(run):
    dues = run.pick(_all_dues(run))
    payment = payment_at(run.table, dues.payment)
    form = {"payment_id": payment.id, "refunds_seen": len(payment.refunds)}
    command = decode(NewRefund, form | {"amount": run.dice.choice([None, None, "5.00"])})
    run.dues_refund_forms.append((dues.id, command))
    for _ in range(run.dice.choice([1, 2])):
        refund_dues(run.director, run.stage.club_id, dues.id, command)


def _all_dues(run):
    return list(run.table.query(f"DUES-OF#{run.stage.club_id}", Dues))


def every_payment(run):
    return list_payments(run.table, run.id) + list_club_payments(run.table, run.stage.club_id)


def of_dues(payment, shares):
    """In cents. Money that bought nothing bought no dues."""
    parts = (share.minor for key, share in shares.items() if key.startswith("dues-"))
    return sum(parts) if payment.placement == "placed" else 0


def check_at_rest(run):
    assert not list(store.due_order_ids(run.table, run.calm.now())), "an order never ends"
    _each_member_has_a_year_for_each_payment_that_stands(run)
    _the_years_reports_have_every_payment(run)


def _each_member_has_a_year_for_each_payment_that_stands(run):
    lost = {d["payment_intent"] for d in run.stripe.all("dispute") if d["status"] == "lost"}
    granted, years = {each.id: each for each in _all_dues(run)}, Counter()
    for payment in (each for each in every_payment(run) if each.placement == "placed"):
        for dues_id in (key for key in payment.shares if key.startswith("dues-")):
            people = granted.pop(dues_id).people
            stands = dues_id in payment.left and payment.payment_intent not in lost
            years.update(person.player_id for person in people if stands)
            run.tally["dues that stand" if stands else "dues that went back"] += 1
            run.tally.update(["dues with an entry"] if payment.tournament_id else [])
    assert not granted, "dues that nobody paid"
    members = club_members(run.calm, show_club(run.calm, run.stage.club_id))
    left = {each.player.id: round((each.expires_on - each.today).days / 365) for each in members}
    assert left == dict(years), "a membership is not what was paid for"
    assert len({str(each.player.name) for each in members}) == len(members), "a member twice"


def _the_years_reports_have_every_payment(run):
    payments, now = every_payment(run), run.calm.now()
    years = (WhichYear(year=year) for year in (now.year - 1, now.year))
    totals = [t for year in years for t in year_report(run.calm, run.stage.club_id, year).totals]
    assert [
        sum(Decimal(getattr(t, name)) * 100 for t in totals)
        for name in ("card", "refunds", "prizes")
    ] == [
        sum(each["amount"] for each in run.stripe.all("payment_intent")),
        sum(each.refunded.minor for each in payments),
        sum(each.paid.minor for each in run.winnings()),
    ], "the year's report disagrees"
