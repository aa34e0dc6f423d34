import zipfile

from playwright.sync_api import expect

from tests.support.browsing import follow, press, submit


def test_a_director_rates_a_section_and_downloads_its_report(sandbox, phone, director):
    event = sandbox.tournament()
    here = f"/tournaments/{event['id']}"
    director.goto(f"{sandbox.url}{here}/rating-report")
    follow(director, "Set up rating")
    submit(director, "Save", {"US Chess": True, "Time control": "G/45 d5"})
    expect(director.get_by_text("Rated by US Chess (Dual)")).to_be_visible()
    submit(director, "Save", {"City": "Salem", "State": "OR", "Postal code": "97301"})

    phone.goto(event["short_url"])
    submit(phone, "Register", {"full name": "Priya Vellanki", "Email address": "pv@example.com"})
    expect(phone.get_by_text("Enter the US Chess ID, or check").first).to_be_visible()
    submit(phone, "Register", {"I am not a US Chess member yet": True})
    expect(phone.get_by_role("heading", level=1)).to_have_text("You’re registered")

    section = event["sections"][0]["id"]
    milo = {"name": "Milo Fenwright", "uscf_id": "99200004", "section_id": section}
    sandbox.api("POST", f"{here}/entries", milo)
    game = {"white": "Priya", "black": "Milo", "result": "1-0"}
    sandbox.api("POST", f"{here}/sections/{section}/rounds/1", {"boards": [game]})
    follow(director, "See what the rating report still needs", "There is no US Chess ID")
    director.get_by_label("US Chess ID").fill("99200003")
    press(director, "Save")
    follow(director, "Rating report")
    with director.expect_download() as download:
        follow(director, "Download the US Chess report")
    assert b"Vellanki, Priya" in zipfile.ZipFile(download.value.path()).read("TDEXPORT.DBF")
