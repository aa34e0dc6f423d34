from playwright.sync_api import expect

from tests.support.audit import faults_of
from tests.support.browsing import fill_in, follow, press, submit


def test_a_player_gets_the_senior_price_and_a_shirt_in_one_payment(sandbox, phone):
    event = sandbox.tournament(fee="80.00")
    path = f"/tournaments/{event['id']}"
    senior = {"description": "Senior", "amount": "50", "only_for": {"min_age": 65}}
    sandbox.api("POST", f"{path}/payment-options", senior)
    sandbox.api("POST", f"{path}/add-ons", {"name": "Shirt", "amount": "12", "choices": ["S", "M"]})
    phone.goto(sandbox.url + path)
    follow(phone, "Register")
    fill_in(phone, {"full name": "Ada Tolbridge", "Email address": "senior@example.com"})
    submit(phone, "Continue", {"Birth date": "1950-02-03", "Shirt": "M"})
    expect(phone.locator("#total")).to_contain_text("Senior")
    assert faults_of(phone) == []
    press(phone, "Pay $62.00")
    expect(phone.get_by_text("Ada Tolbridge + Shirt (M)")).to_be_visible()
