import requests
from playwright.sync_api import expect


def test_a_director_refunds_part_of_a_fee_and_then_cancels_the_tournament(sandbox, director):
    event = sandbox.tournament(fee="25.00")
    order = sandbox.enter(event, "Ada Tolbridge", "refunded@example.com")
    requests.post(f"{order['checkout_url']}/pay").raise_for_status()

    director.goto(f"{sandbox.url}/tournaments/{event['id']}/money")
    director.get_by_role("link", name="Ada Tolbridge").click()
    director.get_by_role("link", name="Refund").click()
    director.get_by_label("Amount").fill("10")
    director.get_by_role("button", name="Refund to the card").dblclick()
    expect(director.get_by_role("heading", name="Payments")).to_be_visible()
    director.get_by_role("link", name="Money").click()
    expect(director.get_by_role("row", name="Refunds")).to_contain_text("−$10.00")

    director.get_by_role("link", name="Cancel the tournament").click()
    director.get_by_label("Type the tournament’s name").fill("Spring Open")
    director.get_by_role("button", name="Cancel Spring Open").click()
    expect(director.get_by_text("1 of 1 refunded")).to_be_visible()
    director.goto(f"{sandbox.sandbox_url}/stripe")
    expect(director.get_by_text("Refund of $15.00: succeeded")).to_be_visible()
