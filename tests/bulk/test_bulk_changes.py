import pytest

from chalicelib.bulk import carry_out, start
from chalicelib.bulk.models import CarryOutBulkChange
from chalicelib.outbox.models import MailRefused
from chalicelib.outbox.stopped_addresses import stop_mail
from tests.support.person import refusal
from tests.support.roster import Roster
from tests.support.till import Till

QUIETLY = {"send_confirmation": False}


@pytest.fixture(autouse=True)
def small_parts(monkeypatch):
    monkeypatch.setattr(start, "STEPS_PER_JOB", 2)


@pytest.fixture
def owing(club):
    event = club.tournament(fee="25.00")
    event.ada, event.ben, event.cy = (
        event.add(name, payment_option_id=event.option["id"])
        for name in ("Ada Alder", "Ben Birch", "Cy Cedar")
    )
    return event


def begin(event, action, **body):
    body = {"action": action} | (body if "entry_ids" in body else {"matching": {}} | body)
    return event.club.owner.post(f"{event.path}/bulk-changes", body)


def finish(event, started):
    event.club.world.run_background()
    change = event.club.owner.get(f"{event.path}/bulk-changes/{started['id']}")
    assert (change["status"], change["waiting"]) == ("done", 0)
    return change


def reasons(change):
    return {each["name"]: each["reason"] for each in change["refused"]}


def paid(event):
    return [each["amount_paid"] for each in event.entries()]


def test_a_whole_roster_is_charged_each_sections_fee_from_the_list(world, club):
    event = club.tournament(sections=["Open", "Reserve"], fee="25.00")
    event.add_fee("10.00", "Junior", section_id=event.sections["Reserve"])
    Roster(event, "Name,Section\nAda Alder,Open\nBen Birch,Reserve\nCy Cedar,Reserve").finish()
    page = club.owner.open(f"{event.path}/registrations")
    everyone = {"matching": page.html.select_one("[name=matching]")["value"]}
    page = page.press("Set fee", everyone).press("Review")
    assert page.error_at("fee") == "Choose the fee."
    page = page.press("Review", {"fee": "usual"})
    assert "Entry fee, $25.00: 1 player. Junior, $10.00: 2 players." in page.text
    event.add("Di Late")
    page = page.press("Set the fee for 3 players")
    assert "0 of 3 players so far" in page.text
    world.run_background()
    assert "Set fee: done for 3 players" in club.owner.open(page.path).text
    assert club.owner.get(f"{event.path}/check-in")["owed"] == "45.00"


