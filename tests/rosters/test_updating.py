from tests.support.person import field_errors
from tests.support.roster import Roster, entered

HEADER = "Name,Section,Grade,USCF ID,Status\n"
MONDAY = (
    HEADER + "Ada Orrel,Open,3\nBen Vale,Open,4\nCy West,Open,5\nDi Gone,Open,2\nEd Stay,Open,1"
)
THURSDAY = HEADER + (
    "Ada Orrel,Open,4,98760011\nBen Vale,Junior,4\nCy West,Open,5,,Withdrawn\n"
    "Ed Stay,Open,\nFay New,Open,2"
)


def newer(club):
    event = club.tournament(sections=["Open", "Junior"])
    Roster(event, MONDAY).finish()
    return event, Roster(event, THURSDAY)


def test_a_newer_file_is_sorted_and_a_commit_alone_only_adds(club):
    event, roster = newer(club)
    before, rows = event.entries(), roster.rows()
    assert [row["kind"] for row in rows] == [*["changed"] * 3, "unchanged", "new"]
    assert [(c["label"], c["old"], c["new"]) for row in rows for c in row["changes"]] == [
        ("US Chess ID", "", "98760011"),
        ("Grade", "3", "4"),
        ("Section", "Open", "Junior"),
        ("Status", "Registered", "Withdrawn"),
    ]
    assert [each["name"] for each in roster.get("/missing")["items"]] == ["Di Gone"]
    assert roster.finish()["imported"] == 1
    assert event.entries()[:5] == before
    # Whoever came with the newer file is of the same list.
    assert Roster(event, MONDAY).get("/missing")["items"][0]["name"] == "Fay New"


def test_accepting_all_changes_moves_and_withdraws(club):
    event, roster = newer(club)
    page = roster.page().press("Accept all changes and withdrawals")
    page.press("Import 1 player, update 3 entries, withdraw 1 player")
    club.world.run_background()
    open_, junior = event.sections.values()
    assert entered(event, "grade", "uscf_id", "section_id", "status") == [
        ("4", "98760011", open_, "registered"),
        ("4", None, junior, "registered"),
        ("5", None, open_, "withdrawn"),
        ("2", None, open_, "withdrawn"),
        ("1", None, open_, "registered"),
        ("2", None, open_, "registered"),
    ]
    done = roster.page().text
    assert "Updated 3 entries, and withdrew 1 player" in done
    assert "1 player was entered already, with nothing to change" in done
    again = Roster(event, THURSDAY).get("/summary")
    assert (again["ticked"], again["changes"], again["missing"]) == (0, 0, 0)


def test_one_change_is_accepted_alone_and_never_overwrites_a_later_edit(club):
    event, roster = newer(club)
    ben = event.entries()[1]
    roster.page().press("Accept Grade for Ada").press("Withdraw Di Gone").press("Withdraw Di Gone")
    roster.change(3, cells={"grade": "6"})
    roster.change(3, accept={"grade": True})
    refused = roster.director.call(
        "POST", f"{roster.path}/updates", {"withdraw": {ben["id"]: True}}
    )
    assert list(field_errors(refused)) == [f"withdraw.{ben['id']}"]
    roster.commit()
    roster.director.patch(f"{event.path}/entries/{ben['id']}", {"grade": "7"})
    assert roster.finish()["updated"] == 1
    assert entered(event, "grade", "uscf_id")[:2] == [("4", None), ("7", None)]
    assert {status for _, status in event.statuses()} == {"registered"}
    assert "someone has changed Grade since the review" in roster.notes()[1]


def test_a_withdrawal_that_is_accepted_frees_its_seat_for_a_new_row(club):
    event = club.tournament(capacity=2)
    Roster(event, "Name\nAda Orrel\nBen Vale").finish()
    roster = Roster(event, "Name\nAda Orrel\nCy West")
    assert "no seat left" in roster.notes()[1]
    roster.director.post(f"{roster.path}/updates", {"accept": "all"})
    roster.finish()
    assert (event.taken(), entered(event, "over_capacity")[2]) == (2, (False,))


def test_a_row_in_doubt_asks_and_two_children_of_one_name_can_both_enter(free_event):
    free_event.add("Lucía Paz", email="meg@example.com")
    free_event.add("Sam Orrel", grade="2")
    roster = Roster(free_event, "Name,Email,Grade\nLucy Paz,meg@example.com,\nSam Orrel,,5")
    assert [(row["kind"], row["ticked"]) for row in roster.rows()] == [("unsure", False)] * 2
    page = roster.page().press("Row 2 is the same player").press("row 3 is another player")
    page.press("Accept Name for Lucy")
    roster.finish()
    lucy, sam, other_sam = free_event.entries()
    assert (lucy["name"], sam["grade"], other_sam["grade"]) == ("Lucy Paz", "2", "5")


def test_a_second_name_on_one_id_and_a_son_of_one_name_can_enter(free_event):
    text = (
        "Name,USCF ID,Email\nPriya Vellanki,99200003\nSam Vale,99200003\n"
        "Al Orrel,98760011,al@example.com\nAl Orrel,98760012,al@example.com"
    )
    roster = Roster(free_event, text)
    assert [ticked for _, ticked in roster.states()] == [True, False, True, True]
    roster.page().press("Not this person")
    roster.finish()
    assert entered(free_event, "uscf_id") == [("99200003",), (None,), ("98760011",), ("98760012",)]


def test_the_review_asks_whether_a_child_has_played_at_the_club_before(club):
    spring, fall = club.tournament(), club.tournament()
    Roster(spring, "Name,School\nAda Orrel,Alder\nBen Vale,Alder\nCy West,Alder").finish()
    roster = Roster(fall, "Name,School\nAda Orrel,Birch\nBen Vale,\nCy West,Alder")
    assert [len(row["may_be_known"]) for row in roster.rows()] == [1, 1, 0]
    roster.page().press("Row 2 is the club’s Ada Orrel").press("Row 3 is new to the club")
    assert roster.get("/summary")["may_be_known"] == 0
    roster.finish()
    players = zip(entered(spring, "player_id"), entered(fall, "player_id"), strict=True)
    assert [one == other for one, other in players] == [True, False, True]
