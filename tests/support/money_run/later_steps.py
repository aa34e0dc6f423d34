"""The rest of a tournament's life: corrections, moves, results, completing and prizes."""

from chalicelib.core.decoding import decode
from chalicelib.prizes.commands import RecordPayout
from chalicelib.prizes.payouts.record_payouts import record_payout, undo_line
from chalicelib.registrations import commands
from chalicelib.registrations.directing.add_player import add_player
from chalicelib.registrations.directing.edit_entry import edit_entry, mark_no_show
from chalicelib.registrations.self_service.change_my_entry import change_my_entry
from chalicelib.registrations.self_service.move_price import move_to
from chalicelib.registrations.self_service.my_entry import show_my_entry
from chalicelib.registrations.tokens import entry_token
from chalicelib.rounds.by_hand import record_places
from chalicelib.rounds.commands import FinalPlaces
from chalicelib.setup_changes.commands import WhichDates
from chalicelib.setup_changes.edit_details import edit_details
from chalicelib.standings.commands import Reopening
from chalicelib.standings.complete import complete, reopen
from chalicelib.tournaments.commands import TournamentChanges
from chalicelib.treasury.refunds import payments_of, strike_out
from tests.support.money_run.steps import NotNow, go_on, step

PLAY_BEGINS = 50  # steps into a run


def _registered(run):
    return [each for each in run.entries() if each.status == "registered"]


def _a_place(run):
    name = run.dice.choice(["Open", "Top"])
    return run.stage.event.sections[name], run.dice.choice(run.stage.fees[name])["id"]


@step(1)
def move_the_date(run):
    day = run.dice.choice(["2126-12-04", "2127-01-01", "2127-02-12"])
    changes = decode(TournamentChanges, {"starts_on": day})
    edit_details(run.director, run.id, changes, WhichDates())


@step(2)
def add_a_walk_in(run):
    walk_in = {"name": f"Walt Number{len(run.trail)}", "section_id": _a_place(run)[0]}
    more = {"email": "desk@example.com", "usual_fee": True, "exceed_capacity": True}
    add_player(run.director, run.id, decode(commands.AddPlayer, walk_in | more))


@step(3)
def edit_an_entry(run):
    entry, (section_id, fee_id) = run.pick(_registered(run)), _a_place(run)
    changes = run.dice.choice(
        [{"name": f"Renamed Number{len(run.trail)}"}, {"section_id": section_id}]
        + [{"payment_option_id": each} for each in (fee_id, None)]
    )
    run.repriced.add(entry.id)
    edit_entry(run.director, run.id, entry.id, decode(commands.EntryChanges, changes))


@step(4)
def move_to_another_section(run):
    section_id, fee_id = _a_place(run)
    entry = run.pick(each for each in _registered(run) if each.section_id != section_id)
    token = entry_token(run.calm, entry.id)
    move = move_to(show_my_entry(run.calm, run.id, entry.id, token), section_id, fee_id)
    shown = (entry.nothing if move.pay_at_venue else move.price).decimal
    wanted = {"section_id": section_id, "payment_option_id": fee_id, "expected_total": shown}
    run.repriced.add(entry.id)
    changes = decode(commands.MyChanges, wanted)
    if order := change_my_entry(run.guest, run.id, entry.id, token, changes):
        go_on(run, order, shown)


@step(0.5)
def strike_out_cash(run):
    paid = ((entry, each) for entry in run.entries() for each in payments_of(run.calm, entry))
    entry, payment = run.pick(pair for pair in paid if pair[1].in_person)
    run.repriced.update(payment.shares)
    strike_out(run.director, run.id, entry.id, payment.id)


@step(0.5)
def mark_a_no_show(run):
    mark_no_show(run.director, run.id, run.pick(_registered(run)).id)


@step(5)
def type_or_correct_results(run):
    if len(run.trail) < PLAY_BEGINS:
        raise NotNow
    section_id = run.pick(_registered(run)).section_id
    players = [each.id for each in _registered(run) if each.section_id == section_id]
    scores = [{"player": each, "points": str(run.dice.randrange(4))} for each in players]
    record_places(run.director, run.id, section_id, decode(FinalPlaces, {"players": scores}))


@step(2)
def complete_it(run):
    if run.tournament.completed or not any(each.has_played for each in run.entries()):
        raise NotNow
    complete(run.director, run.id)


@step(8)
def reopen_it(run):
    if not run.tournament.completed:
        raise NotNow
    reopen(run.director, run.id, Reopening())


@step(8)
def pay_or_take_back_a_prize(run):
    won = run.pick(each for each in run.winnings() if each.balance)
    line = {"status": "paid" if won.owed else "returned", "lines_seen": len(won.lines)}
    command = decode(RecordPayout, line | {"paid_by": "cash"})
    for _ in range(run.dice.choice([1, 1, 2])):
        record_payout(run.director, run.id, won.competitor_id, command)


@step(1)
def undo_a_payout(run):
    won = run.pick(each for each in run.winnings() if each.latest)
    undo_line(run.director, run.id, won.competitor_id, won.latest.id)
