from chalicelib.pairing import limits
from chalicelib.tournaments.formats import PairingRules
from tests.support.person import refusal
from tests.support.results import commit, complete, scores, upload
from tests.support.rounds import Swiss, boards, byes, sitting_out


def test_a_draft_is_for_directors_until_it_is_published(free_event, guest):
    swiss = Swiss(free_event, 5)
    reply = swiss.try_to("pairings", 1, first_colour="white")
    assert (reply.status_code, reply.json["status"]) == (201, "draft")
    assert (boards(reply.json), byes(reply.json)) == (["Ada-Cy", "Di-Ben"], {"Eli": "pairing_bye"})
    assert all(each["why"] for each in reply.json["boards"])
    round_1 = f"{swiss.path}/rounds/1"
    assert boards(swiss.director.get(round_1)) == ["Ada-Cy", "Di-Ben"]
    assert refusal(guest.call("GET", round_1)) == (404, "not_found")
    assert "Cy Cedar" not in guest.open(f"{free_event.path}/pairings").text
    swiss.do("publish", 1)
    shown = guest.get(round_1)
    assert (shown["status"], boards(shown)) == ("published", ["Ada-Cy", "Di-Ben"])


def test_two_presses_make_one_round(free_event):
    swiss = Swiss(free_event, 4)
    first, again = (swiss.do("pairings", 1) for _ in range(2))
    assert first == again == swiss.do("pairings", 1, again=True)  # the toss is stored
    assert swiss.do("publish", 1) == swiss.do("publish", 1)
    assert refusal(swiss.try_to("pairings", 1)) == (409, "already_published")
    assert refusal(swiss.try_to("pairings", 3)) == (409, "not_next_round")
    history = swiss.director.get(f"{free_event.path}/results/activity")["items"]
    assert [each["what"] for each in history] == ["Open: published round 1"]


def test_a_director_swaps_flips_moves_the_bye_and_adds_a_board(free_event):
    swiss = Swiss(free_event, 5)
    seen = swiss.pair(1)["version"]

    def adjusted(action, *players):
        return swiss.do("adjustments", 1, action=action, players=players)

    assert boards(adjusted("flip", 1)) == ["Cy-Ada", "Di-Ben"]
    second_tap = swiss.try_to("adjustments", 1, action="flip", players=[1], version=seen)
    assert refusal(second_tap) == (409, "pairings_changed")
    assert boards(adjusted("swap", 1, 2)) == ["Cy-Ben", "Di-Ada"]
    assert byes(adjusted("bye", 4)) == {"Di": "pairing_bye"}
    assert sitting_out(adjusted("unpair", 3)) == {"Ben": None, "Cy": None}
    assert boards(adjusted("add_board", 2, 3)) == ["Eli-Ada", "Ben-Cy"]
    assert (
        boards(swiss.do("pairings", 1)) == boards(swiss.do("publish", 1)) == ["Eli-Ada", "Ben-Cy"]
    )


def test_a_change_by_hand_warns_of_a_rematch(free_event):
    swiss = Swiss(free_event, 4)
    swiss.play(1)
    assert swiss.pair(2)["warnings"] == []
    warnings = swiss.do("adjustments", 2, action="add_board", players=[3, 1])["warnings"]
    assert [each["words"] for each in warnings] == [
        "Not paired: Ben Birch, Di Dogwood.",
        "Cy Cedar and Ada Alder have already played.",
    ]


def test_a_change_by_hand_warns_of_a_player_who_was_to_sit_out(free_event):
    swiss = Swiss(free_event, 3)
    swiss.director.patch(swiss.entry("Cy"), {"byes": [{"round": 1, "kind": "half"}]})
    swiss.pair(1)
    warnings = swiss.do("adjustments", 1, action="swap", players=[2, 3])["warnings"]
    assert [each["rule"] for each in warnings[:2]] == ["not_paired", "not_playing"]


def test_the_odd_player_of_a_published_round_is_one_of_its_field(free_event):
    free_event.director.patch(free_event.path, {"rounds": 3})
    [warning] = Swiss(free_event, 3).publish(1)["warnings"]
    assert "a field of 3" in warning["words"]


def test_a_draft_says_when_the_field_or_a_result_has_changed_under_it(free_event):
    swiss = Swiss(free_event, 4)
    round_1 = swiss.play(1)
    swiss.pair(2)
    swiss.director.post(f"{swiss.entry('Ben')}/withdraw")
    free_event.add("Zed Late")
    swiss.finish(round_1, "0-1")
    assert swiss.show(2)["changes"] == [
        "No longer playing this round: Ben Birch.",
        "Now playing, and not paired: Zed Late.",
        "A result or a bye of an earlier round has changed.",
    ]
    assert refusal(swiss.try_to("publish", 2)) == (409, "draft_outdated")
    assert sitting_out(swiss.pair(2)) == {"Ben": "withdrawn"}
    assert boards(swiss.show(1)) == ["Ada-Cy", "Di-Ben"]


