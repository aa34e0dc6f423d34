from tests.support.person import Person, refusal
from tests.support.reports import checked_by_gacrux, downloaded, rated, standing, wall_chart
from tests.support.results import complete, play, reopen, scores
from tests.support.rounds import Swiss


def tasks(club):
    found = club.owner.get(f"{club.path}/tasks")["items"]
    return [each["message"] for each in found if "report" in each["code"]]


def test_from_the_first_entry_to_the_official_crosstable_and_a_correction(world, club, tmp_path):
    event = rated(club, rounds=1)
    event.add("Hanne Quist", uscf_id="99200006")
    ada = event.add("Ada Alder")
    early = standing(event)
    assert [each["code"] for each in early["blockers"]] == ["missing_id", "rounds_to_play"]
    assert [each["code"] for each in early["warnings"]][:1] == ["membership"]
    blocked = club.owner.call("GET", f"{event.path}/rating-report?format=uschess")
    assert refusal(blocked) == (409, "report_blocked")
    assert "Ada Alder" in blocked.json["errors"][0]["message"]

    page = club.owner.open(f"{event.path}/rating-report")
    assert page.follow("There is no US Chess ID").path.endswith(f"{ada['id']}/edit")
    club.owner.patch(f"{event.path}/entries/{ada['id']}", {"uscf_id": "99200003"})
    assert tasks(club) == []
    play(event, 1, ("Ada", "1-0", "Hanne"))
    complete(event)
    assert sorted(wall_chart(downloaded(event, tmp_path)[2])) == [
        "Quist, Hannelore L1B",
        "Vellanki, Priya W2W",
    ]
    assert tasks(club) == ["Send the rating report"]
    assert club.owner.get(f"{event.path}/next-step")["code"] == "rating_report"

    assert page.press("Save", {"event_id": "42"}).error_at("event_id")
    page.press("Save", {"event_id": "https://ratings.uschess.org/event/202703130042?section=1"})
    assert tasks(club) == []
    assert Person().open(event.path).html.select("[href$='/event/202703130042']")

    reopen(event)
    play(event, 1, ("Ada", "0-1", "Hanne"))
    assert tasks(club) == ["The rating report is out of date: send US Chess the correction"]
    assert "out of date" in club.owner.open(f"{event.path}/results").text
    club.owner.open(f"{event.path}/rating-report").press("I have sent the correction")
    assert standing(event)["sent"]["out_of_date"] is False

    club.owner.delete(f"{event.path}/rating-report/event-id")
    world.wait(days=150)
    assert tasks(club) == ["Send the rating report"]


def test_double_rounds_a_house_player_and_an_extra_game(club, tmp_path):
    event = rated(club, rounds=1)
    event.change_section(double_rounds=True)
    names = ["Ada Alder", "Ben Birch", "Cy Cedar"]
    ada, _, cy = (
        event.add(name, uscf_id=f"3000000{n}", rating=1500 - n) for n, name in enumerate(names)
    )
    club.owner.patch(f"{event.path}/entries/{cy['id']}/pairing", {"house_player": True})
    Swiss(event).publish(1)
    assert [each["code"] for each in standing(event)["blockers"]] == ["missing_result"] * 2
    play(event, 1, ("Ada", "1-0", "Ben"))
    play(event, 2, ("Ben", "1/2-1/2", "Ada"))
    form = club.owner.open(f"{event.path}/extra-games")
    game = {"white_entry_id": cy["id"], "black_entry_id": ada["id"], "result": "1-0"}
    assert form.press("Add", game | {"white_entry_id": ada["id"]}).error_at("black_entry_id")
    form.press("Add", game)
    listed = form.press("Add", game)
    _, sections, players = downloaded(event, tmp_path)
    assert [row["S_SEC_NAME"] for row in sections] == ["Open", "Open, extra games"]
    assert wall_chart(players) == [
        *("Alder, Ada W2W D2B", "Birch, Ben L1B D1W", "Cedar, Cy W2W U0", "Alder, Ada L1B U0"),
    ]
    assert scores(event)[0] == ("Ada Alder", "1.5")
    assert club.owner.call("DELETE", f"{event.path}/entries/{cy['id']}").status_code == 409
    listed.press("Remove")
    assert club.owner.get(f"{event.path}/extra-games")["items"] == []


def test_an_event_that_was_paired_here_by_dutch_rules_passes_gacrux(club, tmp_path):
    event = rated(club, "fide", rounds=2, chief_arbiter="Rowan Ashdown")
    event.change_section(pairing_rules="fide-dutch")
    event.add("Wren McTavery", uscf_id="99100001", team="Mill")
    for n, (name, team) in enumerate(
        {"Ben Birch": None, "Cy Cedar": "Mill", "Di Fir": None}.items()
    ):
        event.add(name, fide_id=f"90000{n}", rating=1900 - n, team=team)
    swiss = Swiss(event)
    swiss.play(1)
    swiss.play(2)
    trf = club.owner.call("GET", f"{event.path}/rating-report?format=fide").data
    assert b"192 FIDE_DUTCH" in trf
    assert b"2101 USA   990000011 2004/00/00" in trf
    assert checked_by_gacrux(trf, tmp_path) == [True, True]


def test_an_id_that_is_added_to_a_re_entry_covers_the_first_entrys_games(club, tmp_path):
    event = rated(club)
    first = event.add("Ada Alder")
    event.add("Ben Birch", uscf_id="30000002")
    event.add("Cy Cedar", uscf_id="30000003")
    play(event, 1, ("Ada", "0-1", "Ben"))
    again = club.owner.post(f"{event.path}/entries/{first['id']}/re-entries", {})
    play(event, 2, (again["id"], "1-0", "Cy"))
    [blocker] = standing(event)["blockers"]
    assert again["id"] in blocker["url"]
    club.owner.patch(f"{event.path}/entries/{again['id']}", {"uscf_id": "99200003"})
    assert wall_chart(downloaded(event, tmp_path)[2])[0] == "Vellanki, Priya L2W W3W"


def test_the_warning_of_a_missing_birth_year_leads_to_a_field_for_it(club):
    event = rated(club, "fide")
    event.add("Ottilie Brandvold", uscf_id="99200001")
    form = club.owner.open(f"{event.path}/rating-report").follow("no birth year")
    assert form.html.select("[name=birth_date]")
    form.press("Save", {"birth_date": "1999-04-02"})
    assert "missing_detail" not in [each["code"] for each in standing(event)["warnings"]]
