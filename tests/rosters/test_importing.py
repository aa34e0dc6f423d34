from chalicelib.rosters import commit, store
from chalicelib.rosters.models import ImportRows
from infra.sandbox.lambda_host import invoke
from tests.support.club import send_file
from tests.support.faults import intercepting
from tests.support.person import refusal

TWO = "Name,USCF ID\nAda Tolbridge,98760011\nBen Tolbridge,\n"


def rows(event, roster):
    return event.director.get(f"/imports/{roster['id']}/rows")["items"]


def states(event, roster):
    return [(row["state"], row["ticked"]) for row in rows(event, roster)]


def finish(event, roster):
    event.director.post(f"/imports/{roster['id']}/commit")
    event.club.world.run_background()
    return event.director.get(f"/imports/{roster['id']}")


def names(event):
    return [entry["name"] for entry in event.entries()]


def test_nothing_is_registered_before_import_is_pressed(world, free_event):
    roster = free_event.upload("Name,Email\nAda Tolbridge,mum@example.com")
    assert (roster["status"], free_event.entries()) == ("review", [])
    done = finish(free_event, roster)
    assert (done["status"], done["imported"]) == ("done", 1)
    assert free_event.statuses() == [("Ada Tolbridge", "registered")]
    assert world.mail_to("mum@example.com") == []


def test_a_bad_row_never_blocks_the_others_and_cannot_be_ticked(free_event):
    roster = free_event.upload("Name,Grade\nAda Tolbridge,K-12\nBen Tolbridge,3")
    ticking = free_event.director.call("PATCH", f"/imports/{roster['id']}/rows/2", {"ticked": True})
    assert refusal(ticking) == (409, "row_not_importable")
    finish(free_event, roster)
    assert names(free_event) == ["Ben Tolbridge"]


def test_the_director_chooses_rows_and_those_who_left_start_unticked(free_event):
    roster = free_event.upload("Name,Status\nAda Tolbridge,Withdrawn\nBen Tolbridge,N/A")
    assert states(free_event, roster) == [("warning", False), ("ready", True)]
    page = free_event.director.open(f"/imports/{roster['id']}")
    page.press("Import Ada Tolbridge").press("Import Ben Tolbridge")
    finish(free_event, roster)
    assert names(free_event) == ["Ada Tolbridge"]


def test_players_already_entered_or_listed_twice_are_skipped(club):
    event = club.tournament(fee="25.00")
    event.add("Ada Tolbridge", uscf_id="98760011")
    event.enter("Hal Holding", uscf_id="98760012")
    roster = event.upload("Name,USCF ID\nA,98760011\nH,98760012\nN,98760013\nN,98760013")
    assert [row["notes"] for row in rows(event, roster)] == [
        ["Already registered."],
        ["Their checkout is under way. Import the row again if it is not finished."],
        [],
        ["The same player as row 4."],
    ]


def test_an_abandoned_checkout_does_not_keep_its_row_out(world, paid_event):
    paid_event.enter("Ada Tolbridge", uscf_id="98760011")
    world.wait(minutes=31)
    assert states(paid_event, paid_event.upload(TWO))[0] == ("ready", True)


def test_a_player_who_enters_during_the_review_is_not_doubled(free_event):
    roster = free_event.upload(TWO)
    free_event.enter("Ada Tolbridge", uscf_id="98760011")
    assert (finish(free_event, roster)["imported"], free_event.taken()) == (1, 2)


def test_rows_beyond_the_capacity_warn_and_are_on_the_record(paid_event):
    roster = paid_event.upload(TWO)
    assert states(paid_event, roster) == [("ready", True), ("warning", True)]
    finish(paid_event, roster)
    assert [entry["over_capacity"] for entry in paid_event.entries()] == [False, True]


def test_unknown_sections_and_columns_are_asked_about_once(world, club):
    event = club.tournament(sections=["Open", "Under 1600"])
    roster = event.upload("Name,Sec,Squad\nAda A,U16,Red\nBen B,u16,Red\nCy C,OPEN,Blue")
    assert (roster["unknown_sections"], roster["columns"][2]["field"]) == (["U16"], None)
    answers = {"sections.0.section_id": event.sections["Under 1600"], "columns.2.field": "team"}
    club.owner.open(f"/imports/{roster['id']}").press("Check the rows again", answers)
    world.run_background()
    finish(event, roster)
    placed = [(entry["team"], entry["section_id"] == event.section_id) for entry in event.entries()]
    assert placed == [("Red", False), ("Red", False), ("Blue", True)]


def test_an_import_that_stops_part_way_resumes_and_doubles_nobody(world, free_event, monkeypatch):
    monkeypatch.setattr(commit, "ROWS_PER_JOB", 2)
    roster = free_event.upload("Name\n" + "Sam Same\n" * 5)
    free_event.director.post(f"/imports/{roster['id']}/commit")

    def crash_at_the_fourth(call):
        if b"Imported from" in call["params"]["body"] and free_event.taken() == 3:
            return {"Error": {"Code": "InternalServerError"}}
        return None

    with intercepting(world.ctx, "dynamodb", "TransactWriteItems", crash_at_the_fourth):
        world.run_background()
    assert free_event.taken() == 3
    assert finish(free_event, roster)["imported"] == 5
    commit.import_rows(world.ctx, ImportRows(import_id=roster["id"]))
    assert (finish(free_event, roster)["status"], free_event.taken()) == ("done", 5)


def test_a_second_file_or_a_repeated_event_does_not_change_the_review(world, free_event):
    roster = free_event.upload(TWO)
    send_file(roster, "Name\nEve Intruder")
    invoke(
        "roster-upload", {"Records": [{"s3": {"object": {"key": store.file_key(roster["id"])}}}]}
    )
    finish(free_event, roster)
    assert names(free_event) == ["Ada Tolbridge", "Ben Tolbridge"]


def test_an_unreadable_or_missing_file_ends_as_failed(world, free_event):
    director = free_event.director
    binary = free_event.upload(b"\x00\x01\x9d\xff\x00")
    assert "not a CSV" in director.open(f"/imports/{binary['id']}").text
    assert refusal(director.call("POST", f"/imports/{binary['id']}/commit"))[1] == "not_in_review"
    missing = director.post(f"{free_event.path}/imports", {"filename": "lost.csv"})
    world.wait(minutes=31)
    assert director.get(f"/imports/{missing['id']}")["status"] == "failed"