def test_a_published_round_is_corrected_or_taken_back_on_the_record(free_event, guest):
    swiss = Swiss(free_event, 4)
    round_1 = swiss.play(1)
    has_result = swiss.try_to("adjustments", 1, action="swap", players=[1, 2])
    assert refusal(has_result) == (409, "has_results")
    swiss.publish(2)
    corrected = swiss.do("adjustments", 2, action="flip", players=[1])
    swiss.finish(round_1, "0-1")
    assert boards(guest.get(f"{swiss.path}/rounds/2")) == boards(corrected)
    assert refusal(swiss.try_to("take-back", 1)) == (409, "not_last_round")
    swiss.finish(corrected)
    assert refusal(swiss.try_to("take-back", 2)) == (409, "has_results")
    draft = swiss.do("take-back", 2, discard_results=True)
    assert (draft["status"], boards(draft)) == ("draft", boards(corrected))
    assert guest.call("GET", f"{swiss.path}/rounds/2").status_code == 404
    history = swiss.director.get(f"{free_event.path}/results/activity")["items"]
    assert {"Open: corrected the pairings of round 2", "Open: took back round 2"} <= {
        each["what"] for each in history
    }


def test_board_numbers_run_on_across_sections_around_a_fixed_board(club):
    event = club.tournament(sections=["Open", "Reserve", "Novice"])
    top, reserve = Swiss(event, 4, "Open"), Swiss(event, 4, "Reserve")
    novice = Swiss(event, 4, "Novice")
    club.owner.patch(novice.path, {"first_board": 101, "format": "quads"})
    club.owner.patch(f"{reserve.entry('Ben')}/pairing", {"fixed_board": 40})
    drafts = club.owner.post(f"{event.path}/next-rounds/pair")["items"]
    assert [each["status"] for each in drafts[:2]] == ["draft", "draft"]
    club.owner.post(f"{event.path}/next-rounds/publish")
    reserve.finish(reserve.show(1))
    numbers = [[each["number"] for each in s.show(1)["boards"]] for s in (top, reserve, novice)]
    assert numbers == [[1, 2], [3, 40], [101, 102]]


def test_a_half_point_bye_for_the_odd_player_scores_a_half_and_is_not_repeated(free_event):
    swiss = Swiss(free_event, 3)
    swiss.director.patch(swiss.path, {"bye_worth": "half"})
    given = [byes(swiss.play(number)) for number in (1, 2, 3)]
    assert sorted(name for each in given for name in each) == ["Ada", "Ben", "Cy"]
    assert all(points.endswith(".5") for _, points in scores(free_event))


def test_a_double_round_is_two_rounds_with_the_colours_reversed(free_event):
    swiss = Swiss(free_event, 4)
    swiss.director.patch(swiss.path, {"double_rounds": True, "rounds": 2})
    swiss.play(1)
    assert boards(swiss.show(2)) == ["Cy-Ada", "Ben-Di"]
    assert "Flip colors" not in swiss.director.open(f"{swiss.path}/rounds/2/pairings").text
    assert "Ada-Cy" not in boards(swiss.publish(3))
    page = swiss.director.open(f"{swiss.path}/rounds/3/pairings").text
    assert "Open: rounds 3 and 4" in page
    assert "1800 · 1 pt · WB" in page
    assert refusal(swiss.try_to("pairings", 5)) == (409, "no_more_rounds")


def test_an_imported_event_is_paired_on_from_here(free_event):
    swiss = Swiss(free_event, 4)
    wall_chart = "No,Name,Rd 1\n1,Di Dogwood,W2w\n2,Ada Alder,L1b\n3,Cy Cedar,W4b\n4,Ben Birch,L3w"
    swiss.pair(1)
    commit(free_event, upload(free_event, wall_chart, "round1.csv"))
    assert boards(swiss.do("pairings", 2, rules="fide-dutch")) == ["Cy-Di", "Ada-Ben"]
    swiss.finish(swiss.do("publish", 2))
    assert swiss.pair(3)["rules"] == "fide-dutch"
    complete(free_event)
    assert refusal(swiss.try_to("publish", 3)) == (409, "completed")


def test_a_large_section_is_paired_by_a_job_and_a_larger_is_refused(world, free_event, monkeypatch):
    swiss = Swiss(free_event, 4)
    monkeypatch.setitem(limits.MOST_IN_A_REQUEST, PairingRules.USCHESS, 2)
    monkeypatch.setitem(limits.MOST_IN_A_JOB, PairingRules.FIDE_DUTCH, 3)
    assert refusal(swiss.try_to("pairings", 1, rules="fide-dutch")) == (409, "limit_reached")
    reply = swiss.try_to("pairings", 1, first_colour="white")
    assert (reply.status_code, reply.json["status"]) == (202, "pairing")
    assert "Pairing 4 players" in swiss.director.open(f"{swiss.path}/rounds/1/pairings").text
    world.wait(minutes=11)
    assert "Pairing did not finish" in swiss.director.open(f"{free_event.path}/rounds").text
    world.run_background()
    assert boards(swiss.show(1)) == ["Ada-Cy", "Di-Ben"]


