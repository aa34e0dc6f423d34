import re

from playwright.sync_api import expect

from tests.support.browsing import choose_file, follow
from tests.support.pictures import PNG


def pages_printed(page, paper):
    return len(re.findall(rb"/Type /Page\b", page.pdf(format=paper)))


def test_an_admin_adds_a_logo_and_even_a_crowded_flyer_prints_on_one_page(sandbox, director):
    director.goto(f"{sandbox.url}/clubs/demo")
    follow(director, "Edit this page")
    choose_file(director, "Choose a picture", "logo.png", b"Not a picture")
    expect(director.get_by_text("That file cannot be read")).to_be_visible()
    choose_file(director, "Choose a picture", "logo.png", PNG)
    expect(director.get_by_text("The logo is saved")).to_be_visible()

    event = sandbox.tournament(
        name="The Forty-Third Annual Riverbend Valley Scholastic and Open Team Championship",
        place="Riverbend Community College, Student Center Ballroom, 1200 College Drive, Riverbend",
        sections=[{"name": f"Under {n}", "max_rating": n - 1} for n in range(100, 2600, 50)],
        round_times=[f"2099-03-14T{hour}:00" for hour in range(10, 19)],
        registration_deadline="2099-03-13T18:00",
        fee="25",
        draft=True,
    )
    director.goto(f"{event['url']}/flyer")
    expect(director.get_by_text("more online")).to_be_visible()
    assert director.evaluate("[...document.images].every((image) => image.naturalWidth)")
    assert (pages_printed(director, "Letter"), pages_printed(director, "A4")) == (1, 1)
