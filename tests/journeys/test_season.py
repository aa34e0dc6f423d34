from playwright.sync_api import expect

from tests.support.sandbox import eventually

NIGHTS = [
    {"Ada Ash": "3", "Ben Birch": "2", "Cy Cedar": "1"},
    {"Ada Ash": "2", "Cy Cedar": "1.5", "Ben Birch": "0"},
    {"Cy Cedar": "3", "Ben Birch": "1", "Ada Ash": "0.5"},
]


def enter_players(sandbox, number, names):
    night = sandbox.tournament(name=f"Club Night {number}", starts_on=f"2099-02-0{number}")
    for name in names:
        entry = {
            "name": name,
            "email": f"{name.split()[0]}@example.com",
            "send_confirmation": False,
        }
        entry["section_id"] = night["sections"][0]["id"]
        sandbox.api("POST", f"/tournaments/{night['id']}/entries", entry)
    return night


def set_up_the_season(page):
    page.get_by_role("link", name="New season").click()
    page.get_by_label("Season’s name").fill("Winter Ladder")
    page.get_by_label("Points for each place").fill("10, 6, 3")
    page.get_by_label("A fixed number").fill("2")
    page.get_by_role("button", name="Next: bonus points").click()
    page.get_by_text("Add a manual field").click()
    page.get_by_label("Field’s name").fill("Puzzle quiz")
    expect(page.get_by_label("Code")).to_have_attribute("placeholder", "puzzle-quiz")
    page.get_by_role("button", name="Add the field").click()
    page.get_by_role("link", name="Add a rule").click()
    page.get_by_label("Rule’s name").fill("Two points")
    page.get_by_role("radio", name="Filters").check()
    page.get_by_label("Filter 1").select_option("points")
    page.get_by_label("Comparison").select_option("≥")
    page.get_by_label("Number, or LAST").fill("2")
    expect(page.get_by_text("Each player who scores at least 2 gets 1 point.")).to_be_visible()
    page.get_by_role("button", name="Save the rule").click()
    page.get_by_role("link", name="Next: tournaments").click()
    page.get_by_role("button", name="Finish").click()
    expect(page.get_by_text("The season is ready.")).to_be_visible()


def run_night(sandbox, page, night, scores):
    page.goto(f"{sandbox.url}/tournaments/{night['id']}/seasons")
    page.get_by_role("listitem").filter(has_text="Winter Ladder").get_by_role("button").click()
    expect(page.get_by_text("The tournament is linked.")).to_be_visible()
    page.goto(
        f"{sandbox.url}/tournaments/{night['id']}/sections/{night['sections'][0]['id']}/places"
    )
    for name, score in scores.items():
        page.get_by_label(f"Points of {name}").fill(score)
    page.get_by_role("button", name="Save the places").click()
    page.get_by_role("link", name="Results", exact=True).click()
    page.get_by_role("button", name="Complete the tournament").click()
    expect(page.get_by_role("heading", name="Completed on")).to_be_visible()


def table_of(page):
    rows = page.locator("#results .leaderboard").first.locator("> tbody > tr:not(.opened)")
    return [
        (r.locator(".who a").inner_text(), r.locator(".points").inner_text()) for r in rows.all()
    ]


def test_a_club_runs_three_nights_and_corrects_a_bonus(sandbox, director, phone):
    director.goto(f"{sandbox.url}/clubs/demo/seasons")
    set_up_the_season(director)
    url = director.url
    for number, scores in enumerate(NIGHTS, 1):
        run_night(sandbox, director, enter_players(sandbox, number, scores), scores)
    board = f"{url.removeprefix(sandbox.url)}/leaderboard"
    eventually(lambda: len(sandbox.api("GET", board)["events"]) == 3)

    director.goto(f"{url}/events")
    director.get_by_role("link", name="Bonuses for Club Night 1").click()
    save, cy = director.get_by_role("button", name="Save"), director.get_by_role("row", name="Cy")
    expect(save).to_be_disabled()
    cy.get_by_role("textbox", name="Puzzle quiz").fill("15")
    director.get_by_label("Only changed").check()
    expect(director.get_by_role("rowheader")).to_have_count(1)
    save.click()
    expect(director.get_by_text("The bonuses are saved.")).to_be_visible()
    phone.goto(url)
    assert table_of(phone) == [("Cy Cedar", "32"), ("Ada Ash", "22"), ("Ben Birch", "13")]

    director.get_by_role("link", name="Bonuses for Club Night 1").click()
    cy.get_by_role("textbox", name="Puzzle quiz").fill("1")
    cy.get_by_role("button", name="Raise Puzzle quiz").click()
    expect(cy.get_by_role("cell").last).to_have_text("1.5")
    save.click()
    expect(director.get_by_text("The bonuses are saved.")).to_be_visible()
    phone.reload()
    assert table_of(phone) == [("Ada Ash", "22"), ("Cy Cedar", "18.5"), ("Ben Birch", "13")]

    phone.get_by_role("link", name="Cy Cedar").tap()
    expect(phone.locator(".opened tbody tr").first).to_contain_text("Excluded")
    phone.get_by_label("Show the bonus columns").check()
    phone.get_by_role("button", name="R1").first.tap()
    expect(phone.get_by_role("tooltip")).to_contain_text("scores at least 2")
    assert phone.evaluate("document.documentElement.scrollWidth") <= 360
    director.goto(url)
    director.get_by_role("button", name="B1").focus()
    expect(director.get_by_role("tooltip")).to_contain_text("Puzzle quiz")
    director.keyboard.press("Escape")
    expect(director.get_by_role("tooltip")).to_have_count(0)
