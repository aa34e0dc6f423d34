from concurrent.futures import ThreadPoolExecutor

import pytest

from chalicelib.ratings.pacing import Priority
from tests.support.club import send_file
from tests.support.ratings import add_members

pytestmark = pytest.mark.xdist_group("races")

ROWS, GUESTS_A_MINUTE, MINUTES = 300, 5, 6


def test_a_rosters_look_ups_draw_no_429_and_leave_turns_for_the_form(world, club, monkeypatch):
    # Room for a busy machine, but not for waiting until the next minute's turns.
    monkeypatch.setattr(Priority.FORM, "_value_", 10)
    school = club.tournament()
    ids = add_members(world.ratings, ROWS + GUESTS_A_MINUTE * MINUTES)
    rows = [f"Member Number{number},{uscf_id}" for number, uscf_id in enumerate(ids[:ROWS])]
    started = club.owner.post(f"{school.path}/imports", {"filename": "school.csv"})
    send_file(started, "\n".join(["Name,USCF ID", *rows]))

    guests = iter(ids[ROWS:])
    with ThreadPoolExecutor(1) as functions:
        for _ in range(MINUTES):
            working = functions.submit(world.run_schedule)
            for _ in range(GUESTS_A_MINUTE):
                found = world.guest().get(f"/ratings/uscf?q={next(guests)}")
                assert len(found["items"]) == 1
            working.result()
            world.wait(seconds=61)

    reviewed = club.owner.get(f"/imports/{started['id']}/rows")["items"]
    assert sum(bool(row["player"].get("uscf_rating")) for row in reviewed) == ROWS
    assert (len(world.ratings.uschess.paths), world.ratings.uschess.too_many) == (len(ids), 0)
