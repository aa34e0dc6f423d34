"""A director records a casual game on a phone, voids it, and reads a player's chart."""

from playwright.sync_api import expect

from tests.support.audit import faults_of
from tests.support.browsing import follow, press
from tests.support.sandbox import eventually


def test_a_casual_game_moves_a_rating_until_it_is_voided(sandbox, phone, directors_cookies):
    eventually(lambda: not sandbox.api("GET", "/clubs/demo/ratings")["updating"])
    player, opponent, *_ = sandbox.api("GET", "/clubs/demo/ratings")["items"]
    phone.context.add_cookies(directors_cookies)
    phone.goto(f"{sandbox.url}/clubs/demo")
    follow(phone, "Ratings", "Casual games")
    phone.get_by_label("White", exact=True).select_option(player["player_id"])
    phone.get_by_label("Black", exact=True).select_option(opponent["player_id"])
    phone.get_by_label("Black won").check()
    press(phone, "Record the game")
    follow(phone, "List", player["name"])
    expect(phone.locator("tbody tr").first).to_contain_text(f"Casual game with {opponent['name']}")
    expect(phone.locator("tbody tr").first.locator(".loss")).to_be_visible()
    expect(phone.get_by_role("img", name="The rating after each change")).to_be_visible()

    follow(phone, "Casual games")
    phone.locator("summary", has_text="Void").first.click()
    assert faults_of(phone) == []
    press(phone, "Void this game")
    follow(phone, "List", player["name"])
    expect(phone.locator(".figures dd").first).to_have_text(str(player["rating"]))
