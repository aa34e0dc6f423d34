from playwright.sync_api import expect

from tests.support.audit import faults_of
from tests.support.browsing import press
from tests.support.sandbox import eventually

LINES_OF_TEXT = """element => {
  const range = new Range();
  range.selectNodeContents(element);
  return range.getClientRects().length;
}"""


def fill_in(page, name, email):
    page.get_by_label("Player’s full name").fill(name)
    page.get_by_label("Email address").fill(email)


def test_a_guest_goes_from_the_short_link_to_registered_without_scripts(
    sandbox, phone_without_scripts
):
    page = phone_without_scripts
    page.goto(sandbox.printed_link("Enter as a player"))
    page.get_by_role("link", name="Scholastic").click()
    fill_in(page, "Ada Tolbridge", "mum@example.com")
    page.get_by_role("button", name="Pay $15.00").click()
    page.get_by_role("button", name="declined").click()
    expect(page.get_by_role("alert")).to_contain_text("declined")
    page.get_by_role("button", name="Pay with a test card").click()

    expect(page.get_by_role("heading", level=1)).to_have_text("You’re registered")
    expect(page.get_by_text("Registered", exact=True)).to_be_visible()
    [message] = eventually(lambda: sandbox.mail_to("mum@example.com"))
    assert "Ada Tolbridge (Scholastic)" in message["text"]
    page.get_by_role("link", name="See the entry list").click()
    expect(page.get_by_role("cell", name="Ada Tolbridge")).to_be_visible()
    page.goto(f"{sandbox.sandbox_url}/mail")
    expect(page.get_by_text("To mum@example.com")).to_be_visible()


def test_a_guest_who_leaves_checkout_comes_back_for_the_last_seat(sandbox, phone):
    event = sandbox.tournament(fee="25.00", sections=[{"name": "Open", "capacity": 1}])
    for button in ("Pay $25.00", "Continue"):  # by then the section is full
        phone.goto(event["short_url"])
        fill_in(phone, "Ben Tolbridge", "dad@example.com")
        phone.get_by_role("button", name=button).click()
        phone.get_by_role("link", name="Leave without paying").click()
        expect(phone.get_by_text("Your seat is held until")).to_be_visible()
    phone.get_by_role("button", name="Pay $25.00").click()
    phone.get_by_role("button", name="Pay with a test card").click()
    expect(phone.get_by_role("heading", level=1)).to_have_text("You’re registered")


def test_a_mistake_is_announced_and_its_link_leads_to_the_field(sandbox, phone):
    phone.goto(sandbox.tournament()["short_url"])
    fill_in(phone, "Cy Tolbridge", "cy@")
    phone.get_by_role("button", name="Register").click()
    expect(phone.get_by_role("alert")).to_be_focused()
    phone.get_by_role("link", name="Enter an email address").click()
    expect(phone.get_by_label("Email address")).to_be_focused()
    expect(phone.get_by_label("Player’s full name")).to_have_value("Cy Tolbridge")


def test_back_always_shows_the_form_as_it_was_typed(sandbox, phone):
    long_name = "Kindergarten to Grade 3 Championship, Unrated Players"
    event = sandbox.tournament(sections=[{"name": "Open"}, {"name": long_name}])
    fee = {"description": "Early entry, with lunch and a T-shirt included", "amount": "25.00"}
    sandbox.api("POST", f"/tournaments/{event['id']}/payment-options", fee)
    phone.goto(event["short_url"])
    phone.get_by_role("link", name="Open").click()
    fill_in(phone, "Ada Tolbridge", "back@example.com")
    phone.get_by_text("Change section").click()
    press(phone, long_name)
    expect(phone.get_by_role("heading", name=long_name)).to_be_visible()
    press(phone, "Add another player")
    expect(phone.get_by_role("heading", name="Player 2")).to_be_visible()
    assert faults_of(phone) == []
    price = phone.locator(".total strong").first
    assert price.evaluate(LINES_OF_TEXT) == 1

    names, ids = phone.get_by_label("Player’s full name"), phone.get_by_label("US Chess ID")
    names.last.fill("Ben Tolbridge")
    ids.last.fill("x")
    press(phone, "Pay $50.00")
    expect(phone.get_by_role("alert")).to_be_visible()
    ids.last.fill("")
    names.last.fill("Benedict Tolbridge")
    for _ in range(2):
        press(phone, "Pay $50.00")
        expect(phone.get_by_role("button", name="Pay with a test card")).to_be_visible()
        phone.go_back()
        expect(names.first).to_have_value("Ada Tolbridge")
        expect(names.last).to_have_value("Benedict Tolbridge")
    phone.go_back()
    expect(names.last).to_have_value("Ben Tolbridge")


def test_no_player_is_left_with_the_details_of_another(sandbox, phone, sign_in):
    event = sandbox.tournament()
    phone.goto(event["short_url"])
    phone.get_by_role("link", name="Sign in").click()
    sign_in(phone, "saver@example.com")
    name, uscf_id = phone.get_by_label("Player’s full name"), phone.get_by_label("US Chess ID")
    uscf_id.fill("99200001")
    expect(name).to_have_value("Ottilie Brandvold")
    uscf_id.fill("99200006")
    expect(name).to_have_value("Hannelore Quist")
    expect(phone.locator(".look-up .warn")).to_contain_text("expired on August 31, 2025")
    name.fill("Finch Quist")
    name.blur()
    expect(phone.locator(".look-up .warn")).to_contain_text("not the name on this form")
    phone.get_by_role("button", name="Use this name").click()
    expect(name).to_have_value("Hannelore Quist")

    phone.goto(f"{sandbox.url}/account/players")
    name.fill("Wren McTavery")
    uscf_id.fill("99100001")
    press(phone, "Add the player")
    expect(phone.get_by_text("Added Wren")).to_be_visible()
    phone.goto(event["short_url"])
    expect(uscf_id).to_have_value("99100001")
    name.fill("Finch McTavery")
    name.blur()
    expect(uscf_id).to_have_value("")
