from datetime import date

import pytest

from chalicelib.rosters.reading.member_list import MemberList

ADA, BEN = "Ada Tolbridge", "Ben Oak"


def read(text, usual=None):
    rows = MemberList(text.encode(), date(2027, 1, 11), {}, None).rows(usual)
    return [(str(row.reading.player.name), row.problem or str(row.ends_on)) for row in rows]


@pytest.mark.parametrize(
    "text",
    [
        "Name,Expires\nAda Tolbridge,6/30/27",
        "Our members\n\nLast;First;Paid through\nTolbridge;Ada;30/06/2027\n;;",
        "Name\tUSCF Exp\tMembership ends\nTolbridge, Ada\t1/1/2020\tJune 30, 2027",
        "NAME,Status,Member Through\nAda Tolbridge,inactive,2027-06-30",
    ],
)
def test_a_list_reads_the_same_however_it_was_saved(text):
    assert read(text) == [(ADA, "2027-06-30")]


def test_a_row_with_no_last_day_takes_the_usual_one_or_says_so():
    text = "Name,Expires\nAda Tolbridge,\nBen Oak,2/30/2027"
    wrong = "Last day “2/30/2027”: There is no such date."
    assert read(text) == [(ADA, "It has no last day."), (BEN, wrong)]
    assert read(text, date(2027, 8, 31))[0] == (ADA, "2027-08-31")


def test_an_import_finds_the_clubs_players_shortens_nothing_and_can_be_repeated(world, dues):
    dues.in_cash(ADA)
    text = f"Name,Expires\n{ADA},3/1/2027\n{BEN},3/1/2027\n{BEN},3/1/2026\nCy Elm,soon"
    review = dues.owner.open(f"{dues.path}/import-members").press("Check the list", {"text": text})
    assert f"Goes to {ADA}" in review.text
    assert "Left out Last day “soon”" in review.text
    for _ in range(2):
        review.press("Import 3 members")
    world.run_background()
    assert dues.ends() == {ADA: "2028-01-10", BEN: "2027-03-01"}
    assert len(dues.owner.get(f"{dues.path}/players")["items"]) == 2
    dues.by_card(BEN, email="ben@example.com")
    assert dues.ends()[BEN] == "2028-03-01"
