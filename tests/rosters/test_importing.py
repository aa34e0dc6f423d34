from chalicelib.rosters import batches, store
from chalicelib.rosters.models import ImportRows
from chalicelib.rosters.review import commit, review_rows
from infra.sandbox.lambda_host import invoke
from tests.support.club import send_file
from tests.support.faults import intercepting
from tests.support.person import refusal
from tests.support.roster import Roster, entered, table_in

TWO = "Name,Email\nAda Tolbridge,meg@example.com\nBen Tolbridge,\n"


def test_nothing_is_registered_before_import_is_pressed_and_nobody_is_emailed(world, free_event):
    roster = Roster(free_event, TWO)
    assert (roster.uploaded["status"], free_event.entries()) == ("review", [])
    done = roster.finish()
    assert (done["status"], done["imported"], done["left_out"]) == ("done", 2, 0)
    assert free_event.statuses()[0] == ("Ada Tolbridge", "registered")
    assert world.mail_to("meg@example.com") == []


def test_the_director_can_have_confirmations_sent(world, free_event):
    Roster(free_event, TWO).page().press("Import 2 players", {"send_confirmations": "true"})
    [letter] = world.mail_to("meg@example.com")
    assert "Ada Tolbridge" in letter["text"]


def test_the_report_says_what_happened_to_every_row(free_event):
    text = "Name,Grade,Status\n=Ada,3,\nBen B,K-12,\n=Ada,3,\nCy C,4,Withdrawn"
    roster = Roster(free_event, text)
    assert roster.finish()["left_out"] == 3
    page = roster.page()
    assert "1 skipped, 1 in error and 1 not selected" in page.text
    report = table_in(page.follow("Download the report").reply)
    assert [(row[0], row[1], row[3]) for row in report[1:]] == [
        ("2", "'=Ada", "Imported"),
        ("3", "Ben B", "Error"),
        ("4", "'=Ada", "Skipped"),
        ("5", "Cy C", "Unticked"),
    ]
    assert "Give one grade" in report[2][4]


def test_importing_an_updated_list_adds_only_those_who_are_missing(free_event):
    Roster(free_event, TWO).finish()
    assert Roster(free_event, TWO + "Cy Newcomer,").finish()["imported"] == 1


def test_a_player_who_enters_after_import_is_pressed_is_not_doubled(free_event):
    roster = Roster(free_event, TWO)
    roster.commit()
    free_event.enter("Ada Tolbridge", email="meg@example.com")
    assert (roster.finish()["imported"], free_event.taken()) == (1, 2)
    assert "already registered" in roster.notes()[0]


def test_rows_beyond_the_capacity_warn_and_are_on_the_record(paid_event):
    roster = Roster(paid_event, TWO + "Cy Newcomer,")
    assert roster.states() == [("ready", True), ("warning", True), ("warning", True)]
    roster.change(2, ticked=False)
    assert roster.states() == [("ready", False), ("ready", True), ("warning", True)]
    roster.finish()
    assert entered(paid_event, "over_capacity") == [(False,), (True,)]


def test_an_import_that_stops_part_way_resumes_and_doubles_nobody(world, free_event, monkeypatch):
    monkeypatch.setattr(commit, "ROWS_PER_JOB", 2)
    monkeypatch.setattr(batches, "ROWS_A_BATCH", 3)
    roster = Roster(free_event, "Name\n" + "".join(f"Sam {each}\n" for each in "ABCDE"))
    roster.commit()

    def crash_before_counting_the_last(call):
        if b"done_through" in call["params"]["body"] and free_event.taken() == 5:
            return {"Error": {"Code": "InternalServerError"}}
        return None

    with intercepting(world.ctx, "dynamodb", "TransactWriteItems", crash_before_counting_the_last):
        world.run_background()
    assert (free_event.taken(), "4 of 5 rows done" in roster.page().text) == (5, True)
    roster.commit()
    assert roster.finish()["imported"] == 5
    commit.import_rows(world.ctx, ImportRows(import_id=roster.id))
    assert (roster.finish()["status"], free_event.taken()) == ("done", 5)


def test_rows_are_listed_page_by_page_across_their_batches(free_event, monkeypatch):
    monkeypatch.setattr(review_rows, "PAGE_SIZE", 3)
    monkeypatch.setattr(batches, "ROWS_A_BATCH", 2)
    roster = Roster(free_event, "Name\nA A\nB B\n\nC C\nD D\nA A")
    roster.change(6, cells={"name": "Dee Dee"})
    rest = roster.get(f"/rows?cursor={roster.get('/rows')['next']}")
    assert [(row["player"]["name"], row["state"]) for row in rest["items"]] == [
        ("Dee Dee", "ready"),
        ("A A", "skipped"),
    ]
    assert rest["next"] is None


def test_a_second_file_or_a_repeated_event_does_not_change_the_review(free_event):
    roster = Roster(free_event, TWO)
    send_file(roster.uploaded, "Name\nEve Other")
    invoke("roster-upload", {"Records": [{"s3": {"object": {"key": store.file_key(roster.id)}}}]})
    roster.finish()
    assert entered(free_event, "name") == [("Ada Tolbridge",), ("Ben Tolbridge",)]


def test_an_unreadable_or_missing_file_ends_as_failed(world, free_event):
    director = free_event.director
    binary = Roster(free_event, b"\x00\x01\x9d\xff\x00")
    assert "not a CSV" in binary.get()["failure"]
    assert "File → Save As → CSV UTF-8" in binary.page().text
    assert refusal(director.call("POST", f"{binary.path}/commit"))[1] == "not_in_review"
    missing = director.post(f"{free_event.path}/imports", {"filename": "lost.csv"})
    world.wait(minutes=31)
    assert director.get(f"/imports/{missing['id']}")["status"] == "failed"


def test_all_that_is_kept_of_an_upload_goes_after_thirty_days(world, free_event):
    roster = Roster(free_event, "Name,USCF ID\nWren McTavery,99100001")
    roster.finish()
    kept = [item for item in world.stored() if roster.id in item["pk"]["S"] + item["sk"]["S"]]
    [purged_at] = {int(item["ttl"]["N"]) for item in kept}
    assert round((purged_at - world.ctx.now().timestamp()) / 86_400) == 30
    world.wait(days=30)
    assert refusal(roster.director.call("GET", roster.path)) == (404, "not_found")


def test_an_import_sets_the_fee_that_its_rows_owe(world, club):
    event = club.tournament(fee="25.00")
    Roster(event, TWO).page().press("Import 2", {"payment_option_id": event.option["id"]})
    world.run_background()
    assert entered(event, "owed") == [("25.00",)] * 2


def test_rows_are_registered_many_to_a_transaction(world, free_event):
    roster = Roster(free_event, "Name\n" + "".join(f"Sam Number{n}\n" for n in range(30)))
    roster.commit()
    calls = []
    with intercepting(world.ctx, "dynamodb", "TransactWriteItems", calls.append):
        commit.import_rows(world.ctx, ImportRows(import_id=roster.id))
    assert (free_event.taken(), len(calls)) == (30, 3)
