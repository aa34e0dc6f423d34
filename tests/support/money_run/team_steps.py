"""Coaches, their invoices and their checks. Two entries fill a transaction, so lists are long."""

from chalicelib.core.decoding import decode
from chalicelib.registrations.commands import Paying
from chalicelib.registrations.store import get_order
from chalicelib.setup_changes.commands import WhichDates
from chalicelib.setup_changes.edit_details import edit_details
from chalicelib.team_orders import approve, change_list, commands, enter_list
from chalicelib.team_orders.pay_by_card import pay_by_card
from chalicelib.team_orders.read_invoice import list_invoices, team_token
from chalicelib.team_orders.record_check import record_check
from chalicelib.tournaments.commands import TournamentChanges
from tests.support.money_run.steps import NotNow, step


def _pupils(run, count):
    places = run.dice.choices(["Open", "Top"], k=count)
    return [
        {
            "name": f"Pupil Number{len(run.trail)}x{index}",
            "section_id": run.stage.event.sections[place],
            "payment_option_id": run.stage.fees[place][0]["id"],
        }
        for index, place in enumerate(places)
    ]


def _a_team(run, wanted=lambda invoice: invoice.players):
    invoice = run.pick(filter(wanted, list_invoices(run.calm, run.id)))
    return invoice, (invoice.team.id, team_token(run.calm, invoice.team.id))


@step(5)
def enter_a_list(run):
    if len(list_invoices(run.calm, run.id)) > 1:
        raise NotNow  # or families would find no seat
    about = {"email": "coach@example.com", "team": "Alder", "entries": _pupils(run, 3)}
    wanted = about | {"pay_by": run.dice.choice(["invoice", "invoice", "card"])}
    enter_list.place_team_order(run.guest, run.id, decode(commands.PlaceTeamOrder, wanted))


@step(4)
def change_a_list(run):
    invoice, link = _a_team(run)
    entry, [pupil] = run.pick(invoice.players), _pupils(run, 1)
    run.repriced.add(entry.id)
    run.dice.choice(
        [
            lambda: change_list.withdraw_player(run.guest, *link, entry.id),
            lambda: change_list.swap_player(
                run.guest, *link, entry.id, decode(commands.TeamPlayer, pupil)
            ),
            lambda: enter_list.add_to_team(
                run.guest, *link, decode(commands.AddToTeam, {"entries": [pupil]})
            ),
        ]
    )()


@step(0.5)
def require_approval(run):
    changes = decode(TournamentChanges, {"team_approval": True})
    edit_details(run.director, run.id, changes, WhichDates())


@step(4)
def answer_a_list(run):
    invoice, _ = _a_team(run, lambda each: each.unapproved)
    run.dice.choice([approve.approve, approve.decline])(run.director, invoice.team.id)


@step(4)
def pay_an_invoice_by_card(run):
    invoice, link = _a_team(run, lambda each: each.by_card)
    shown = invoice.by_card.decimal
    order = pay_by_card(run.guest, *link, decode(Paying, {"expected_total": shown}))
    run.seen[order.id].add(shown)
    run.links += [each.session_id for each in order.attempts[-1:] if each.url]


@step(3)
def record_a_check(run):
    invoice, _ = _a_team(run, lambda each: each.balance.owed)
    owed = invoice.balance.owed.decimal
    check = {
        "amount": run.dice.choice([owed, "10.01"]),
        "check_number": str(run.dice.randrange(1, 4)),
    }
    record_check(run.director, invoice.team.id, decode(commands.TeamPayment, check))


def check_at_rest(run):
    for invoice in list_invoices(run.calm, run.id):
        for order_id in {each.order_ids[0] for each in invoice.entries}:
            sent = [each for each in invoice.entries if each.order_ids[0] == order_id]
            left_out = [each for each in sent if each.status == "abandoned"]
            if get_order(run.table, order_id).status == "registered":
                assert not left_out, "half a list"
        numbers = [*filter(None, map(invoice.check_number_of, invoice.payments))]
        assert len(numbers) == len({*numbers}), "one check twice"
        for payment in invoice.payments:
            credited = {each.id for each in invoice.entries if payment.id in each.payment_ids}
            assert credited >= {each.id for each in invoice.entries if payment.shares.get(each.id)}
