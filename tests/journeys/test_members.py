from playwright.sync_api import expect

from tests.support.sandbox import eventually


def test_a_list_is_imported_from_a_file_and_a_member_on_it_renews_by_card(sandbox, director, phone):
    director.goto(f"{sandbox.url}/clubs/demo/members")
    director.get_by_role("link", name="Import a list").click()
    listed = "Name;Email;Paid through\nZoë Quillfeather;zoe@example.com;30.06.2098".encode("cp1252")
    file = {"name": "members.csv", "mimeType": "text/csv", "buffer": listed}
    director.get_by_label("Choose a file").set_input_files(file)
    director.get_by_role("button", name="Import 1 member").click()
    eventually(lambda: sandbox.api("GET", "/clubs/demo/memberships?q=Quillfeather")["items"])

    phone.goto(f"{sandbox.url}/clubs/demo")
    phone.get_by_role("link", name="Join or renew").click()
    phone.get_by_label("Adult").check()
    phone.get_by_label("Member’s full name").fill("Zoë Quillfeather")
    phone.get_by_label("Email address").fill("zoe@example.com")
    phone.get_by_role("button", name="Continue").click()
    phone.get_by_role("button", name="Pay with a test card").click()
    expect(phone.get_by_text("Member through Tue, Jun 30, 2099")).to_be_visible()
