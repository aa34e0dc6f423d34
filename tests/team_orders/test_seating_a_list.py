from dataclasses import replace

import pytest

from chalicelib.accounts.credentials import identify
from chalicelib.core.decoding import decode
from chalicelib.core.errors import Busy, Conflict
from chalicelib.gateways.table import MOST_ACTIONS
from chalicelib.registrations.commands import AddPlayer
from chalicelib.registrations.directing.add_player import add_player
from chalicelib.registrations.orders.settle import settle_lapsed_holds_of
from chalicelib.registrations.store import list_entries
from chalicelib.team_orders.commands import PlaceTeamOrder, TeamPayment
from chalicelib.team_orders.enter_list import place_team_order
from chalicelib.team_orders.read_invoice import current_invoice
from chalicelib.team_orders.record_check import record_check
from chalicelib.tournaments.store import get_with_seats
from chalicelib.treasury.refunds import strike_out
from tests.support.coaching import COACH, NAMES, Coached, try_list
from tests.support.memory_table import MemoryTable
from tests.support.money_run.faults import Crash
from tests.support.person import field_errors, refusal
from tests.support.till import Till


class WatchedTable(MemoryTable):
    """Calls `before` with the number of each commit."""

    def __init__(self, stored, before=lambda number: None):
        super().__init__(stored)
        self.before, self.sizes = before, []

    def commit(self, *actions):
        self.sizes.append(len(actions))
        self.before(len(self.sizes))
        super().commit(*actions)


def a_list(rows):
    return decode(PlaceTeamOrder, {"email": COACH, "team": "Alder Street", "entries": rows})


def seats_and_statuses(ctx, event):
    taken = sum(each.taken for each in get_with_seats(ctx.table, event.id)[1].values())
    return taken, [str(entry.status) for entry in list_entries(ctx.table, event.id)]


def test_a_hundred_are_seated_paid_for_and_struck_out_within_each_transactions_limit(world, club):
    event = club.tournament(fee="20.00", sections=[f"S{n}" for n in range(50)], team_orders=True)
    sections = [*event.sections.values()] * 2
    ids = [
        {"uscf_id": 30000000 + n, "fide_id": 5000 + n, "nwsrs_id": f"A{n:03}"} for n in range(100)
    ]
    rows = [
        {"name": name, "section_id": section, **known}
        for name, section, known in zip(NAMES, sections, ids, strict=True)
    ]
    ctx = replace(world.ctx, table=(table := WatchedTable(world.stored())))
    invoice = place_team_order(ctx, event.id, a_list(rows))
    assert seats_and_statuses(ctx, event) == (100, ["registered"] * 100)

    director = ctx.acting_as(identify(world.ctx, "TOKEN", event.director.token))
    check = record_check(director, invoice.team.id, decode(TeamPayment, {"amount": "1000.37"}))
    paid = [each.amount_paid.minor for each in list_entries(table, event.id)]
    assert (sum(paid), set(paid)) == (100037, {1000, 1001})
    strike_out(director, event.id, invoice.entries[-1].id, check.id)
    assert str(current_invoice(ctx, invoice.team.id).balance.owed) == "$2,000.00"
    assert max(table.sizes) <= MOST_ACTIONS


def test_a_crash_at_any_write_leaves_everyone_seated_or_nobody(world, scholastic, small_steps):
    stored, command = world.stored(), a_list([{"name": name} for name in NAMES[:5]])
    outcomes = []
    for fatal in range(1, 8):

        def crash(number, fatal=fatal):
            if number == fatal:
                raise Crash

        ctx = replace(world.ctx, table=WatchedTable(stored, crash))
        with pytest.raises(Crash):
            place_team_order(ctx, scholastic.id, command, "key")
        if fatal == 3:
            with pytest.raises(Busy):
                place_team_order(ctx, scholastic.id, command, "key")
        world.wait(minutes=2)
        settle_lapsed_holds_of(ctx, scholastic.id)
        outcomes.append("registered" in seats_and_statuses(ctx, scholastic)[1])
        assert len(place_team_order(ctx, scholastic.id, command, "key").players) == 5
        assert seats_and_statuses(ctx, scholastic) == (5, ["registered"] * 5)
    assert outcomes == [False] * 5 + [True] * 2


