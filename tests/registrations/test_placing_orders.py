import pytest

from tests.support.faults import recording_calls
from tests.support.person import accepted, field_errors, refusal

ADA = "Ada Tolbridge"


def test_a_free_entry_is_registered_at_once_and_confirmed(world, club):
    event = club.tournament(place="Riverbend Library")
    order = event.enter(ADA)
    assert (order["status"], order["total"], order["checkout_url"]) == ("registered", "0.00", None)
    [message] = world.mail_to("parent@example.com")
    for body in (message["text"], message["html"]):
        for fact in (ADA, "Spring Open", "Riverbend Chess Club", "Mar 13, 2027", "Library"):
            assert fact in body
        assert order["number"] in body
        assert event.path in body


def test_a_paid_entry_is_held_then_registered_by_its_payment(world, paid_event, guest):
    order = paid_event.enter(ADA)
    assert paid_event.statuses() == [(ADA, "pending_payment")]
    assert guest.get(f"{paid_event.path}/participants")["items"] == []
    assert world.mail_to("parent@example.com") == []
    world.pay(order)
    [entry] = paid_event.entries()
    assert (entry["status"], entry["amount_paid"]) == ("registered", "25.00")
    assert "$25.00" in world.mail_to("parent@example.com")[0]["text"]


def test_the_charge_is_for_cards_on_the_clubs_own_account(world, club, paid_event):
    session = world.session_of(paid_event.enter())
    assert (session["account"], session["amount_total"]) == (club.stripe_account, 2500)
    assert session["allowed_payment_method_types"] == ["card"]
    assert session["payment_intent_data"]["application_fee_amount"] == "50"


def test_several_players_share_one_payment_and_one_email(world, club):
    event = club.tournament(fee="12.50")
    order = accepted(event.try_order([{"name": ADA}, {"name": "Ben Tolbridge"}]))
    assert world.pay(order)["amount_total"] == 2500
    assert [entry["amount_paid"] for entry in event.entries()] == ["12.50", "12.50"]
    assert len(world.mail_to("parent@example.com")) == 1


def test_an_order_that_does_not_wholly_fit_takes_no_seat(club):
    event = club.tournament(capacity=1)
    reply = event.try_order([{"name": ADA}, {"name": "Ben Tolbridge"}])
    assert (refusal(reply), event.taken()) == ((409, "section_full"), 0)
    assert "only 1 seat left" in reply.json["detail"]


@pytest.mark.parametrize(
    "again",
    [
        {"name": "TOLBRIDGE, Ada", "email": "Parent@example.com"},
        {"name": "Someone Else", "email": "other@example.com", "uscf_id": "98760011"},
    ],
)
def test_a_player_cannot_enter_a_section_twice(free_event, again):
    free_event.enter(ADA, uscf_id="98760011")
    assert refusal(free_event.try_enter(**again)) == (409, "already_registered")
    assert free_event.taken() == 1


def test_a_player_cannot_be_in_one_order_twice(free_event):
    assert list(field_errors(free_event.try_order([{"name": ADA}] * 2))) == ["entries.1.name"]


def test_a_player_may_enter_several_sections(club):
    event = club.tournament(sections=["Rapid", "Blitz"])
    for section_id in event.sections.values():
        event.enter(ADA, section_id=section_id)
    assert event.taken() == 2


def test_a_total_that_the_payer_did_not_see_is_never_charged(paid_event):
    reply = paid_event.try_order([{"name": ADA}], expected_total="20.00")
    assert (refusal(reply), paid_event.taken()) == ((409, "price_changed"), 0)
    assert "from $20.00 to $25.00" in reply.json["detail"]


def test_the_deadline_stops_new_entries_but_honours_a_checkout_under_way(world, club):
    event = club.tournament(fee="25.00", registration_deadline="2027-01-11T12:10")
    order = event.enter(ADA)
    world.wait(minutes=11)
    assert refusal(event.try_enter()) == (409, "registration_closed")
    world.pay(order)
    assert event.statuses() == [(ADA, "registered")]


def test_with_no_deadline_entries_close_when_the_last_day_ends(world, club):
    event = club.tournament(starts_on="2027-01-11")
    world.wait(hours=11, minutes=58)
    event.enter()
    world.wait(minutes=2)
    assert refusal(event.try_enter()) == (409, "registration_closed")


def test_a_repeated_request_gives_the_same_order_and_session(world, paid_event):
    key = {"Idempotency-Key": "first"}
    first, again = (paid_event.try_order([{"name": ADA}], headers=key) for _ in range(2))
    assert (again.status_code, again.json) == (201, first.json)
    assert len(world.stripe.all("checkout.session")) == 1
    other = paid_event.try_order([{"name": "Ben Tolbridge"}], headers=key)
    assert refusal(other) == (422, "idempotency_mismatch")


def test_an_order_is_only_for_whoever_has_its_token(free_event, guest):
    mine, other = free_event.enter(), free_event.enter()
    path = f"/orders/{mine['id']}"
    assert guest.call("GET", f"{path}?token={other['token']}").status_code == 404
    guest.token = mine["token"]
    assert guest.get(path)["id"] == mine["id"]


def test_a_free_entry_takes_three_calls_to_the_table(world, free_event):
    with recording_calls(world.ctx) as calls:
        accepted(free_event.try_order([{"name": ADA}], headers={"Idempotency-Key": "k"}))
    assert [call["model"].name for call in calls] == ["Query", "TransactWriteItems", "BatchGetItem"]


@pytest.mark.parametrize(
    ("entry", "field"),
    [
        ({"name": ","}, "name"),
        ({"name": "x" * 121}, "name"),
        ({"section_id": "nowhere"}, "section_id"),
        ({"uscf_id": "1234"}, "uscf_id"),
        ({"grade": "K-12"}, "grade"),
        ({"title": "GM"}, "title"),
    ],
)
def test_a_bad_answer_is_refused_at_its_field(free_event, entry, field):
    assert list(field_errors(free_event.try_enter(**entry))) == [f"entries.0.{field}"]
