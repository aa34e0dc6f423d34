from contextvars import Context

from chalicelib.scorers.turns import LONGEST_TURN
from tests.support.faults import intercepting
from tests.support.person import refusal
from tests.support.results import complete
from tests.support.rounds import Swiss
from tests.support.scorers import given, results_of, score, try_to_score, volunteer_at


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


def test_a_scorer_waits_for_a_turn_and_one_that_lapses_loses_no_result(world, free_event):
    swiss, others = Swiss(free_event, 4), [2]
    swiss.publish(1)
    world.stop_the_clock()

    def get_in_first(_):
        if others:
            board = others.pop()
            with world.set_to(retry_seconds=0.01):
                waited = Context().run(try_to_score, swiss, board, "0-1")  # on its own deadline
            assert refusal(waited) == (503, "busy")
            world.wait(seconds=LONGEST_TURN.seconds + 1)
            score(swiss, board, "0-1")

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


def test_a_disagreement_warns_before_pairing_and_completing_until_it_is_settled(free_event):
    swiss, director, here = Swiss(free_event, 4), free_event.director, free_event.path
    swiss.play(1)
    score(swiss, 2, "0-1", by=volunteer_at(free_event), seen="none")
    said = "Board 2 in round 1 of Open has two different results. Until it is settled, 1–0 counts."

    def warned():
        pages = (f"{here}/rounds", f"{swiss.path}/rounds/2/pairings", f"{here}/results")
        return [
            *(said in director.open(page).text for page in pages),
            said in director.get(f"{here}/unfinished")["items"],
            {"rule": "disputed_result", "words": said} in swiss.show(2)["warnings"],
            director.get(f"{here}/next-rounds")["items"][0]["disputes"] == [said],
        ]

    assert all(warned())
    assert swiss.pair(2)["warnings"][0]["words"] == said
    score(swiss, 2, "1-0", settle=True)
    assert not any(warned())
