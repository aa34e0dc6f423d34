from tests.support.person import refusal
from tests.support.rounds import Swiss, sitting_out
from tests.support.scorers import given, on_screen, score, volunteer_at


def test_one_screen_has_every_section_with_the_unfinished_first(club):
    event = club.tournament(sections=["Open", "Reserve"])
    top, lower = Swiss(event, 4, "Open"), Swiss(event, 2, "Reserve")
    top.publish(1)
    lower.publish(1)
    page = club.owner.open(f"{event.path}/boards").press("1–0 on board 1")
    assert "2 of 3 still playing" in page.text
    assert on_screen(event) == [(1, 2, None), (1, 3, None), (1, 1, "1-0")]
    assert on_screen(event, "?q=3") == [(1, 3, None)]
    assert on_screen(event, "?q=dogw") == [(1, 2, None)]
    page = page.press("½–½ on board 3")
    assert "The last result is in for Reserve." in page.text
    page.press("Pair round 2")
    assert (top.show(2)["status"], lower.show(2)["status"]) == ("unpaired", "draft")


def test_two_different_results_are_both_shown_until_someone_chooses(free_event):
    swiss, path = Swiss(free_event, 2), f"{free_event.path}/boards"
    swiss.publish(1)
    pats, sams = (volunteer_at(free_event, name).open(path) for name in ("Pat", "Sam"))
    pats.press("1–0 on board 1")
    sams.press("0–1 on board 1")
    [board] = swiss.director.get(path)["items"]
    assert given(board) == [("Pat (volunteer)", "1-0"), ("Sam (volunteer)", "0-1")]
    page = swiss.director.open(path)
    assert "0–1 from Sam (volunteer)" in page.text
    assert "Pair round 2" not in page.text
    assert "Pair round 2" in page.press("1–0 on board 1").text
    assert on_screen(free_event) == [(1, 1, "1-0")]


def test_a_forfeit_asks_whether_to_withdraw_and_asks_again_once_it_is_corrected(free_event):
    swiss, path = Swiss(free_event, 4), f"{free_event.path}/boards"
    swiss.publish(1)
    page = swiss.director.open(path).press("Black forfeits on board 1")
    assert "Cy Cedar forfeited round 1." in page.text
    assert "forfeited round" not in volunteer_at(free_event).open(path).text
    page = page.press("Withdraw Cy Cedar").press("Both forfeit on board 2")
    assert sitting_out(swiss.show(2))["Cy"] == "withdrawn"
    page.press("Keep pairing Di Dogwood")
    score(swiss, 1, "0-1")
    questions = swiss.director.get(f"{free_event.path}/forfeits")["items"]
    assert {q["name"]: q["forfeited"] for q in questions} == {"Ben Birch": True, "Cy Cedar": False}
    swiss.director.open(path).press("Keep pairing Cy Cedar")
    assert set(sitting_out(swiss.show(2)).values()) == {None}
    winner = f"{free_event.path}/forfeits/{swiss.entries['Ada']}"
    assert refusal(swiss.director.call("POST", winner, {"withdraw": True})) == (409, "no_forfeit")


def test_each_quad_goes_at_its_own_pace(free_event):
    swiss = Swiss(free_event, 7)
    free_event.add("Hal Holly")
    swiss.director.post(f"{swiss.path}/tables", {"kind": "quads"})
    for number in (1, 2):
        score(swiss, number, "1-0")
    playing = [(2, 1, None), (2, 2, None), (1, 3, None), (1, 4, None)]
    assert on_screen(free_event) == [*playing, (1, 1, "1-0"), (1, 2, "1-0")]
    assert "4 of 4 still playing" in swiss.director.open(f"{free_event.path}/boards").text


def test_a_double_round_has_both_games_and_asks_only_of_whoever_is_still_absent(free_event):
    swiss, forfeits = Swiss(free_event, 2), f"{free_event.path}/forfeits"
    swiss.director.patch(swiss.path, {"double_rounds": True})
    swiss.publish(1)
    score(swiss, 1, "+-")
    assert on_screen(free_event) == [(2, 1, None), (1, 1, "+-")]
    assert len(swiss.director.get(forfeits)["items"]) == 1
    assert score(swiss, 1, "1-0", in_round=2)["white"] == "Ben Birch"
    assert swiss.director.get(forfeits)["items"] == []


def test_a_team_match_shows_its_score_on_each_board(free_event):
    swiss = Swiss(free_event, 4)
    swiss.director.patch(f"{free_event.path}/scoring", {"team_event": True})
    teams = {"Ada": "Oaks", "Ben": "Oaks", "Cy": "Pines", "Di": "Pines"}
    line_ups = [{"player": name, "team": team} for name, team in teams.items()]
    swiss.director.post(f"{swiss.path}/line-ups", {"players": line_ups})
    swiss.publish(1)
    score(swiss, 1, "1-0")
    boards = swiss.director.get(f"{free_event.path}/boards?q=pines")["items"]
    assert [each["match"] for each in boards] == ["Pines 0–1 Oaks", "Oaks 1–0 Pines"]
