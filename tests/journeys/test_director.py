from playwright.sync_api import expect

from tests.support.browsing import fill_in, follow, press


def test_the_short_form_takes_another_section_and_gives_a_link_to_share(sandbox, director):
    director.goto(f"{sandbox.url}/clubs/demo/new-tournament")
    fill_in(director, {"Tournament name": "Library Blitz", "First day": "2099-06-06"})
    press(director, "Add another section")
    fill_in(director, {"Section name": "Reserve", "Entry limit": "12"})
    press(director, "Create the tournament")
    follow(director, "/t/")
    sections = director.get_by_role("link", name="Reserve")
    expect(sections).to_contain_text("12 spots left")
