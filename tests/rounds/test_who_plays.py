from datetime import timedelta

import pytest

from chalicelib.results.cell_letters import say_cell
from chalicelib.results.files.read_results import read_results
from tests.support.person import refusal
from tests.support.prizes import add_list, awards, set_rules, winners
from tests.support.results import commit, complete, scores, upload
from tests.support.rounds import Swiss, boards, byes, first_name, sitting_out


@pytest.fixture
def swiss(free_event):
    free_event.director.patch(free_event.path, {"rounds": 3})
    return Swiss(free_event, 6)


def exported(swiss, **query):
    asked = "&".join(f"{name}={value}" for name, value in query.items())
    return swiss.director.call("GET", f"{swiss.path}/export?{asked}").data


def cells_in_trf(swiss, number):
    lines = read_results(exported(swiss, format="trf")).table.players
    return {p.name.split()[-1]: say_cell(p.games[number]) for p in lines if number in p.games}


def test_pairing_and_the_export_agree_on_who_sits_out_for_what(swiss):
    swiss.director.patch(f"{swiss.entry('Ada')}/pairing", {"last_round": 1})
    swiss.director.patch(swiss.entry("Ben"), {"byes": [{"round": 2, "kind": "half"}]})
    assert len(swiss.play(1)["boards"]) == 3
    swiss.director.post(f"{swiss.entry('Cy')}/withdraw")
    swiss.director.post(f"{swiss.entry('Di')}/no-show")
    draft = swiss.pair(2)
    assert sitting_out(draft) == {"Ada": "withdrawn", "Cy": "withdrawn", "Di": "no_show"}
    assert (byes(draft), len(draft["boards"])) == ({"Ben": "half_bye"}, 1)
    assert cells_in_trf(swiss, 2) == {"Ada": "U", "Ben": "H", "Cy": "U", "Di": "U"}


def test_a_late_entry_has_the_byes_that_the_director_grants(swiss):
    swiss.play(1)
    swiss.event.add("Zed Late", byes=[{"round": 1, "kind": "half"}])
    assert cells_in_trf(swiss, 1)["Zed"] == "H"
    swiss.publish(2)
    assert ("Zed Late", "0.5") in scores(swiss.event)


def test_a_bye_that_is_granted_or_taken_after_its_round_counts_at_once(world, free_event):
    swiss = Swiss(free_event, 2)
    swiss.play(1)
    late = f"{free_event.path}/entries/{free_event.add('Zed Late')['id']}"
    swiss.director.post(f"{swiss.entry('Ben')}/withdraw")
    swiss.publish(2)
    for rounds, points in ([1, 2], "0.5"), ([], "0"):  # round 2 keeps its game
        swiss.director.patch(late, {"byes": [{"round": n, "kind": "half"} for n in rounds]})
        world.run_background()
        assert ("Zed Late", points) in scores(free_event)


def test_whoever_enters_after_round_1_was_due_does_not_have_its_bye(world, free_event):
    swiss = Swiss(free_event, 2)
    soon = world.ctx.now() + timedelta(hours=1)
    times = {"starts_on": str(soon.date()), "timezone": "UTC", "round_times": [f"{soon:%FT%R}"]}
    swiss.director.patch(free_event.path, {"rounds": 1} | times)
    world.wait(hours=2)
    free_event.add("Zed Late", rating=900)
    assert byes(swiss.pair(1)) == {"Ben": "pairing_bye"}


def test_an_imported_player_who_has_no_entry_can_be_withdrawn_and_brought_back(free_event):
    swiss = Swiss(free_event, 2)
    wall_chart = "No,Name,Rd 1\n1,Ada Alder,W2w\n2,Ben Birch,L1b\n3,Zed Guest,B"
    review = upload(free_event, wall_chart, "round1.csv")
    commit(free_event, review, others="keep")
    page = swiss.director.open(f"{swiss.path}/rounds/2/pairings")
    page = page.press("Withdraw from this round on", {"player": "3"})
    assert sitting_out(swiss.pair(2)) == {"Zed": "withdrawn"}
    assert cells_in_trf(swiss, 2) == {"Guest": "U"}
    has_entry = swiss.director.call("POST", f"{swiss.path}/withdrawals", {"player": 1})
    assert refusal(has_entry) == (409, "has_entry")
    page.press("Bring back Zed Guest")
    assert swiss.show(2)["changes"] == ["Now playing, and not paired: Zed Guest."]


def test_the_checked_in_export_keeps_a_round_one_bye(swiss):
    swiss.director.patch(swiss.entry("Ben"), {"byes": [{"round": 1, "kind": "half"}]})
    swiss.director.post(f"{swiss.entry('Ada')}/check-in")
    text = exported(swiss, format="swisssys", checked_in_only="true").decode()
    assert [name for name in swiss.entries if f", {name}" in text] == ["Ada", "Ben"]


def test_only_the_rounds_that_were_bought_are_played(free_event):
    free_event.director.patch(free_event.path, {"rounds": 2, "per_round": True})
    swiss = Swiss(free_event, 2)
    free_event.add("Zed Later", rounds=[2])
    assert sitting_out(swiss.pair(1)) == {"Zed": "round_not_bought"}
    assert cells_in_trf(swiss, 1) == {"Zed": "U"}


