from playwright.sync_api import expect

from tests.support.sandbox import eventually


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
