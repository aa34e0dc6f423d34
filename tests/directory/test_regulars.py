from chalicelib.accounts.models import Account
from chalicelib.accounts.store import save_account
from chalicelib.clubs.models import ClubRole
from chalicelib.clubs.store import save_club_role
from chalicelib.players.models import Player, PlayerDetails, Profile
from chalicelib.players.names import parse_name
from chalicelib.players.store import save_player, save_profile
from tests.support.faults import recording_calls
from tests.support.person import refusal
from tests.support.ratings import WREN


def test_one_tap_enters_a_regular_with_their_ids_rating_section_and_fee(club, directory):
    sections = ("Open", "Juniors")
    last, tonight = (club.tournament(fee="10.00", sections=sections) for _ in range(2))
    fees = [event.add_fee("5.00", "Child") for event in (last, tonight)]
    juniors = last.director.get(last.path)["sections"][1]["id"]
    about = {"uscf_id": WREN, "rating": 812, "team": "Oak", "payment_option_id": fees[0]["id"]}
    before = last.add("Wren McTavery", section_id=juniors, **about)
    wren = directory.id_of("Wren McTavery")

    found = club.owner.open(f"{tonight.path}/check-in?q=mctav")
    for _ in range(2):
        assert "Here: Wren McTavery" in found.press("Check in Wren McTavery").reply.text
    directory.players()
    [entry] = tonight.entries()
    same = ["uscf_id", "rating", "team", "uscf_rating"]
    assert [entry[each] for each in same] == [before[each] for each in same]
    assert (entry["player_id"], entry["payment_option_id"]) == (wren, fees[1]["id"])
    assert entry["section_id"] == tonight.director.get(tonight.path)["sections"][1]["id"]


def test_a_regular_keeps_a_rating_that_their_last_entry_left_out(club, directory):
    first, last, tonight = (club.tournament() for _ in range(3))
    first.add("Ada Quist", team="Oak", rating=520)
    directory.players()
    last.add("Ada Quist", team="Oak")
    club.owner.post(f"{tonight.path}/regulars", {"player_ids": [directory.id_of("Ada Quist")]})
    assert [each["rating"] for each in tonight.entries()] == [520]


def test_recent_players_are_ticked_and_one_who_is_refused_holds_up_nobody(club, directory):
    last = club.tournament(starts_on="2027-01-04")
    tonight = club.tournament(capacity=2)
    for name in ("Ada Quist", "Søren Ray", "Cy Stone"):
        last.add(name)
    ids = [player["id"] for player in directory.players()]
    ticked = {f"player_ids.{number}": each for number, each in enumerate(ids)}
    page = club.owner.open(f"{tonight.path}/add-player").press("Enter the selected", ticked)
    assert "2 players are registered. Cy Stone is not registered yet." in page.text
    assert [each["name"] for each in club.owner.get(f"{tonight.path}/regulars")["items"]] == [
        "Cy Stone"
    ]

    page.press("Add the player", {"exceed_capacity": "true"})
    directory.players()
    assert [entry["player_id"] for entry in tonight.entries()] == ids
    [soren] = club.owner.get(f"{tonight.path}/regulars?q=soren")["items"]
    assert soren["entry_id"] == tonight.entries()[1]["id"]


def test_the_desk_asks_who_a_walk_in_is_when_it_is_not_sure(club, directory):
    first, second, third = (club.tournament() for _ in range(3))
    first.add("Katherine Quist", team="Oak", rating=640)
    katherine = directory.id_of("Katherine Quist")
    for event, answer in [(third, "new"), (second, katherine)]:
        form = club.owner.open(f"{event.path}/add-player?walk_in=true")
        asked = form.press("Add the player", {"name": "Kate Quist"}).press("Continue")
        assert ("Katherine Quist Oak, rated 640" in asked.text, event.entries()) == (True, [])
        assert "Kate Quist is registered" in asked.press("Continue", {"player_id": answer}).text
    assert directory.names() == ["Katherine Quist", "Kate Quist"]
    assert [second.entries()[0][each] for each in ("player_id", "rating")] == [katherine, 640]
    assert club.owner.get(f"{club.path}/duplicate-players")["items"] == []

    again = second.try_add("Katherine Quist", player_id=katherine)
    assert refusal(again) == (409, "already_registered")
    assert refusal(second.try_add("Katherine Quist", player_id="nobody"))[0] == 422


def test_a_search_makes_no_call_for_each_player_or_member(world, club, free_event):
    def calls_with(numbers):
        players = (
            Player(id=f"p{n}", club_id=club.id, name=parse_name(f"Kid {n}")) for n in numbers
        )
        accounts = [
            Account(id=f"a{n}", email=f"{n}@example.com", created_at=world.ctx.now())
            for n in numbers
        ]
        roles = (ClubRole(club_id=club.id, account_id=each.id, role="member") for each in accounts)
        joining = (put for each in roles for put in save_club_role(each))
        world.ctx.table.put_many(
            [*map(save_player, players), *map(save_account, accounts), *joining]
        )
        with recording_calls(world.ctx) as calls:
            assert "Kid 1" in club.owner.open(f"{free_event.path}/add-player?q=kid+1").text
        return len(calls)

    assert calls_with(range(25)) == calls_with(range(25, 90))


def test_the_saved_players_of_a_large_clubs_members_are_listed_by_a_job(world, club):
    for number in range(22):
        account = Account(
            id=f"a{number:02}", email=f"{number}@example.com", created_at=world.ctx.now()
        )
        role = ClubRole(club_id=club.id, account_id=account.id, role="member")
        world.ctx.table.put_many([save_account(account), *save_club_role(role)])
    ben = Profile(id="ben", account_id="a21", details=PlayerDetails(name=parse_name("Ben Birch")))
    world.ctx.table.commit(save_profile(ben))
    club.owner.get(f"{club.path}/profiles?q=ben")
    world.run_background()
    assert [each["id"] for each in club.owner.get(f"{club.path}/profiles?q=ben")["items"]] == [
        "ben"
    ]


def test_a_series_date_opens_with_its_recent_players_to_tick(club, directory):
    first = club.tournament(starts_on="2027-01-11")
    for name in ("Ada Quist", "Ben Ray"):
        first.add(name)
    club.owner.open(f"{first.path}/repeat").press("Start the series")
    ada = directory.id_of("Ada Quist")
    dates = club.owner.get(f"{club.path}/tournaments")["items"]
    second = sorted(dates, key=lambda each: each["starts_on"])[1]
    page = club.owner.open(f"/tournaments/{second['id']}/registrations")
    after = page.press("Enter the selected players", {"player_ids.0": ada})
    assert "Ada Quist is registered" in after.text
    assert "Enter recent players (1)" in after.text
