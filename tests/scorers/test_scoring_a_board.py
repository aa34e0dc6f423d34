from tests.support.faults import intercepting
from tests.support.person import refusal
from tests.support.results import complete
from tests.support.rounds import Swiss
from tests.support.scorers import given, results_of, score, try_to_score


def test_a_board_is_scored_corrected_and_cleared_alone(free_event):
    swiss = Swiss(free_event, 4)
    swiss.pair(1)
    assert refusal(try_to_score(swiss, 1, "1-0")) == (404, "not_found")  # a draft
    swiss.do("publish", 1)
    board = score(swiss, 2, "1-0")
    assert (board["white"], board["black"], board["score"]) == ("Di Dogwood", "Ben Birch", "1–0")
    assert given(score(swiss, 2, "-+")) == []
    assert results_of(swiss) == [None, "-+"]
    assert score(swiss, 2, None) == score(swiss, 2, None)
    history = swiss.director.get(f"{free_event.path}/boards/activity")["items"]
    assert [each["what"].removeprefix("Open: round 1, ") for each in history] == [
        "board 2: 1–0",
        "board 2: 0–1 by forfeit",
        "board 2: no result",
    ]
    assert "board 2: 1–0" in swiss.director.open(f"{free_event.path}/boards/history").text
    assert try_to_score(swiss, 1, "2-0").status_code == 422
    assert refusal(try_to_score(swiss, 3, "1-0")) == (404, "not_found")


def test_a_result_that_gets_in_first_on_another_board_is_kept(world, free_event):
    swiss, others = Swiss(free_event, 4), [2]
    swiss.publish(1)

    def get_in_first(_):
        if others:
            score(swiss, others.pop(), "0-1")

    with intercepting(world.ctx, "dynamodb", "TransactWriteItems", get_in_first):
        score(swiss, 1, "1-0")
    assert results_of(swiss) == ["1-0", "0-1"]


def test_a_late_tap_lands_on_no_other_players_and_no_completed_tournament(free_event):
    swiss = Swiss(free_event, 4)
    swiss.publish(1)
    first, second = (score(swiss, number, None)["pairing"] for number in (1, 2))
    swiss.do("adjustments", 1, action="flip", players=[1])
    assert refusal(try_to_score(swiss, 1, "1-0", pairing=first)) == (409, "pairings_changed")
    score(swiss, 2, "0-1", pairing=second)
    assert results_of(swiss) == [None, "0-1"]
    score(swiss, 1, "1-0")
    complete(free_event)
    assert score(swiss, 1, "1-0")["result"] == "1-0"
    assert refusal(try_to_score(swiss, 1, "0-1", seen="none")) == (409, "completed")


def test_the_rounds_sheet_keeps_what_a_scorer_tapped_while_it_was_open(free_event):
    swiss = Swiss(free_event, 4)
    swiss.publish(1)
    sheet = swiss.director.open(f"{swiss.path}/rounds/1")
    score(swiss, 1, "1-0")
    sheet.press("Save round 1", {"boards.1.result": "0-1"})
    assert results_of(swiss) == ["1-0", "0-1"]
