"""What can happen next while entries come in, and how often."""

from chalicelib.core.decoding import decode
from chalicelib.jobs.sellers import settle_lapsed_holds
from chalicelib.promos.commands import PromoCodeChanges
from chalicelib.promos.manage import edit_code
from chalicelib.registrations import commands
from chalicelib.registrations.directing.edit_entry import register_entry
from chalicelib.registrations.directing.in_person import take_payment
from chalicelib.registrations.directing.withdraw import delete_entry, withdraw_entry
from chalicelib.registrations.orders.place_order import place_order
from chalicelib.registrations.orders.quote import quote
from chalicelib.registrations.self_service import buy_more, my_order
from chalicelib.registrations.store import get_order, list_holds
from chalicelib.registrations.tokens import entry_token, order_token
from chalicelib.registrations.views import OrderView
from chalicelib.tournaments.commands import PaymentOptionChanges
from chalicelib.tournaments.fees.payment_options import edit_option
from chalicelib.treasury.cancellation import cancel_tournament
from chalicelib.treasury.commands import CancelTournament, NewRefund
from chalicelib.treasury.refunds import payments_of, refund_entry
from chalicelib.treasury.sync_with_stripe import reread_recent
from infra.sandbox.stripe_stand_in import reversals

FAMILIES = ["Ash", "Birch", "Cedar", "Elm", "Fir", "Oak"]
CHILDREN = ["Ada", "Ben", "Cy"]
PRICES = ["0.00", "0.55", "12.25", "25.00", "40.00", "299.98"]
DISCOUNTS = [{"percent_off": each} for each in ("10", "33.33", "100")] + [{"amount_off": "12.00"}]

STEPS = {}


class NotNow(Exception):
    """The step has nothing to act on, so another is drawn."""


def step(weight):
    def register(function):
        STEPS[function] = weight
        return function

    return register


def _fill_in_a_form(run):
    dice, family = run.dice, run.dice.choice(FAMILIES)
    children = dice.sample(CHILDREN, dice.choice([1, 1, 2, 3]))
    lunch, gift = {run.stage.lunch: {"quantity": 1}}, {run.stage.gift: {"amount": "3.00"}}
    choices = [
        {
            "name": f"{child} {family}",
            "rating": dice.choice([None, 800]),
            "section_id": run.stage.event.sections[section],
            "payment_option_id": dice.choice([None, *(e["id"] for e in run.stage.fees[section])]),
            "add_ons": dice.choice([{}, {}, lunch, lunch | gift, gift]),
            "membership_plan_id": dice.choice([None] * 10 + [p["id"] for p in run.stage.plans]),
        }
        for child, section in zip(children, dice.choices(["Open", "Top"], k=3), strict=False)
    ]
    email = f"{family.lower()}@example.com"
    asked = {"entries": choices, "promo_code": dice.choice(["club", None, None])}
    shown = quote(run.guest, run.id, decode(commands.AskPrice, asked), email)
    more = {"email": email, "expected_total": shown.total}
    form = decode(commands.PlaceOrder, asked | more | {"waitlist": dice.random() < 0.2})
    run.forms.append((form, f"key-{len(run.forms)}"))
    return run.forms[-1]


def go_on(run, order, total):
    run.seen[order.id].add(str(total))
    if url := OrderView.of(run.calm, order).checkout_url:
        run.links.append(url.rpartition("/")[2])


def _press_pay(run, form, key):
    order = place_order(run.guest, run.id, form, key)
    # With some of its players waitlisted, the order's page shows what the others cost.
    go_on(run, order, order.total.decimal if order.waiting_ids else form.expected_total)


@step(14)
def enter(run):
    _press_pay(run, *_fill_in_a_form(run))


@step(2)
def leave_a_form_open(run):
    _fill_in_a_form(run)


@step(5)
def press_pay_again(run):
    form, key = run.pick(run.forms)
    _press_pay(run, form, run.dice.choice([key, f"another-tab-{len(run.trail)}"]))


def _a_hold(run):
    order_id = run.pick(list_holds(run.table, run.id)).order_id
    return order_id, order_token(run.calm, order_id)


@step(7)
def pay_from_the_orders_page(run):
    order_id, token = _a_hold(run)
    total = get_order(run.table, order_id).total.decimal
    run.seen[order_id].add(total)
    paying = decode(commands.Paying, {"expected_total": total})
    go_on(run, my_order.resume_payment(run.guest, order_id, token, paying), total)


@step(3)
def come_back_after_a_decline(run):
    """A decline leaves the session open, so all that the site sees is the payer's return."""
    my_order.show_order(run.guest, *_a_hold(run))


@step(1)
def give_up(run):
    my_order.cancel_order(run.guest, *_a_hold(run))


