from playwright.sync_api import expect

from chalicelib.results.boards import Outcome, games_on
from chalicelib.results.files.read_results import read_results
from tests.support.audit import faults_of
from tests.support.crosstables import as_trf

PLAYERS = {"Ada Alder": 1500, "Ben Birch": 1400, "Cy Cedar": 1300, "Dee Dogwood": 1200}


def play_round_one(exported):
    """What a pairing program does with the file."""
    table = read_results(exported).table
    sides = games_on(1, 1, 3, Outcome.BLACK_WINS) | games_on(2, 4, 2, Outcome.DRAW)
    for line in table.players:
        line.games[1] = sides[line.start]
    return as_trf(table)


def test_a_roster_goes_out_and_its_results_come_back_as_public_standings(
    sandbox, director, phone, open_browser
):
    tournament = sandbox.tournament()
    path, section_id = f"/tournaments/{tournament['id']}", tournament["sections"][0]["id"]
    for name, rating in PLAYERS.items():
        sandbox.api(
            "POST", f"{path}/entries", {"name": name, "rating": rating, "section_id": section_id}
        )

    director.goto(f"{sandbox.url}{path}/results")
    director.get_by_role("link", name="Open No results yet").click()
    director.get_by_label("Pairing program").select_option("trf")
    director.wait_for_load_state()  # starting a download would stop its scripts from loading
    with director.expect_download() as download:
        director.get_by_role("button", name="Download").click()
    played = play_round_one(download.value.path().read_bytes())
    file = {"name": "round1.trf", "mimeType": "text/plain", "buffer": played}
    director.get_by_label("Results file").set_input_files(file)
    director.get_by_role("button", name="Upload and review").click()
    expect(director.get_by_text("Round 1 has 2 new results.")).to_be_visible()
    assert faults_of(director) == []
    director.get_by_role("button", name="Import the results").click()
    expect(director.get_by_role("heading", name="Imported round1.trf")).to_be_visible()

    phone.goto(f"{sandbox.url}{path}/standings")
    rows = phone.get_by_role("rowheader")
    expect(rows).to_contain_text(["Cy Cedar", "Ben Birch", "Dee Dogwood", "Ada Alder"])
    assert phone.evaluate("document.documentElement.scrollWidth") <= 360

    # Round two is typed without the mouse, and the hall's projector follows by itself.
    projector = open_browser()
    projector.goto(f"{sandbox.url}{path}/projector")
    expect(projector.get_by_role("listitem").first).to_contain_text("Cy Cedar")
    director.goto(f"{sandbox.url}{path}/sections/{section_id}/rounds/2")
    expect(director.get_by_label("White on board 1")).to_be_focused()
    director.keyboard.type("3\n2\n0ada\ndee\n=")
    director.keyboard.press("Control+Enter")
    expect(director.get_by_text("Round 2 is saved.")).to_be_visible()
    expect(projector.get_by_role("listitem").first).to_contain_text("Ben Birch")
