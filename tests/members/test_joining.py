from chalicelib.notifications.dues import remind_every_club
from tests.support.members import PARENT
from tests.support.person import accepted, field_errors, refusal
from tests.support.world import session_id

ADA, BEN = "Ada Tolbridge", "Ben Tolbridge"


def test_a_family_joins_on_the_clubs_page_is_reminded_and_renews_from_the_old_end(
    world, guest, dues
):
    family = dues.add_plan("Family", "50.00", months=12, covers=4)
    form = guest.open(dues.path).follow("Join or renew")
    typed = {"plan_id": family, "email": PARENT, "players.0.name": ADA, "players.1.name": BEN}
    first, second = (form.press("Continue", typed).reply.location for _ in range(2))
    assert first == second
    session = world.pay({"checkout_url": first})
    assert session["amount_total"] == 5000
    assert dues.ends() == {ADA: "2028-01-10", BEN: "2028-01-10"}
    back = guest.open(session["success_url"].partition(".example")[2])
    assert f"{BEN} Member through Mon, Jan 10, 2028" in back.text
    [receipt] = world.mail_to(PARENT)
    assert "$50.00 by card" in receipt["text"]

    for days in (352, 1):
        world.wait(days=days)
        remind(world)
    [_, reminder] = world.mail_to(PARENT)
    assert reminder["subject"].startswith("Your membership ends soon")
    renewal = guest.open(world.link_in_last_mail_to(PARENT, "membership")).press("Continue")
    world.pay({"checkout_url": renewal.reply.location})
    assert dues.ends() == {ADA: "2029-01-10", BEN: "2029-01-10"}


def remind(world):
    remind_every_club(world.ctx)
    world.run_background()
    world.run_schedule()


def test_someone_who_has_lapsed_is_reminded_once_and_listed_as_lapsed(world, dues):
    dues.in_cash(ADA)
    dues.in_cash("=Old Timer", email="old@example.com")
    dues.set_end(ADA, "2027-01-03")
    dues.set_end("=Old Timer", "2025-01-03")
    for _ in range(2):
        remind(world)
    subjects = [each["subject"] for each in world.mail_to(PARENT)]
    assert subjects[1:] == ["Your membership has ended: Riverbend Chess Club"]
    assert len(world.mail_to("old@example.com")) == 1
    sheet = dues.owner.open(f"{dues.path}/members?status=lapsed").follow("CSV").reply.text
    assert f"{ADA},{PARENT},,,Adult,2027-01-03,Lapsed" in sheet
    assert "'=Old Timer" in sheet


def test_an_order_is_refused_with_its_reason_and_is_one_order_under_its_key(world, dues):
    pair = dues.add_plan("Pair", "40.00", ends_on="2027-06-30", covers=2)
    assert "plan_id" in field_errors(dues.try_order(ADA, BEN, "Cy Oak", plan_id=pair))
    assert "players.1.name" in field_errors(dues.try_order(ADA, ADA))
    assert refusal(dues.try_order(ADA, expected_total="25.00")) == (409, "price_changed")
    key = {"Idempotency-Key": "one"}
    order = accepted(dues.try_order(ADA, BEN, headers=key))
    assert (order["total"], dues.try_order(ADA, BEN, headers=key).json) == ("60.00", order)
    assert refusal(dues.try_order(ADA, headers=key)) == (422, "idempotency_mismatch")
    assert dues.members() == {}
    world.pay(order)
    assert refusal(dues.try_order(ADA, plan_id=pair)) == (409, "already_a_member")
    world.wait(days=200)
    assert "plan_id" in field_errors(dues.try_order("Cy Oak", plan_id=pair))


def test_an_unpaid_order_lapses_and_money_that_still_comes_buys_the_membership(world, guest, dues):
    order = accepted(dues.try_order(ADA))
    world.wait(minutes=31)
    world.run_schedule()
    path = f"/membership-orders/{order['id']}?token="
    assert guest.get(path + order["token"])["status"] == "expired"
    assert guest.call("GET", path + "wrong").status_code == 404
    world.stripe.save(world.stripe.session(session_id(order)), status="open", expires_at=2**40)
    world.pay(order)
    world.run_background()
    assert dues.ends() == {ADA: "2028-01-10"}


def test_a_plan_is_added_and_edited_on_its_page_and_a_free_one_needs_no_stripe(world, guest):
    club = world.club(stripe=False)
    page = club.owner.open(club.path).follow("Members").follow("Add a plan")
    assert page.press("Add the plan", {"name": "Junior", "amount": "0.10"}).error_at("amount")
    page = page.press("Add the plan", {"name": "Junior", "amount": "10"})
    assert "does not take cards" in guest.open(f"{club.path}/membership").text
    page.follow("Junior").press("Save", {"amount": "0", "runs": "date", "ends_on": "2027-06-30"})
    typed = {"email": PARENT, "players.0.name": ADA}
    done = guest.open(f"{club.path}/membership").press("Join", typed)
    assert "Member through Wed, Jun 30, 2027" in done.text