def test_a_house_player_plays_only_to_make_the_number_even(swiss):
    swiss.director.patch(f"{swiss.entry('Flo')}/pairing", {"house_player": True})
    assert (byes(first := swiss.play(1)), len(first["boards"])) == ({}, 3)
    swiss.director.post(f"{swiss.entry('Ada')}/withdraw")
    assert sitting_out(swiss.pair(2)) == {"Ada": "withdrawn", "Flo": "not_needed"}


def test_a_weekly_event_pairs_those_who_check_in_for_the_round(world, swiss):
    swiss.director.post(f"{swiss.entry('Cy')}/check-in")
    swiss.play(1)
    world.wait(days=7)
    desk = swiss.director.post(f"{swiss.event.path}/check-in/round", {"round": 2})
    assert (desk["here"], desk["not_yet_here"]) == (0, 6)
    for name in ("Ada", "Ben"):
        swiss.director.post(f"{swiss.entry(name)}/check-in")
    assert sitting_out(swiss.pair(2)) == dict.fromkeys(["Cy", "Di", "Eli", "Flo"], "not_checked_in")


def test_a_re_entry_does_not_meet_an_opponent_of_the_first_entry(free_event):
    swiss = Swiss(free_event, 4)
    swiss.finish(swiss.publish(1), "0-1")
    swiss.director.post(f"{swiss.entry('Ada')}/re-entries")
    draft = swiss.do("adjustments", swiss.pair(2)["number"], action="add_board", players=[5, 3])
    assert [each["rule"] for each in draft["warnings"]] == ["not_paired", "rematch"]
    assert sitting_out(swiss.pair(2, again=True)) == {"Ada": "withdrawn"}


def test_a_re_entry_has_the_points_that_the_director_chooses_and_keeps_its_options(free_event):
    swiss = Swiss(free_event, 4)
    swiss.director.patch(f"{swiss.entry('Ada')}/pairing", {"fixed_board": 9})
    swiss.director.post(f"{swiss.entry('Ada')}/pairing/apart", {"entry_id": swiss.entries["Di"]})
    swiss.play(1)
    ada = swiss.director.post(f"{swiss.entry('Ada')}/re-entries", {"missed_rounds": "first_entry"})
    swiss.director.post(f"{swiss.entry('Ben')}/re-entries", {"missed_rounds": "half_byes"})
    published = swiss.publish(2)["boards"]
    seats = {
        first_name(board[side]): (board["number"], board[side]["points"])
        for board in published
        for side in ("white", "black")
    }
    assert seats == {"Ada": (9, "1"), "Ben": (9, "0.5"), "Cy": (1, "0"), "Di": (1, "1")}
    assert ada["id"] in swiss.director.get(f"{swiss.entry('Di')}/pairing")["apart_from"]


def test_an_entry_given_up_for_a_re_entry_is_listed_last_uncounted_and_wins_nothing(world, club):
    event = club.tournament()
    swiss = Swiss(event, 4)
    event.director.patch(swiss.entry("Cy"), {"email": "cy@example.com"})
    swiss.play(1)
    event.director.post(f"{swiss.entry('Ada')}/re-entries")
    swiss.play(2)
    add_list(event, "50", "40", "30", "20", "10")
    set_rules(event, withdrawn_eligible=True)
    complete(event)
    world.run_background()
    lines = event.director.get(f"{event.path}/standings")["sections"][0]["players"]
    assert [each["re_entered"] for each in lines] == [False] * 4 + [True]
    assert (lines[-1]["points"], lines[-2]["points"]) == ("1", "0")
    assert "— Ada Alder 1800 · re-entered" in world.guest().open(f"{event.path}/standings").text
    assert " of 4 in Open" in world.mail_to("cy@example.com")[-1]["text"]
    assert winners(awards(event))["Overall"][-1] == (None, "10.00")


def test_siblings_who_share_an_email_are_offered_for_keeping_apart(swiss):
    for name in ("Ada", "Di"):
        swiss.director.patch(swiss.entry(name), {"email": "parent@example.com"})
    assert "Ada-Di" in boards(swiss.pair(1))
    page = swiss.director.open(f"{swiss.path}/rounds/1/pairings")
    page.follow("Keep them apart").press("Keep them apart")
    assert not {"Ada-Di", "Di-Ada"} & set(boards(swiss.pair(1, again=True)))


def test_a_sections_own_round_times_move_with_the_date_and_it_can_be_duplicated(club):
    event = club.tournament(fee="25.00")
    path = Swiss(event).path
    fee = {"description": "Junior", "amount": "10", "section_id": event.section_id}
    club.owner.post(f"{event.path}/payment-options", fee)
    club.owner.patch(path, {"rounds": 2, "round_times": [None, "2027-03-14T10:30"]})
    club.owner.patch(event.path, {"starts_on": "2027-04-03"})
    copy = club.owner.post(f"{path}/copies", {"name": "Reserve"})
    assert (copy["rounds"], copy["round_times"]) == (2, [None, "2027-04-04T10:30:00-05:00"])
    fees = club.owner.get(event.path)["payment_options"]
    assert [each["description"] for each in fees if each["section_id"] == copy["id"]] == ["Junior"]
