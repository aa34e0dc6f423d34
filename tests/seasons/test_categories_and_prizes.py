from tests.support import results
from tests.support.person import field_errors, refusal
from tests.support.seasons import Season

SCORES = {"Ada Ash": 3, "Ben Birch": 2, "Cy Cedar": 2}


def add(season, what, **body):
    return season.admin.post(f"{season.path}/{what}", body)["id"]


def won(season, by):
    lists = by.get(f"{season.path}/prizes")["lists"]
    return [(each["name"], a["name"], a["amount"]) for each in lists for a in each["awards"]]


def test_a_category_has_its_own_board_and_prizes_follow_the_tournament_rules(club, guest):
    season = Season(club, starts_on="2027-01-01")
    born = {"Ada Ash": "2016-05-01", "Ben Birch": "2014-12-31", "Cy Cedar": "2015-01-02"}
    season.night(SCORES, details={name: {"birth_date": day} for name, day in born.items()})
    under_12 = add(season, "categories", name="Under 12", criteria={"max_age": 11})
    assert season.ranks(f"?category={under_12}") == {"Ada Ash": 1, "Cy Cedar": 2}
    again = season.admin.call("POST", f"{season.path}/categories", {"name": "under 12"})
    assert refusal(again) == (409, "name_taken")

    add(season, "prize-lists", name="Overall", amounts=["50", "30"], method="shared")
    add(season, "prize-lists", name="Juniors", amounts=["20"], category_id=under_12)
    first = ("Overall", "Ada Ash", "50.00")
    assert won(season, guest) == [
        first,
        ("Overall", "Ben Birch", "30.00"),
        ("Juniors", "Cy Cedar", "20.00"),
    ]
    season.admin.patch(season.path, {"cumulative_prizes": True})
    shared = [("Overall", name, "15.00") for name in ("Ben Birch", "Cy Cedar")]
    assert won(season, guest) == [first, *shared, ("Juniors", "Ada Ash", "20.00")]
    assert "$100.00" in guest.open(f"{season.path}/prizes").text
    reply = season.admin.call("DELETE", f"{season.path}/categories/{under_12}")
    assert refusal(reply) == (409, "category_in_use")


def test_the_public_sees_the_winner_of_a_category_by_gender_and_never_its_members(club, guest):
    season = Season(club)
    season.night(SCORES, details={name: {"gender": "Female"} for name in ("Ada Ash", "Cy Cedar")})
    girls = add(season, "categories", name="Girls", criteria={"gender": "Female"})
    add(season, "prize-lists", name="Overall", amounts=["50"])
    add(season, "prize-lists", name="Best girl", amounts=["20"], category_id=girls)
    assert list(season.ranks(f"?category={girls}", by=season.admin)) == ["Ada Ash", "Cy Cedar"]
    for path in ("/leaderboard", "/leaderboard.csv"):
        assert guest.call("GET", f"{season.path}{path}?category={girls}").status_code == 404
    assert won(season, guest)[1] == ("Best girl", None, "20.00")
    assert "Cy Cedar" not in guest.open(f"{season.path}/prizes").text
    season.admin.post(f"{season.path}/close")
    [award] = guest.get(f"{season.path}/prizes")["lists"][1]["awards"]
    assert (award["name"], award["why"]) == ("Cy Cedar", [])
    assert "Ada Ash" in season.admin.get(f"{season.path}/prizes")["lists"][1]["awards"][0]["why"][0]


def test_a_category_by_hand_starts_empty_and_takes_those_who_played(world, club):
    season = Season(club)
    night = season.night({"Ada Ash": 1})
    ada, fair = season.player_id("Ada Ash"), add(season, "categories", name="Fair", by_hand=True)
    category = f"{season.path}/categories/{fair}"
    assert season.ranks(f"?category={fair}") == {}
    stranger = season.admin.call("POST", f"{category}/players", {"add": ["nobody"]})
    assert "counting event" in field_errors(stranger)["add"]
    season.admin.open(category).follow("Manage players").press("Save", {"add.0": ada})
    assert season.ranks(f"?category={fair}") == {"Ada Ash": 1}
    results.reopen(night)
    world.run_background()
    [kept] = season.admin.get(f"{category}/players")["items"]
    assert (kept["picked"], kept["has_played"]) == (True, False)
    season.admin.patch(category, {"by_hand": False})
    season.admin.patch(category, {"by_hand": True})
    assert season.admin.get(f"{category}/players")["items"] == []


def test_only_members_are_ranked_as_they_come_and_go(world, club):
    season, parent = Season(club, members_only=True), club.member("member")
    season.night(SCORES, details={"Ben Birch": {"email": parent.email}})
    assert season.ranks() == {"Ben Birch": 1, "Ada Ash": None, "Cy Cedar": None}
    season.admin.post(f"{season.path}/members", {"add": [season.player_id("Cy Cedar")]})
    assert season.ranks() == {"Ben Birch": 1, "Cy Cedar": 1, "Ada Ash": None}
    parent.post(f"{club.path}/leave")
    world.run_background()
    assert season.ranks() == {"Cy Cedar": 1, "Ada Ash": None, "Ben Birch": None}


def test_a_corrected_birth_date_counts_and_a_missing_one_is_pointed_out(world, club):
    season = Season(club, starts_on="2027-01-01")
    born = {"Ada Ash": {"birth_date": "2010-05-01", "uscf_id": "98760011"}}
    first = season.night({"Ada Ash": 2, "Ben Birch": 1}, details=born)
    season.night({"Ada Ash": 2}, details=born)
    juniors = {"name": "Under 12", "criteria": {"max_age": 11}}
    juniors = club.owner.post(f"{season.path}/categories", juniors)["id"]
    prizes = {"name": "Juniors", "category_id": juniors, "amounts": ["20"]}
    club.owner.post(f"{season.path}/prize-lists", prizes)
    correction = {"birth_date": "2018-05-01"}
    club.owner.patch(f"{first.path}/entries/{first.entry_ids['Ada Ash']}", correction)
    world.run_background()
    assert season.ranks(f"?category={juniors}") == {"Ada Ash": 1}
    assert club.owner.get(f"{season.path}/prizes")["warnings"] == [
        "Under 12 leaves out Ben Birch, for want of their details."
    ]


def test_a_category_and_its_hort_prizes_are_set_up_on_the_pages(club, guest):
    season = Season(club, base={"kind": "score"})
    ratings = {"Ada Ash": 1900, "Ben Birch": 1400, "Cy Cedar": 1200}
    season.night(SCORES, details={name: {"rating": rating} for name, rating in ratings.items()})
    typed = {"name": "Under 1500", "criteria.max_rating": "1499"}
    page = season.admin.open(f"{season.path}/categories").press("Add the category", typed)
    [category] = season.admin.get(f"{season.path}/categories")["items"]
    typed = {"category_id": category["id"], "amounts.0": "60", "amounts.1": "20", "method": "hort"}
    page.follow("Prizes").follow("Add a prize list").press("Add the list", typed)
    # The season has no tiebreak, so they share the place and its money.
    assert won(season, guest) == [
        ("Under 1500", name, "40.00") for name in ("Ben Birch", "Cy Cedar")
    ]
