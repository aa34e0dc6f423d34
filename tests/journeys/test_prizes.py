from playwright.sync_api import expect

from tests.support.browsing import follow, press

# In finishing order. Each of the last five meets one criterion.
PLAYERS = {
    "Nia Newcomer": {},
    "Ada Ash": {"birth_date": "2090-01-01"},
    "Ben Birch": {"rating": 900},
    "Cleo Cedar": {"gender": "Female"},
    "Dev Elm": {"team": "Alder Street"},
    "Eli Fir": {"grade": "2"},
}
CATEGORIES = {
    "Under 12": ("Highest age", "11"),
    "Under 1000": ("Highest rating", "999"),
    "Women": ("Gender", "Female"),
    "Alder Street": ("Club, team or school", "alder street"),
    "Primary": ("Highest grade", "3"),
}


def finished_tournament(sandbox):
    tournament = sandbox.tournament()
    path, section_id = f"/tournaments/{tournament['id']}", tournament["sections"][0]["id"]
    for name, details in PLAYERS.items():
        sandbox.api("POST", f"{path}/entries", {"name": name, "section_id": section_id, **details})
    places = [{"player": name, "points": 6 - number} for number, name in enumerate(PLAYERS)]
    sandbox.api("POST", f"{path}/sections/{section_id}/places", {"players": places})
    return path


def test_a_director_builds_a_category_of_each_kind_and_prints_the_prize_list(sandbox, director):
    director.goto(f"{sandbox.url}{finished_tournament(sandbox)}/prizes")
    follow(director, "Categories")
    for name, (label, value) in CATEGORIES.items():
        director.get_by_label("Category name").fill(name)
        field = director.get_by_label(label)
        (field.select_option if label in ("Gender", "Highest grade") else field.fill)(value)
        press(director, "Add the category")
        expect(director.get_by_role("link", name=name)).to_contain_text("1 player")

    director.get_by_label("Category name").fill("Fair play")
    director.get_by_label("Assigned by hand").check()
    expect(director.get_by_label("Highest age")).to_be_hidden()
    press(director, "Add the category")
    for name in ("Nia Newcomer", "Ada Ash"):
        director.get_by_label(name).check()
    press(director, "Move into the category")
    director.get_by_label("Ada Ash").check()
    press(director, "Move out of the category")
    press(director, "Save")
    expect(director.get_by_text("Saved.")).to_be_visible()
    assigned = director.get_by_role("group", name="In the category").get_by_role("listitem")
    expect(assigned).to_contain_text(["Nia Newcomer"])
    expect(assigned).to_have_count(1)

    follow(director, "Prize lists")
    for name in [*CATEGORIES, "Fair play"]:
        director.get_by_label("Prizes for").select_option("A category")
        director.get_by_label("Category", exact=True).select_option(name)
        director.get_by_label("Place 1").fill("0" if name == "Fair play" else "20")
        press(director, "Add the list")
        expect(director.get_by_role("status")).to_have_text(f"Added {name}.")

    follow(director, "Awards")
    director.get_by_label("Why Ada Ash wins this").click()
    expect(director.get_by_text("Ada Ash takes 1st in Under 12")).to_be_visible()
    follow(director, "Print")
    director.evaluate("window.print = () => { window.printed = true }")
    press(director, "Print")
    assert director.evaluate("window.printed")
    director.emulate_media(media="print")
    expect(director.get_by_role("button")).to_have_count(0)
    expect(director.get_by_role("heading", level=2)).to_have_text([*CATEGORIES, "Fair play"])
    expect(director.get_by_role("rowheader")).to_have_text([*list(PLAYERS)[1:], "Nia Newcomer"])
    expect(director.get_by_text("Total awarded").locator("..")).to_contain_text("$100.00")
