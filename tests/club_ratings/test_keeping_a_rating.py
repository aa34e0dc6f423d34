import json

from chalicelib.club_ratings import catch_up, store
from tests.support import results
from tests.support.club_ratings import ADA, BEN, CY, RatingClub
from tests.support.person import accepted, field_errors, refusal


def test_ratings_follow_completion_reopening_a_correction_and_canceling(world):
    club = RatingClub(world)
    night = club.night((ADA, "1-0", BEN), (CY, "+-", "Di Dale"), byes=[("Ed Elm", "full_bye")])
    assert club.ratings() == {ADA: 1216, BEN: 1184}
    world.wait(minutes=1)
    club.override(club.ids()[ADA], 1500)
    results.reopen(night)
    assert club.ratings() == {ADA: 1500}

    world.wait(minutes=1)
    results.play(night, 1, (ADA, "0-1", BEN))
    results.complete(night)
    assert club.ratings() == {ADA: 1500, BEN: 1216}, "it keeps its turn before the override"

    results.reopen(night)
    club.admin.post(f"{night.path}/cancellation", {"name": "Spring Open"})
    assert club.ratings() == {ADA: 1500}
    assert len(list(store.list_histories(world.ctx.table, club.club.id))) == 1


def test_switching_on_rates_past_tournaments_and_one_can_be_left_out(world, guest, monkeypatch):
    monkeypatch.setattr(catch_up, "_STEPS_PER_JOB", 1)
    club = RatingClub(world, enabled=False)
    club.night((ADA, "1-0", BEN))
    world.run_background()
    assert guest.call("GET", f"{club.path}/ratings").status_code == 404
    form = club.admin.open(club.path).follow("Ratings")
    assert "being worked out" in form.press("Save", {"enabled": "true", "k": "20"}).text
    assert club.ratings() == {ADA: 1210, BEN: 1190}
    left_out = club.admin.open(f"{club.path}/rating-settings").press("Leave out")
    assert club.ratings() == {}
    left_out.press("Count it")
    club.set(start=1000)
    assert club.ratings() == {ADA: 1010, BEN: 990}
    club.set(since="2027-06-01")
    assert club.ratings() == {}


def test_ratings_follow_a_merge_its_undoing_and_an_erasure(world):
    club = RatingClub(world)
    club.night((ADA, "1-0", BEN))
    world.wait(minutes=1)
    club.night((CY, "1-0", BEN))
    ids = club.ids()
    world.wait(minutes=1)
    accepted(club.game(ids[CY], "1/2-1/2", ids[ADA]))
    apart, ada = club.ratings(), f"{club.path}/players/{ids[ADA]}"
    assert apart == {ADA: 1216, CY: 1215, BEN: 1169}

    club.admin.post(f"{ada}/merge", {"duplicate_id": ids[CY]})
    assert {name: (r["rating"], r["games"]) for name, r in club.rows().items()} == {
        ADA: (1231, 2),
        BEN: (1169, 2),
    }
    club.admin.post(f"{ada}/undo-merge", {"duplicate_id": ids[CY]})
    assert club.ratings() == apart

    club.override(ids[ADA], 1400, "Her coach asked")
    exported = club.admin.get(f"{ada}/export")["club_rating"]
    assert [len(exported[each]) for each in ("history", "casual_games", "overrides")] == [3, 1, 1]
    club.admin.delete(ada)
    assert club.ratings() == {CY: 1215, BEN: 1169}
    history = club.admin.get(f"{club.path}/ratings/{ids[CY]}")["history"]
    assert history[-1]["what"] == "Casual game with Former player"
    assert "Her coach asked" not in json.dumps(world.stored(), default=str)


def test_it_seeds_the_clubs_own_sections_until_a_player_is_paired(world):
    club = RatingClub(world)
    club.night((ADA, "0-1", BEN))
    ids, event = club.ids(), club.club.tournament()

    def seeds():
        world.run_background()
        return [entry["section_rating"] for entry in event.entries()]

    club.enter(event, ADA, BEN, rating=700)
    assert seeds() == [700, 700]
    event.change_section(rating_system="club")
    assert seeds() == [1184, 1216]
    club.set(draft=True)
    assert seeds() == [700, 700]
    club.set(draft=False)
    club.override(ids[ADA], 1500)
    assert seeds() == [1500, 1216]

    results.play(event, 1, (ADA, "1-0", BEN))
    assert [line.rating for line in results.standings(event).players] == [1500, 1216]
    club.override(ids[ADA], 1600)
    assert seeds() == [1500, 1216]

    later = club.club.tournament()
    later.change_section(rating_system="club")
    world.run_background()
    club.enter(later, ADA, CY, rating=700)
    world.run_background()
    assert [entry["section_rating"] for entry in later.entries()] == [1600, 700]


def test_a_director_records_games_and_overrides_and_the_public_sees_no_reason(world, guest):
    club = RatingClub(world)
    club.night((ADA, "1/2-1/2", BEN))
    ids, director = club.ids(), club.club.member("td")
    assert list(field_errors(club.game(ids[ADA], "1-0", ids[ADA]))) == ["black_id"]
    assert list(field_errors(club.game("nobody", "1-0", ids[ADA]))) == ["white_id"]
    assert list(field_errors(club.game(ids[ADA], "1-0", ids[BEN], on="2030-01-01"))) == ["on"]

    world.wait(minutes=1)
    form = director.open(club.path).follow("Ratings").follow("Casual games")
    typed = {"white_id": ids[ADA], "black_id": ids[BEN], "result": "1-0"}
    form.press("Record the game", typed)
    twice = form.press("Record the game", typed)
    assert guest.get(f"{club.path}/ratings")["items"][0]["rating"] == 1216, "once, and at once"
    assert "Voided by" in twice.press("Void this game").text
    assert club.ratings() == {ADA: 1200, BEN: 1200}

    form = director.open(f"{club.path}/ratings").follow(BEN).follow("Override this")
    record = form.press("Set the rating", {"rating": "1450", "reason": "Was <b>ill</b>"}).text
    assert "Was <b>ill</b>" in record
    assert f"Recorded by {director.email}" in record
    public = guest.open(club.path).follow("Ratings").follow(BEN)
    assert ("Set by a director" in public.text, "ill<" in public.text) == (True, False)
    assert len(public.html.select(".chart .leader-1 line")) == 2
    exported = guest.call("GET", f"{club.path}/ratings.csv?q=birch").data.decode("utf-8-sig")
    assert exported.splitlines()[1:] == ["1,Ben Birch,1450,No,1,250,2027-01-11"]


def test_the_list_can_be_for_members_or_a_draft_for_admins(world, guest):
    club = RatingClub(world, public_viewing=False)
    member = club.club.member("member")
    paths = [f"{club.path}/ratings{each}" for each in ("", ".csv", "/anyone")]
    assert {guest.call("GET", path).status_code for path in paths} == {401}
    assert member.get(paths[0])["items"] == []
    club.set(draft=True)
    assert {refusal(member.call("GET", path)) for path in paths} == {(403, "forbidden")}
    assert "Ratings" not in member.open(club.path).text


def test_a_list_with_nobody_ranked_says_why(world, guest):
    club = RatingClub(world, provisional_games=10)
    club.night((BEN, "1-0", ADA))
    world.run_background()
    text = guest.open(f"{club.path}/ratings").text
    assert "Nobody has played the 10 games that a rank takes" in text
    assert f"{BEN} 1 of 10 games 1232 P +32 – {ADA}" in text