def test_two_requests_and_a_crash_record_each_payment_once(world, owing, monkeypatch):
    first, second = (begin(owing, "record_payment", method="check") for _ in range(2))
    job = CarryOutBulkChange(tournament_id=owing.id, change_id=first["id"])
    with monkeypatch.context() as crashing:
        crashing.setattr(carry_out.store, "save_part", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            carry_out.carry_out(world.ctx, job)
    assert paid(owing) == ["25.00", "25.00", "0.00"]
    first, second = finish(owing, first), finish(owing, second)
    assert paid(owing) == ["25.00"] * 3
    assert (first["done"], first["recorded"], second["recorded"]) == (3, "75.00", "0.00")
    assert reasons(second)["Ada Alder"].startswith("This player has now paid $25.00.")
    assert begin(owing, "record_payment")["not_needed"] == 3
    assert owing.club.owner.get(f"{owing.path}/check-in")["checks_taken"] == "75.00"


def test_no_payment_is_recorded_at_a_figure_that_the_director_did_not_see(club, owing):
    owing.enter("Di Paying")
    body = {"action": "record_payment", "matching": {"unpaid": True}}
    preview = club.owner.post(f"{owing.path}/bulk-previews", body)
    assert preview["total"] == "75.00"
    assert reasons(preview) == {"Di Paying": "Their checkout is under way."}
    reply = club.owner.call("POST", f"{owing.path}/bulk-changes", body | {"expected_total": "50"})
    assert refusal(reply) == (409, "price_changed")
    started = begin(owing, "record_payment", expected_total="75")
    club.owner.post(f"{owing.path}/entries/{owing.ada['id']}/payments", {"amount": "5"})
    owing.withdraw(owing.ben)
    assert set(reasons(finish(owing, started))) == {"Ada Alder", "Ben Birch", "Di Paying"}
    assert paid(owing) == ["5.00", "0.00", "25.00", "0.00"]


def test_a_move_stops_at_the_last_seat_and_the_rest_can_be_tried_again(world, club):
    event = club.tournament(sections=["Open", "Reserve"])
    event.change_section("Reserve", capacity=1)
    event.add("Ada Alder"), event.add("Ben Birch")
    reserve = event.sections["Reserve"]
    change = finish(event, begin(event, "move", section_id=reserve))
    assert (change["done"], list(reasons(change))) == (1, ["Ben Birch"])
    page = club.owner.open(f"{event.path}/bulk-changes/{change['id']}").press("Try these again")
    page = page.press("Review", {"section_id": reserve, "exceed_capacity": "true"})
    page.press("Move 1 player to Reserve")
    world.run_background()
    assert [each["section_id"] for each in event.entries()] == [reserve] * 2


def test_ticked_rows_are_withdrawn_and_the_others_checked_in(world, club, event):
    page = club.owner.open(f"{event.path}/registrations")
    assert "Nobody is selected" in page.press("Withdraw").text
    page.press("Withdraw", {f"entry_ids.{event.ben['id']}": "true"}).press("Withdraw 1 player")
    world.run_background()
    change = finish(event, begin(event, "check_in", matching={}, entry_ids=["unknown"]))
    assert reasons(change) == {
        "Ben Birch": "They have withdrawn.",
        None: "This entry is no longer on the list.",
    }
    assert club.owner.get(f"{event.path}/check-in")["here"] == 2


def test_a_form_sent_twice_emails_each_ticked_family_once(world, club, free_event):
    addresses = [
        "twins@example.com",
        "twins@example.com",
        "gone@example.com",
        None,
        "x@example.com",
    ]
    names = ["Ada Twin", "Ben Twin", "Cy Cedar", "Di Dogwood", "Ed Elm"]
    added = [free_event.add(n, email=e, **QUIETLY) for n, e in zip(names, addresses, strict=True)]
    stop_mail(world.ctx, MailRefused(addresses=["gone@example.com"], how="Bounce"))
    ticks = {f"entry_ids.{each['id']}": "true" for each in added[:4]}
    page = club.owner.open(f"{free_event.path}/registrations")
    page.html.select_one("[action$=subscription]").decompose()
    page = page.press("Email", ticks).press("Review", {"subject": "Bus", "message": "At 8."})
    first, second = page.press("Email 2 players"), page.press("Email 2 players")
    assert first.path == second.path
    assert "Not done for 2 players" in second.text
    world.run_background(), world.run_schedule()
    sent = [each["to"] for each in world.mailbox.messages if "Bus" in each["subject"]]
    assert sent == ["twins@example.com"]


@pytest.mark.parametrize("choice", [{}, {"matching": {"secton": "abc"}}])
def test_a_missing_or_misspelt_choice_is_not_everyone(club, free_event, choice):
    body = {"action": "withdraw"} | choice
    assert refusal(club.owner.call("POST", f"{free_event.path}/bulk-changes", body))[0] == 422


def test_a_newer_roster_starts_at_the_earlier_fee_and_another_list_does_not(club):
    event = club.tournament(fee="25.00")
    Roster(event, "Name\nAda Alder\nBen Birch").finish(payment_option_id=event.option["id"])
    assert Roster(event, "Name\nZed Zelkova").get()["payment_option_id"] is None
    Roster(event, "Name\nAda Alder\nBen Birch\nCy Cedar").finish()
    assert club.owner.get(f"{event.path}/check-in")["owed"] == "75.00"


def test_a_withdrawal_promises_only_what_will_go_back_to_cards(world, club):
    till = Till(world, club.tournament(fee="25.00"))
    club.owner.patch(f"{till.event.path}/fee-rules", {"refund_fee": "10"})
    till.paid("Ada Alder")
    till.in_cash("Ben Birch")
    everyone = {"action": "withdraw", "matching": {}}
    said = club.owner.post(f"{till.event.path}/bulk-previews", everyone)["summary"]
    assert said[2:] == [
        "Your refund rule gives $15.00 back to their cards.",
        "The rule leaves $15.00 for you to refund, since it cannot go back to a card.",
    ]
    finish(till.event, begin(till.event, "withdraw"))
    assert till.refunded_by_stripe() == [1500]
