from tests.support.person import field_errors, refusal
from tests.support.results import play, scores, section_path, standings


def test_a_round_is_typed_by_name_or_number_and_shown_again_as_it_was_saved(event):
    page = event.director.open(f"{event.path}/results").follow("Open").follow("Boards and results")
    typed = {"boards.0.white": "cedar", "boards.0.black": "1", "boards.0.result": "+-"}
    page = page.press("Save round 1", typed | {"byes.0.player": "Ada", "byes.0.result": "half_bye"})
    assert page.error_at("byes.0.player") == "Ada Alder is listed twice."
    page = page.press("Save round 1", {"byes.0.player": "Birch, B"})
    assert scores(event) == [("Cy Cedar", "1"), ("Ben Birch", "0.5"), ("Ada Alder", "0")]
    assert page.values("Save round 1")["boards.0.white"] == "Cy Cedar (3)"

    play(event, 1, ("Cy", "0-1", "Ada"))
    page.press("Save round 1")
    assert scores(event) == [("Ada Alder", "1"), ("Cy Cedar", "0")]


def test_a_name_that_fits_two_players_or_none_is_refused_at_its_field(event):
    event.add("Ada Aspen")
    body = {"boards": [{"white": "Ada", "black": "Zed"}]}
    assert field_errors(event.director.call("POST", f"{section_path(event)}/rounds/1", body)) == {
        "boards.0.white": "Is “Ada” Ada Alder (1) or Ada Aspen (4)?",
        "boards.0.black": "Nobody here is “Zed”.",
    }


def test_a_casual_night_needs_only_points_and_is_never_overwritten_by_accident(event):
    page = event.director.open(f"{section_path(event)}/places")
    page = page.press("Save the places", {"players.0.points": "1", "players.2.points": "lots"})
    assert "is not a number of points" in page.error_at("players.2.points")
    page.press("Save the places", {"players.2.points": "2½"})
    assert scores(event) == [("Cy Cedar", "2.5"), ("Ada Alder", "1")]
    for path, code in [("rounds/1", "has_places"), ("tables", "has_results")]:
        assert refusal(event.director.call("POST", f"{section_path(event)}/{path}")) == (409, code)
    event.director.open(f"{section_path(event)}/results").press("Clear the results")
    assert scores(event) == []


def test_each_quad_is_ranked_by_itself(event, guest):
    for name in ("Dee Dogwood", "Ed Elm", "Fay Fir", "Gus Gum"):
        event.add(name)
    page = event.director.open(f"{section_path(event)}/results")
    page = page.press("Pair every round", {"kind": "quads"})
    page.press("Save round 1", {"boards.0.result": "0-1", "boards.2.result": "0-1"})
    quads = [(s.name, s.players[0].name, s.players[0].place) for s in standings(event).sections]
    assert quads == [("Open, quad 1", "Dee Dogwood", 1), ("Open, quad 2", "Gus Gum", 1)]
    assert (
        "Open, quad 2 In progress Place Player Points Head to head Sonneborn-Berger Wins "
        "1 Gus Gum 1" in guest.open(f"{event.path}/standings").text
    )


def test_a_substitute_is_typed_under_their_own_name_and_can_be_undone(event, guest):
    play(event, 1, ("Ada", "1-0", "Ben"))
    page = event.director.open(f"{section_path(event)}/substitutions")
    page = page.press(
        "Substitute", {"replaced_entry_id": event.ada["id"], "entry_id": event.ben["id"]}
    )
    assert "cannot share a slot" in page.error_at("entry_id")
    page = page.press("Substitute", {"entry_id": event.cy["id"]})
    play(event, 2, ("Ben", "1/2-1/2", "Cy"))
    assert scores(event) == [("Cy Cedar", "1.5"), ("Ben Birch", "0.5")]
    assert "Ada Alder replaced after round 1 —" in guest.open(f"{event.path}/standings").text
    assert guest.get(f"{section_path(event)}/rounds/1")["boards"][0]["white"]["name"] == "Ada Alder"
    page.press("Undo")
    assert scores(event)[0] == ("Ada Alder", "1.5")


def test_a_team_tournament_is_set_up_and_followed_on_pages(event, guest):
    event.add("Dee Dogwood")
    event.director.open(f"{event.path}/scoring").press(
        "Save", {"team_event": "true", "tiebreaks.2": "SB"}
    )
    assert event.director.get(f"{event.path}/scoring")["tiebreaks"] == ["SB"]
    page = event.director.open(f"{section_path(event)}/line-ups")
    teams = {f"players.{at}.team": team for at, team in enumerate(["Rooks", "Kings"] * 2)}
    page = page.press("Save", teams | {"players.0.board": "1", "players.2.board": "1"})
    assert page.error_at("players.2.board") == "Rooks has two players on board 1."
    page.press("Save", {"players.0.board": ""})
    play(event, 1, ("Cy", "1-0", "Ben"), ("Dee", "1/2-1/2", "Ada"))
    text = guest.open(f"{event.path}/standings").follow("Teams").text
    assert "1 Rooks Cy Cedar 1, Ada Alder 0.5 Round 1: 1.5–0.5 against Kings 2 1.5" in text
    assert "Board 1 Place Player Score % 1 Cy Cedar Rooks 1 of 1 100" in text
