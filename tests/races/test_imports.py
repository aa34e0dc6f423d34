from chalicelib.rosters.models import ImportRows
from chalicelib.rosters.review.commit import import_rows
from tests.support.racing import at_once
from tests.support.roster import Roster


def test_presses_and_jobs_that_run_at_once_double_no_player_who_has_no_id(world, free_event):
    roster = Roster(free_event, "Name\n" + "".join(f"Sam Number{n}\n" for n in range(8)))
    at_once(roster.commit, roster.commit)
    at_once(*[lambda: import_rows(world.ctx, ImportRows(import_id=roster.id))] * 3)
    done = roster.finish()
    assert (done["status"], done["imported"], len(free_event.entries())) == ("done", 8, 8)


def test_corrections_and_an_answer_made_at_once_are_all_kept(free_event):
    roster = Roster(free_event, "Name,Squad\nAda A,Red\nBen B,Blue")
    at_once(
        lambda: roster.change(2, cells={"grade": "2"}),
        lambda: roster.change(3, cells={"grade": "3"}),
        lambda: roster.answer(columns=[{"number": 2, "field": "team"}]),
    )
    players = [row["player"] for row in roster.rows()]
    assert [(each["grade"], each["team"]) for each in players] == [("2", "Red"), ("3", "Blue")]