@step(2)
def pay_what_is_owed(run):
    entry = run.pick(each for each in run.entries() if each.registered_at and run.owed(each))
    owed = run.owed(entry).decimal
    paying = decode(commands.Paying, {"expected_total": owed})
    token = entry_token(run.calm, entry.id)
    order = buy_more.pay_what_is_owed(run.guest, run.id, entry.id, token, paying)
    go_on(run, order, owed)


@step(12)
def pay(run):
    run.stripe.pay(run.pick(s for s in run.links if run.stripe.session(s)["status"] == "open"))


@step(1.5)
def pay_a_session_that_had_expired(run):
    sessions = map(run.stripe.session, run.links)
    session = run.pick(each for each in sessions if each["status"] == "expired")
    run.never_lost.add(session["id"])
    run.stripe.save(session, status="open", expires_at=2**40)
    run.stripe.pay(session["id"])


@step(10)
def deliver_a_webhook(run):
    run.deliver(run.pick(run.undelivered()))


@step(2)
def repeat_a_webhook(run):
    run.deliver(run.pick(run.stripe.all("event")))


@step(3)
def lose_a_webhook(run):
    events = (e for e in run.undelivered() if e["data"]["object"]["id"] not in run.never_lost)
    run.stripe.save(run.pick(events), delivered=True)


@step(14)
def run_jobs(run):
    waiting = run.waiting_jobs()
    for message in run.dice.sample(waiting, min(len(waiting), 3)):
        run.work(message, acknowledge=run.dice.random() < 0.85)


@step(5)
def let_time_pass(run):
    run.world.wait(seconds=run.dice.choice([60, 600, 1799, 1801, 2400]))


@step(3)
def run_the_holds_function(run):
    settle_lapsed_holds(run.guest)


@step(0.5)
def run_the_daily_function(run):
    reread_recent(run.guest)


@step(3)
def edit_a_price(run):
    option = run.stage.fees[run.dice.choice(["Open", "Top"])][0]
    changes = decode(PaymentOptionChanges, {"amount": run.dice.choice(PRICES)})
    edit_option(run.director, run.id, option["id"], changes)


@step(2)
def edit_the_code(run):
    changes = decode(PromoCodeChanges, run.dice.choice(DISCOUNTS))
    edit_code(run.director, run.id, run.stage.code["id"], changes)


@step(4)
def remove_a_player(run):
    entry = run.pick(each for each in run.entries() if each.is_active)
    run.dice.choice([withdraw_entry, withdraw_entry, delete_entry])(run.director, run.id, entry.id)


@step(1)
def admit_a_player(run):
    entry = run.pick(each for each in run.entries() if each.is_unconfirmed)
    register_entry(run.director, run.id, entry.id, commands.Overrides(exceed_capacity=True))


@step(1.5)
def take_cash(run):
    entry = run.pick(each for each in run.entries() if run.owed(each))
    cash = decode(
        commands.TakePayment, {"amount": run.owed(entry).decimal, "version": entry.version}
    )
    take_payment(run.director, run.id, entry.id, cash)


@step(5)
def refund(run):
    entry = run.pick(each for each in run.entries() if each.payment_ids)
    payment = run.pick(payments_of(run.calm, entry))
    form = {"payment_id": payment.id, "refunds_seen": len(payment.refunds)}
    command = decode(NewRefund, form | {"amount": run.dice.choice([None, "0.33", "5.00"])})
    run.refund_forms.append((entry.id, command))
    refund_entry(run.director, run.id, entry.id, command)


@step(2)
def press_refund_again(run):
    refund_entry(run.director, run.id, *run.pick(run.refund_forms))


def _perhaps_unheard(run):
    run.stripe.save(run.stripe.all("event")[-1], delivered=run.dice.random() < 0.5)


@step(2)
def refund_in_stripe(run):
    wanted = {"payment_intent": run.pick(run.stripe.all("payment_intent"))["id"]}
    reversals.refund(run.stripe, wanted | run.dice.choice([{}, {"amount": 101}]))
    _perhaps_unheard(run)


@step(0.7)
def have_a_refund_fail(run):
    reversals.fail_refund(run.stripe, run.pick(run.stripe.all("refund"))["id"])


@step(0.7)
def dispute(run):
    reversals.dispute(run.stripe, run.pick(run.stripe.all("payment_intent"))["id"])
    _perhaps_unheard(run)


@step(0.7)
def close_a_dispute(run):
    disputed = run.pick(d for d in run.stripe.all("dispute") if d["status"] == "needs_response")
    reversals.close_dispute(run.stripe, disputed["id"], run.dice.choice(["won", "lost"]))


@step(1.5)
def cancel(run):
    if len(run.trail) < 100:
        raise NotNow  # the rest of the run would be idle
    cancel_tournament(run.director, run.id, CancelTournament(name="Spring Open"))
