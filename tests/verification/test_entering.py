from infra.sandbox.rating_stand_ins.gate import Health
from tests.support.club import NOBODY
from tests.support.person import field_errors, refusal
from tests.support.ratings import (
    PRIYA,
    WREN,
    WRENS_FIDE_ID,
    change_section,
    edit,
    entry_of,
    minutes_pass,
    nwsrs_line,
    upload_nwsrs,
)


def test_an_entry_gets_its_official_name_rating_and_title(free_event, guest):
    free_event.enter("W. McTavery", uscf_id=f"https://ratings.uschess.org/player/{WREN}")
    free_event.enter("Milo Fenwright", uscf_id="99200004")
    free_event.enter("Juniper Castellane", uscf_id="99200007")
    wren = free_event.entries()[0]
    assert (wren["uscf_id"], wren["uscf_rating"], wren["title"]) == (WREN, 2231, "WIM")
    assert (wren["official_name"], wren["unverified"]) == ("Wren McTavery", False)
    listed = guest.get(f"{free_event.path}/participants")["items"]
    assert [(each["rating"], each["provisional"]) for each in listed] == [
        (2231, False),
        (804, True),
        (None, False),
    ]


def test_an_unknown_id_is_refused_at_its_field(free_event):
    order = [{"name": "Ada One", "uscf_id": NOBODY}, {"name": "Ben Two", "fide_id": NOBODY}]
    assert field_errors(free_event.try_order(order)).keys() == {
        "entries.0.uscf_id",
        "entries.1.fide_id",
    }
    assert field_errors(free_event.try_add("Ada One", uscf_id=NOBODY)).keys() == {"uscf_id"}
    assert free_event.entries() == []


def test_the_fide_id_on_a_us_chess_record_is_the_same_player(free_event):
    free_event.enter("Wren McTavery", uscf_id=WREN)
    again = free_event.try_enter("W McTavery", email="other@example.com", fide_id=WRENS_FIDE_ID)
    assert refusal(again) == (409, "already_registered")


def test_with_every_service_down_an_entry_is_taken_and_verified_later(world, free_event):
    change_section(free_event, min_rating=1000, admits_unrated=False)
    world.ratings.make_all(Health.DOWN)
    assert free_event.enter("Wren McTavery", uscf_id=WREN)["status"] == "registered"
    free_event.enter("Ada Tolbridge", uscf_id=NOBODY)
    minutes_pass(world, 2)
    assert [(e["unverified"], e["uscf_rating"]) for e in free_event.entries()] == [(True, None)] * 2

    world.ratings.uschess.health = Health.UP
    minutes_pass(world)
    wren = entry_of(free_event, "Wren McTavery")
    assert (wren["uscf_rating"], wren["fide_rating"], wren["unverified"]) == (2231, None, True)
    [doubt, _] = free_event.director.get(f"{free_event.path}/ratings")["doubts"][::-1]
    assert doubt["concern"] == f"US Chess does not know ID {NOBODY}."

    world.ratings.make_all(Health.UP)
    minutes_pass(world)
    wren = entry_of(free_event, "Wren McTavery")
    assert (wren["fide_rating"], wren["unverified"]) == (2168, False)
    again = free_event.try_enter("W McTavery", email="other@example.com", fide_id=WRENS_FIDE_ID)
    assert refusal(again) == (409, "already_registered")
    assert not [item for item in world.stored() if "job" in item]


def test_a_corrected_id_brings_its_own_record(free_event):
    entry = free_event.add("Priya Vellanki", uscf_id=WREN)
    assert "belongs to Wren" in free_event.director.open(f"{free_event.path}/ratings").text
    entry = edit(free_event, entry, uscf_id=PRIYA)
    assert (entry["uscf_rating"], entry["title"], entry["fide_id"]) == (1512, None, None)


def test_a_renewal_shows_when_the_director_checks_again(world, free_event):
    entry = free_event.add("Hannelore Quist", uscf_id="99200006")
    path = f"{free_event.path}/registrations/{entry['id']}"
    assert "Membership ended" in free_event.director.open(path).text
    world.ratings.person("Quist").member_until = world.ratings.person("Wren").member_until
    assert "Member until" in free_event.director.open(path).press("Check again").text


def test_online_ratings_show_only_where_the_section_asks_for_the_username(world, free_event):
    usernames = {"chesscom_username": "Ottilie_B", "lichess_username": "lichess.org/@/ottilie_b"}
    entry = free_event.add("Ottilie Brandvold", **usernames)

    def cards():
        listed = free_event.director.get(f"{free_event.path}/entries/{entry['id']}/online-ratings")
        return {c["site"]: c["ratings"].get("blitz", {}).get("value") for c in listed["items"]}

    assert cards() == {"chesscom": 2038}
    change_section(free_event, fields={"chesscom_username": "off", "lichess_username": "optional"})
    assert cards() == {"lichess": 2188}


def test_nwsrs_ids_are_checked_against_the_clubs_latest_list(world, club, free_event, guest):
    assert free_event.enter("Cy Early", nwsrs_id="AAAA")["status"] == "registered"
    upload_nwsrs(club, nwsrs_line("OLDLIST", "BEN", "ALDBQ9Q9", 500))
    listed = upload_nwsrs(club, nwsrs_line("TOLBRIDGE", "ADA", "ALDF7K2M", 1184), "End of list")
    assert (listed["players"], listed["last_upload"]["first_unread_line"]) == (1, 2)
    assert "oldlist" not in str(world.stored()).lower()
    failed = upload_nwsrs(club, "Name,Rating")
    assert (failed["players"], failed["last_upload"]["status"]) == (1, "failed")

    free_event.enter("Ada Tolbridge", nwsrs_id="newg7k2m")  # another school, and a year on
    assert entry_of(free_event, "Ada Tolbridge")["nwsrs_rating"] == 1184
    assert "entries.0.nwsrs_id" in field_errors(free_event.try_enter("Ben Quist", nwsrs_id="7K2M"))
    asking = f"/ratings/nwsrs?q=7k2m&tournament_id={free_event.id}&name="
    assert guest.get(f"{asking}Ada Tolbridge")["items"][0]["summary"] == "regular 1184"
    assert guest.get(f"{asking}Ben Quist")["items"] == []
