from playwright.sync_api import expect

from tests.support.browsing import follow, press


def test_a_director_adds_finds_and_withdraws_a_player(sandbox, director):
    event = sandbox.tournament()
    sandbox.enter(event, "Olive Online", "olive@example.com")
    director.goto(f"{event['url']}/registrations")
    follow(director, "Add a player")
    director.get_by_label("Player’s full name").fill("Walt Walkin")
    press(director, "Add the player")
    director.get_by_label("Search the players").press_sequentially("walk")
    expect(director.get_by_role("rowheader")).to_have_text(["Walt Walkin"])
    follow(director, "Walt Walkin")
    director.get_by_text("Withdraw this player").click()
    press(director, "Withdraw Walt Walkin")
    expect(director.get_by_role("row", name="Walt Walkin")).to_contain_text("Withdrawn")

    director.goto(f"{sandbox.tournament()['url']}/check-in")
    director.get_by_label("Search the players").press_sequentially("olive on")
    press(director, "Check in Olive Online")
    expect(director.get_by_label("Here: Olive Online", exact=True)).to_be_visible()
