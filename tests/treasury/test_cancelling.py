import pytest

from chalicelib.gateways.table import Table
from chalicelib.notifications import cancellation as letters
from chalicelib.ratings.check_ids import Vetting
from chalicelib.treasury import cancellation
from infra.sandbox.stripe_stand_in import Refusal
from tests.support.person import accepted, refusal
from tests.support.ratings import WREN

ADA, BEN = "Ada Tolbridge", "Ben Tolbridge"


def cancel(till, name="Spring Open"):
    return till.director.call("POST", f"{till.event.path}/cancellation", {"name": name})


def progress(till, *fields):
    found = till.director.get(f"{till.event.path}/cancellation")
    return tuple(found[field] for field in fields)


def test_cancelling_stops_checkouts_refunds_every_card_and_tells_everyone(world, till, monkeypatch):
    monkeypatch.setattr(cancellation, "PER_JOB", 2)
    monkeypatch.setattr(letters, "ADDRESSES_PER_JOB", 2)
    ada, _ = till.paid(ADA, BEN)
    till.refund(ada, amount="5")
    till.in_cash("Cy Cash", email="cash@example.com")
    unpaid = till.event.enter("Di Dawdler", email="slow@example.com")
    world.pay(till.event.enter("Ed Justintime", email="ed@example.com"), webhook=False)

    form = till.director.open(f"{till.event.path}/money").follow("Cancel the tournament")
    assert "$45.00 goes back to the cards" in form.text
    running = form.press("Cancel Spring Open", {"name": "spring open", "message": "Snow."})
    assert running.html.select("progress")
    assert refusal(till.event.try_enter()) == (409, "registration_closed")
    world.run_background()
    world.run_schedule()

    assert sorted(till.refunded_by_stripe()) == [500, 2500, 4500]
    assert world.session_of(unpaid)["status"] == "expired"
    said = {"parent": "$45.00", "cash": "by the club", "slow": "Nothing was", "ed": "$25.00"}
    for name, words in said.items():
        mail = world.mail_to(f"{name}@example.com")
        [letter] = [each["text"] for each in mail if each["subject"].startswith("Canceled")]
        assert (words in letter, "Snow." in letter) == (True, True)
    assert progress(till, "status", "refunded", "told", "cash_to_return") == ("done", 2, 3, "25.00")


def test_it_needs_the_tournaments_name(till):
    assert refusal(cancel(till, "Autumn Open")) == (409, "not_confirmed")
    assert till.director.get(till.event.path)["cancelled"] is False


def test_a_refund_that_failed_is_shown_and_tried_again_and_only_then_is_on_its_way(world, till):
    def refuse(method, path):
        if method == "POST":
            raise Refusal("Your balance is too low.")

    till.paid(ADA)
    world.run_background()
    with world.before_stripe_calls(refuse):
        accepted(cancel(till))
        world.run_background()
    assert progress(till, "status", "refunded", "not_refunded") == ("done", 0, 1)
    world.run_schedule()
    said = world.mail_to("parent@example.com")[-1]["text"]
    assert ("by the club" in said, "to your card" in said) == (True, False)
    assert till.tasks() == ["Look into 1 failed refund"]
    accepted(cancel(till))
    till.director.open(f"{till.event.path}/cancellation").press("Try the refunds again")
    world.run_background()
    world.run_schedule()
    assert (till.refunded_by_stripe(), progress(till, "not_refunded")) == ([2500], (0,))
    assert till.subjects_to("parent@example.com") == ["Registered", "Canceled", "Refund"]


def test_nobody_is_added_to_a_cancelled_tournament(till):
    cancel(till)
    assert refusal(till.event.try_add(ADA)) == (409, "registration_closed")


def test_an_entry_that_waits_on_a_look_up_while_it_is_cancelled_is_refused(free_event, monkeypatch):
    look_up = Vetting.of_order

    def slowly(*arguments):
        free_event.director.post(f"{free_event.path}/cancellation", {"name": "Spring Open"})
        return look_up(*arguments)

    monkeypatch.setattr(Vetting, "of_order", slowly)
    assert refusal(free_event.try_enter("Wren McTavery", uscf_id=WREN))[0] == 409
    assert free_event.entries() == []


def test_a_confirmation_that_is_overtaken_by_the_cancellation_is_not_sent(world, free_event):
    free_event.enter("Ada Alder", email="ada@example.com")
    free_event.director.post(f"{free_event.path}/cancellation", {"name": "Spring Open"})
    world.run_background()
    world.run_schedule()
    [letter] = world.mail_to("ada@example.com")
    assert letter["subject"] == "Canceled: Spring Open"


def cancel_just_before_the_next_commit(world, event, monkeypatch):
    """Every stage of canceling is over before the entry, which saw none of it, is stored."""

    def overtaken(table, *actions):
        monkeypatch.setattr(Table, "commit", commit)
        event.director.post(f"{event.path}/cancellation", {"name": "Spring Open"})
        world.run_background()
        commit(table, *actions)

    world.run_background()
    commit = Table.commit
    monkeypatch.setattr(Table, "commit", overtaken)


@pytest.mark.parametrize("by_a_director", [False, True])
def test_an_entry_stored_at_the_instant_of_canceling_is_told(
    world, free_event, monkeypatch, by_a_director
):
    cancel_just_before_the_next_commit(world, free_event, monkeypatch)
    if by_a_director:
        free_event.add(ADA, email="ada@example.com", send_confirmation=False)
    else:
        free_event.enter(ADA, email="ada@example.com")
    world.run_background()
    world.run_schedule()
    [letter] = world.mail_to("ada@example.com")
    assert (letter["subject"], ADA in letter["text"]) == ("Canceled: Spring Open", True)


def test_an_order_held_at_the_instant_of_canceling_cannot_be_paid(world, till, monkeypatch):
    cancel_just_before_the_next_commit(world, till.event, monkeypatch)
    assert refusal(till.event.try_enter(ADA))[0] == 409
    assert world.stripe.all("checkout.session") == []