def test_teams_are_paired_as_matches_by_their_line_ups(free_event):
    swiss = Swiss(free_event, 6)
    swiss.director.patch(f"{free_event.path}/scoring", {"team_event": True})
    teams = dict(zip(swiss.entries, ["Rooks", "Pawns {1}", "Kings"] * 2, strict=True))
    line_ups = [{"player": name, "team": team} for name, team in teams.items()]
    swiss.director.post(f"{swiss.path}/line-ups", {"players": line_ups})
    first = swiss.play(1)
    assert (boards(first), byes(first)) == (
        ["Ada-Ben", "Eli-Di"],
        {"Cy": "half_bye", "Flo": "half_bye"},
    )
    assert first["boards"][0]["why"][0]["words"] == "Rooks against Pawns {1}."
    assert "Cy" not in byes(swiss.pair(2))


def test_a_team_draft_follows_the_directors_choices_and_notices_a_new_line_up(free_event):
    swiss = Swiss(free_event, 4)
    swiss.director.patch(f"{free_event.path}/scoring", {"team_event": True})
    swiss.director.patch(swiss.path, {"team_bye_wins": True})
    teams = {"Ada": "Rooks", "Ben": "Pawns", "Cy": "Kings"}
    line_ups = [{"player": name, "team": team} for name, team in teams.items()]
    swiss.director.post(f"{swiss.path}/line-ups", {"players": line_ups})
    assert refusal(swiss.try_to("pairings", 1, bye="Queens"))[0] == 422
    swiss.director.open(f"{swiss.path}/rounds/1/pairings").press("Pair round 1", {"bye": "Rooks"})
    draft = swiss.show(1)
    assert (byes(draft), draft["byes"][0]["player"]["team"]) == ({"Ada": "full_bye"}, "Rooks")
    assert draft["warnings"][0]["words"] == "In no team's lineup, and so not paired: Di Dogwood."
    swiss.director.post(f"{swiss.entry('Ada')}/pairing/apart", {"entry_id": swiss.entries["Ben"]})
    assert byes(swiss.pair(1, again=True)) == {"Ben": "full_bye"}
    swiss.director.post(f"{swiss.path}/line-ups", {"players": [{"player": "Di", "team": "Kings"}]})
    assert swiss.show(1)["changes"] == ["A team's lineup has changed."]


def test_the_clubs_rule_book_reaches_new_tournaments_only(club, free_event):
    def rules_of(event):
        pairing = Swiss(event).show(1)["rules"]
        others = (club.owner.get(f"{event.path}/{each}") for each in ("scoring", "prize-rules"))
        return [pairing, *(each["rules"] for each in others)]

    club.owner.patch(club.path, {"rule_book": "uschess"})
    assert rules_of(club.tournament()) == ["uschess", "uschess", "uschess"]
    assert rules_of(free_event)[1:] == ["fide-2026", "lists"]
    club.owner.patch(club.path, {"rule_book": "fide"})
    assert rules_of(club.tournament()) == ["fide-dutch", "fide-2026", "lists"]


def test_on_the_pages_every_section_is_paired_and_published_in_two_presses(club):
    event = club.tournament(sections=["Open", "Reserve"])
    top, reserve = Swiss(event, 4, "Open"), Swiss(event, 3, "Reserve")
    unpaired = club.owner.open(f"{event.path}/rounds")
    drafts = unpaired.press("Pair 2 sections")
    drafts.follow("Change the draft").press("Swap", {"players.1": "1", "players.2": "2"})
    assert "have just changed" in drafts.press("Publish 2 sections").text
    assert (top.show(1)["status"], reserve.show(1)["status"]) == ("draft", "published")
    club.owner.open(f"{event.path}/rounds").press("Publish Open")
    assert "is published" in unpaired.press("Pair 2 sections").text  # after Back
    assert (top.show(1)["status"], top.show(2)["status"]) == ("published", "unpaired")


def test_the_rounds_tab_names_those_who_may_not_come_to_their_board(free_event):
    def rounds_tab():
        return swiss.director.open(f"{free_event.path}/rounds").text

    swiss = Swiss(free_event, 4)
    assert "Not checked in" not in rounds_tab()  # many events have no desk
    swiss.director.patch(swiss.entry("Ben"), {"byes": [{"round": 1, "kind": "half"}]})
    swiss.director.post(f"{swiss.entry('Ada')}/check-in", {})
    assert "Not checked in, and still to be paired: Cy Cedar, Di Dogwood." in rounds_tab()
    swiss.finish(swiss.publish(1), "+-")
    said = rounds_tab()
    assert "Cy Cedar forfeited round 1, and is still to be paired." in said
    assert "Not checked in" not in said