def test_a_seat_that_goes_midway_undoes_the_list(world, club, small_steps):
    event = club.tournament(capacity=4, team_orders=True)
    director = identify(world.ctx, "TOKEN", event.director.token)

    def a_rival(number):
        if number == 3:
            rival = decode(AddPlayer, {"name": "Riva Rival", "section_id": event.section_id})
            add_player(ctx.acting_as(director), event.id, rival)

    ctx = replace(world.ctx, table=WatchedTable(world.stored(), a_rival))
    with pytest.raises(Conflict) as refused:
        place_team_order(ctx, event.id, a_list([{"name": name} for name in NAMES[:4]]))
    assert (
        refused.value.message == "Dee Ash does not fit: Open has room for only 3 of your players."
    )
    assert seats_and_statuses(ctx, event) == (1, ["registered"])


def test_the_coach_is_told_who_does_not_fit_or_is_already_in(club):
    event = club.tournament(capacity=3)
    assert refusal(try_list(event, 1)) == (409, "no_team_orders")
    event.change(team_orders=True, schools=["Alder Street Elementary"])
    assert "team" in field_errors(try_list(event, 1, team="Birch Hill"))
    assert Coached(event, 1, team="alder st").placed["team"] == "Alder Street Elementary"
    assert [*field_errors(try_list(event, 2))] == ["entries.0.name"]
    reply = try_list(event, [{"name": name} for name in NAMES[1:5]])
    assert refusal(reply) == (409, "section_full")
    assert [*field_errors(reply)] == ["entries.2.section_id", "entries.3.section_id"]
    assert event.taken() == 1


@pytest.fixture
def limited(world):
    with world.set_to(guests_per_network=300):
        yield


def test_unpaid_seats_are_limited_until_a_director_approves(scholastic, limited):
    assert refusal(try_list(scholastic, 7)) == (429, "too_many_unpaid")
    team, more = Coached(scholastic, 4), [{"name": name} for name in NAMES[4:7]]
    assert refusal(try_list(scholastic, more, email="x@example.com")) == (429, "too_many_unpaid")
    scholastic.director.post(f"{team.path}/approve")
    assert team.do("/entries", {"entries": more})["balance"] == "140.00"


def test_a_swap_is_no_way_round_that_limit(club, limited):
    event = club.tournament(fee="20.00", sections=["Open", "Small"], team_orders=True)
    event.change_section("Small", capacity=2)
    small = event.sections["Small"]
    team = Coached(event, [{"name": name, "section_id": event.section_id} for name in NAMES[:2]])
    swaps = [
        team.call("POST", f"/entries/{each}/swap", {"name": name, "section_id": small})
        for each, name in zip(team.ids, NAMES[2:], strict=False)
    ]
    assert [reply.status_code for reply in swaps] == [200, 429]


def test_a_list_waits_for_approval_and_loses_its_seats_without_it(world, scholastic, small_steps):
    scholastic.change(team_approval=True)
    first, till = Coached(scholastic, 3), Till(world, scholastic)
    assert first.placed["status"] == "awaiting_approval"
    assert refusal(first.call("POST", "/checkout", {})) == (409, "nothing_to_pay")
    assert "Approve or decline the list from Alder Street" in till.tasks()
    assert till.subjects_to(scholastic.director.email)[-1] == "A list to approve"
    world.wait(days=7, minutes=1)
    world.run_schedule()
    assert (scholastic.taken(), first.now("status", "balance")) == (0, ("empty", "0.00"))

    second = Coached(scholastic, 3)
    page = scholastic.director.open(f"{scholastic.path}/money").html
    assert len(page.select("a[href*='/schools/']")) == 1
    scholastic.director.post(f"{second.path}/approve")
    assert {status for _, status in scholastic.statuses()} == {"registered"}
    assert till.subjects_to(COACH) == ["List received", "Team not entered", "Team entered"]
