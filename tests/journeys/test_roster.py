from playwright.sync_api import expect

from tests.support.browsing import press

MESSY = """Spring sign-ups;;;;;

Player;USCF;Rating;Sec;Grd;Squad
WIM Wren McTavery;99100001;2.180;CHAMPIONSHIP
Núñez, José;NONE;0;Reserve;4th;Alder
Lou Leftout;;;Reserve
Kit Unclear;;;Reserve;K-12;Birch
""".encode("cp1252")


def upload(page, event, content):
    page.goto(f"{event['url']}/registrations")
    page.get_by_role("link", name="Import a roster").first.click()
    file = {"name": "school.csv", "mimeType": "text/csv", "buffer": content}
    page.get_by_label("Roster file").set_input_files(file)
    press(page, "Upload and review")


def test_a_director_fixes_a_messy_file_in_review_and_imports_it(sandbox, director):
    event = sandbox.tournament(sections=[{"name": "Open"}, {"name": "Reserve"}])
    upload(director, event, MESSY)
    director.get_by_label("CHAMPIONSHIP").select_option(label="Open")
    director.get_by_label("Squad").select_option(label="Team")
    press(director, "Check the rows again")
    expect(director.get_by_role("button", name="Import 3 players")).to_be_visible()
    expect(director.get_by_role("row", name="McTavery")).to_contain_text("US Chess has 2231")

    kit = director.get_by_role("row", name="Kit Unclear")
    expect(kit).to_contain_text("Give one grade")
    # A correction that is not saved is taken back, so typing it again sends it again.
    director.route("**/rows/*", lambda route: route.abort(), times=1)
    kit.get_by_role("link", name="Correct Grade").press("Enter")
    director.keyboard.type("5th\n")
    expect(director.get_by_role("alert")).to_contain_text("not saved")
    expect(kit).not_to_contain_text("5th")
    kit.get_by_role("link", name="Correct Grade").press("Enter")
    director.keyboard.type("5th\n")
    expect(director.get_by_role("button", name="Import 4 players")).to_be_visible()
    expect(kit.get_by_role("link", name="5", exact=True)).to_be_focused()
    director.get_by_role("checkbox", name="Import Lou Leftout").click()
    expect(director.get_by_role("button", name="Import 3 players")).to_be_visible()

    # A cell that is still open when Import is pressed is saved first.
    kit.get_by_role("link", name="Kit Unclear").click()
    director.keyboard.type("Kit Clearwater")
    press(director, "Import 3 players")
    expect(director.get_by_role("heading", name="Imported 3 players")).to_be_visible()
    entries = sandbox.api("GET", f"/tournaments/{event['id']}/entries")["items"]
    assert [(e["name"], e["uscf_rating"], e["grade"], e["team"]) for e in entries] == [
        ("Wren McTavery", 2231, None, None),
        ("José Núñez", None, "4", "Alder"),
        ("Kit Clearwater", None, "5", "Birch"),
    ]


def test_a_file_over_the_limit_is_refused_at_its_field(sandbox, director):
    upload(director, sandbox.tournament(), b"x" * (5 * 1024 * 1024 + 1))
    expect(director.get_by_role("alert")).to_contain_text("at most 5 MB")
