from playwright.sync_api import expect


def test_a_guest_finds_their_id_and_the_director_sees_their_ratings(sandbox, phone, director):
    event = sandbox.tournament()
    phone.goto(event["short_url"])
    uscf_id = phone.get_by_label("US Chess ID")
    uscf_id.fill("99999998")
    expect(phone.get_by_text("US Chess has no player with that ID.")).to_be_visible()
    uscf_id.fill("https://ratings.uschess.org/player/99100001")
    expect(phone.get_by_text("regular 2231")).to_be_visible()
    expect(uscf_id).to_have_value("99100001")
    expect(phone.get_by_label("Player’s full name")).to_have_value("Wren McTavery")

    uscf_id.clear()  # which takes away the name that it filled in
    phone.get_by_role("link", name="Find the US Chess ID by name").click()
    phone.keyboard.type("Wren McTavery\n")
    phone.get_by_role("button", name="WIM Wren McTavery").click()
    expect(phone.get_by_label("Player’s full name")).to_have_value("Wren McTavery")
    phone.get_by_text("Add a note or other details").click()
    phone.get_by_label("Chess.com username").fill("WrenOnTheWing")
    phone.get_by_label("Email address").fill("wren@example.com")
    phone.get_by_role("button", name="Register").click()
    expect(phone.get_by_role("heading", level=1)).to_have_text("You’re registered")

    director.goto(f"{sandbox.url}/tournaments/{event['id']}/registrations")
    director.get_by_role("link", name="Wren McTavery").click()
    expect(director.get_by_role("heading", name="FIDE Verified")).to_be_visible()
    expect(director.locator("#online-ratings")).to_contain_text("2140")
