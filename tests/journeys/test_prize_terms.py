import re

from playwright.sync_api import expect

from tests.support.browsing import fill_in, follow, press, submit

PLAYERS = {
    "Primary": [("Ada Ash", 3, "Alder"), ("Ben Birch", 3, "Oak"), ("Cleo Cedar", 2, "Pine")],
    "Elementary": [("Dev Elm", 4, "Oak"), ("Eli Fir", 1, "Alder")],
}


def finished_scholastic(sandbox):
    tournament = sandbox.tournament(sections=[{"name": name} for name in PLAYERS])
    path = f"/tournaments/{tournament['id']}"
    for section in tournament["sections"]:
        players = PLAYERS[section["name"]]
        for name, _, team in players:
            entry = {"name": name, "section_id": section["id"], "team": team}
            sandbox.api("POST", f"{path}/entries", entry)
        places = [{"player": name, "points": points} for name, points, _ in players]
        sandbox.api("POST", f"{path}/sections/{section['id']}/places", {"players": places})
    return path


def test_a_director_sets_a_scholastics_terms_and_prints_its_certificates(sandbox, director):
    director.goto(f"{sandbox.url}{finished_scholastic(sandbox)}/prize-rules")
    expect(director.get_by_label("Guaranteed share")).to_be_hidden()
    director.get_by_text("A target for each section").click()
    submit(director, "Save", {"Target for Primary": "10", "Guaranteed share": "60"})
    expect(director.get_by_text("Saved.")).to_be_visible()

    follow(director, "Categories")
    expect(director.get_by_label("Age as of")).to_be_hidden()
    answers = {"Category name": "Under 12", "Highest age": "11", "Age as of": "2027-01-01"}
    submit(director, "Add the category", answers)
    expect(director.get_by_role("link", name="Under 12")).to_contain_text("Jan 1, 2027")

    follow(director, "Prize lists")
    expect(director.get_by_label("Minimum team size")).to_be_hidden()
    director.get_by_text("Extra trophies").click()
    fill_in(director, {"Place 1": "0", "Trophies for all who tie": True})
    submit(director, "Add the list", {"Score that earns a medal": "2"})
    director.get_by_text("Give every section the same lists").click()
    press(director, "Copy from Primary")
    expect(director.get_by_role("link", name="Elementary: Overall")).to_be_visible()
    fill_in(director, {"Prizes for": "Schools, all sections", "Minimum team size": "2"})
    submit(director, "Add the list", {"Place 1": "0"})

    follow(director, "Awards")
    names = ["Ada Ash", "Ben Birch", "Cleo Cedar", "Dev Elm", "Oak"]
    expect(director.get_by_role("rowheader")).to_have_text(names)
    expect(director.get_by_text("At least 60% of each prize is guaranteed.")).to_be_visible()
    follow(director, "Certificates", "Everyone who played")
    expect(director.get_by_role("heading", level=2)).to_have_text([*names, "Eli Fir"])
    printed = director.pdf(prefer_css_page_size=True)
    assert len(re.findall(rb"/Type /Page\b", printed)) == 6
