"""Add-ons, the refund rule, re-entries and changes to many rows."""

from chalicelib.bulk.commands import ChangeInBulk
from chalicelib.bulk.start import start_change
from chalicelib.core.decoding import decode
from chalicelib.registrations.commands import BuyReEntry
from chalicelib.registrations.self_service.buy_re_entry import buy_re_entry
from chalicelib.registrations.self_service.my_entry import withdraw_myself
from chalicelib.registrations.tokens import entry_token
from chalicelib.tournaments.fees.commands import AddOnChanges
from chalicelib.tournaments.fees.edit_add_ons import edit_add_on
from chalicelib.treasury.owed_back import give_up_add_on
from tests.support.money_run.steps import go_on, step


@step(1)
def edit_the_price_of_lunch(run):
    changes = decode(AddOnChanges, {"amount": run.dice.choice(["0", "8.00", "9.75"])})
    edit_add_on(run.director, run.id, run.stage.lunch, changes)


@step(2)
def refund_an_add_on(run):
    entry = run.pick(each for each in run.entries() if each.add_ons and each.registered_at)
    run.repriced.add(entry.id)
    for _ in range(run.dice.choice([1, 2])):
        give_up_add_on(run.director, run.id, entry.id, entry.add_ons[0].id)


@step(3)
def withdraw_after_paying(run):
    entry = run.pick(each for each in run.entries() if each.is_active and each.amount_paid)
    withdraw_myself(run.guest, run.id, entry.id, entry_token(run.calm, entry.id))


@step(4)
def re_enter(run):
    entry = run.pick(each for each in run.entries() if each.has_played)
    wanted = decode(BuyReEntry, {"expected_total": "15.00"})
    order = buy_re_entry(run.guest, run.id, entry.id, entry_token(run.calm, entry.id), wanted)
    go_on(run, order, "15.00")


@step(2)
def change_many_rows(run):
    listed = [each.id for each in run.entries() if each.is_active]
    ticked = [run.pick(listed) for _ in range(3)]
    action = run.dice.choice(["set_fee", "record_payment", "record_payment", "withdraw"])
    if action == "set_fee":
        run.repriced.update(ticked)
    wanted = decode(ChangeInBulk, {"action": action, "entry_ids": ticked, "fee": "usual"})
    for _ in range(run.dice.choice([1, 2])):
        start_change(run.director, run.id, wanted)
