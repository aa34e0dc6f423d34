import base64
import zlib

import pytest

from chalicelib.directory.erase import erase_entries
from chalicelib.directory.jobs import EraseEntries
from chalicelib.registrations.directing.link_players import link_players
from chalicelib.registrations.store import list_entries
from chalicelib.tournaments.store import get_tournament
from tests.support.faults import intercepting
from tests.support.person import accepted, refusal
from tests.support.prizes import add_category, add_list, awards, set_rules, winners
from tests.support.ratings import PRIYA
from tests.support.results import commit, complete, play, scores, upload
from tests.support.roster import Roster
from tests.support.seasons import Season

PRIYA_SAID = {
    "name": "Priya Vellanki",
    "uscf_id": PRIYA,
    "phone": "312 555 0142",
    "notes": "Peanuts",
}


def stored_text(world):
    """Unpacked."""
    items = world.stored()
    packed = [item[name]["S"] for item in items for name in ("text", "packed") if name in item]
    return str([*items, *(zlib.decompress(base64.b64decode(each)) for each in packed)])


def test_a_player_is_exported_and_erased_and_totals_and_standings_stay(world, club, directory):
    event = club.tournament(fee="25.00")
    priya = world.person("vellanki@example.com")
    world.pay(accepted(event.try_order([PRIYA_SAID], email="vellanki@home.example.com", by=priya)))
    event.add("Ben Oakhurst")
    cash = {"amount": "5", "note": "From Mrs Vellanki"}
    event.director.post(f"{event.path}/entries/{event.entries()[0]['id']}/payments", cash)
    card = event.director.get(f"{event.path}/payments")["items"][0]
    refund = {"payment_id": card["id"], "amount": "2", "reason": "Mrs Vellanki overpaid"}
    event.director.post(f"{event.path}/entries/{event.entries()[0]['id']}/refunds", refund)
    play(event, 1, ("Priya Vellanki", "1-0", "Ben Oakhurst"))
    complete(event)
    path = directory.path_of("Priya Vellanki")

    [exported] = club.owner.get(f"{path}/export")["entries"]
    assert (exported["details"]["phone"], exported["place"]) == ("312 555 0142", 1)
    assert {each["amount"] for each in exported["payments"]} == {"25.00", "5.00"}
    assert [r["amount"] for each in exported["payments"] for r in each["refunds"]] == ["2.00"]
    assert [(g["opponent"], g["result"]) for g in exported["games"]] == [("Ben Oakhurst", "win")]

    club.owner.open(path).press("Erase Priya Vellanki")
    assert directory.names() == ["Ben Oakhurst"]
    assert scores(event) == [("Former player", "1"), ("Ben Oakhurst", "0")]
    assert [entry["amount_paid"] for entry in event.entries()] == ["30.00", "0.00"]
    left = stored_text(world)
    assert [s for s in ["Vellanki", "@home", PRIYA, "555 0142", "Peanuts"] if s in left] == []
    assert left.count("vellanki@example.com") == 2  # nothing says that the account is her own

    club.tournament().enter("Priya Vellanki", uscf_id=PRIYA)
    assert len(directory.entries_of("Priya Vellanki")) == 1


def test_erasing_a_winner_moves_no_prize_and_no_season_rank(club, directory):
    season = Season(club)
    girl = {"gender": "Female", "birth_date": "2018-05-01"}
    points = {"Ada Quist": 2, "Bea Birch": 1}
    event = season.night(points, details=dict.fromkeys(points, girl), completed=False)
    set_rules(event, cumulative=True)
    add_list(event, "20", category=add_category(event, "Juniors", criteria={"max_age": 9}))
    add_list(event, "10", kind="best_female")
    girls = {"name": "Girls", "criteria": {"gender": "Female"}}
    girls = club.owner.post(f"{season.path}/categories", girls)["id"]
    complete(event)
    paid = {"status": "paid", "paid_by": "cash", "note": "To Mr Quist"}
    club.owner.post(f"{event.path}/payouts/{event.entry_ids['Ada Quist']}", paid)

    exported = club.owner.get(f"{directory.path_of('Ada Quist')}/export")
    assert exported["entries"][0]["winnings"]["paid"] == "30.00"
    assert [(each["season"], each["rank"]) for each in exported["seasons"]] == [("Grand Prix", 1)]

    club.owner.delete(directory.path_of("Ada Quist"))
    assert directory.names() == ["Bea Birch"]
    won = [award for listed in winners(awards(event)).values() for award in listed]
    assert sorted(won) == [("Former player", "10.00"), ("Former player", "20.00")]
    assert season.ranks(f"?category={girls}", by=club.owner) == {"Former player": 1, "Bea Birch": 2}
    assert "Quist" not in stored_text(club.world)


def test_erasing_reaches_the_files_that_listed_them(world, club, directory, free_event):
    listed = f"Name,USCF ID\nPriya Vellanki,{PRIYA}\nBen Oakhurst,"
    Roster(free_event, listed).finish()
    unfinished = Roster(free_event, listed)
    results = upload(free_event, "Name,Points\nPriya Vellanki,2\nBen Oakhurst,1", "results.csv")
    assert results["status"] == "review"

    club.owner.delete(directory.path_of("Priya Vellanki"))
    assert directory.names() == ["Ben Oakhurst"]
    assert [said for said in ["Vellanki", PRIYA] if said in stored_text(world)] == []
    assert "stopped when a player was erased" in unfinished.page().text
    files = world.ctx.aws.client("s3").list_objects_v2(Bucket=world.ctx.settings.bucket)
    assert [each for each in files.get("Contents", []) if unfinished.id in each["Key"]] == []


def test_a_siblings_order_keeps_its_payer_until_both_are_erased(world, club, directory, free_event):
    accepted(free_event.try_order([{"name": "Ada Quist"}, {"name": "Ben Quist"}]))
    for name, is_kept in [("Ada Quist", True), ("Ben Quist", False)]:
        club.owner.delete(directory.path_of(name))
        world.run_background()
        assert ("parent@example.com" in stored_text(world), name in stored_text(world)) == (
            is_kept,
            False,
        )


def test_erasing_straight_after_a_merge_reaches_the_duplicates_entries(world, club, directory):
    club.tournament().add("Alexander Quist")
    club.tournament().add("Alex Quist")
    kept, duplicate = (player["id"] for player in directory.players())
    club.owner.post(f"{directory.path}/{kept}/merge", {"duplicate_id": duplicate})
    club.owner.delete(f"{directory.path}/{kept}")
    assert directory.names() == []
    assert "Quist" not in stored_text(world)


def test_someone_on_a_waitlist_is_withdrawn_before_they_are_erased(club, directory):
    event = club.tournament(capacity=1)
    event.enter()
    accepted(event.try_order([{"name": "Ada Quist"}], waitlist=True))
    path = directory.path_of("Ada Quist")
    assert refusal(club.owner.call("DELETE", path)) == (409, "entry_unsettled")
    event.withdraw(event.entries()[1])
    club.owner.delete(path)
    assert "Ada Quist" not in directory.names()


def test_erasing_frees_a_coming_seat(club, directory):
    event = club.tournament(capacity=1)
    event.enter("Ada Quist")
    club.owner.delete(directory.path_of("Ada Quist"))
    assert directory.names() == []
    assert [entry["status"] for entry in event.entries()] == ["withdrawn"]
    event.enter("Ben Oakhurst")


def test_erasing_reaches_tournaments_that_they_never_entered_and_spares_other_files(
    world, club, directory, free_event
):
    free_event.enter("Ada Quist")
    others = Roster(free_event, "Name\nBen Oakhurst")
    elsewhere = club.tournament(fee="10.00")
    elsewhere.enter("Ada Quist")
    world.wait(hours=2)
    world.run_schedule()
    Roster(elsewhere, "Name\nAda Quist")
    results = upload(elsewhere, "Name,Points\nAda Quist,2\nCy Dunn,1", "results.csv")
    commit(elsewhere, results, lines=[{"start": start, "answer": "keep"} for start in (1, 2)])
    add_list(elsewhere, "20")
    complete(elsewhere)
    [winner] = elsewhere.director.get(f"{elsewhere.path}/payouts")["items"]
    paid = {"status": "paid", "paid_by": "cash", "note": "To Mr Quist"}
    club.owner.post(f"{elsewhere.path}/payouts/{winner['competitor_id']}", paid)

    club.owner.delete(directory.path_of("Ada Quist"))
    assert directory.names() == []
    assert "Quist" not in stored_text(world)
    assert scores(elsewhere) == [("Former player", "2"), ("Cy Dunn", "1")]
    assert "Ben Oakhurst" in others.page().text
    [winner] = elsewhere.director.get(f"{elsewhere.path}/payouts")["items"]
    assert (winner["name"], winner["paid"]) == ("Former player", "20.00")


def test_erasing_reaches_rows_that_were_not_read_as_players(world, club, directory, free_event):
    free_event.enter("Ada Quist")
    upload(free_event, "Section,First,Last,Points\nOpen,Cy,Dunn,2\nK-3,Ada,Quist,1", "all.csv")
    Roster(free_event, "Name,Grade,Wer\n,3,Ada Quist\nCy Dunn,4,")
    club.owner.delete(directory.path_of("Ada Quist"))
    assert directory.names() == []
    assert "Quist" not in stored_text(world)


def test_a_childs_saved_details_go_and_the_parents_account_stays(
    world, club, directory, free_event
):
    parent = club.member("member")
    ada = parent.post("/me/profiles", {"name": "Ada Quist", "grade": "3"})
    parent.post("/me/profiles", {"name": "Ben Birch"})
    free_event.enter("Ada Quist", profile_id=ada["id"], by=parent)
    club.owner.delete(directory.path_of("Ada Quist"))
    assert directory.names() == []
    assert [each["name"] for each in parent.get("/me/profiles")["items"]] == ["", "Ben Birch"]


@pytest.mark.parametrize("plays_elsewhere", [False, True])
def test_their_own_account_goes_unless_they_use_it_elsewhere(
    world, club, directory, free_event, plays_elsewhere
):
    ada = club.member("member")
    ada.patch(f"/me/profiles/{ada.id}", {"name": "Ada Quist"})
    for event in [
        free_event,
        *([world.club(stripe=False).tournament()] if plays_elsewhere else []),
    ]:
        event.enter("Ada Quist", profile_id=ada.id, by=ada, email=ada.email)
    club.owner.delete(directory.path_of("Ada Quist"))
    assert directory.names() == []
    assert ada.call("GET", "/me").status_code == (200 if plays_elsewhere else 401)
    assert ("Quist" in stored_text(world)) is plays_elsewhere


def test_entering_again_while_being_erased_does_not_fail_the_job(world, club, directory):
    first, second = club.tournament(), club.tournament()
    first.enter("Ada Quist")
    player_id = directory.id_of("Ada Quist")
    club.owner.delete(f"{directory.path}/{player_id}")
    second.enter("Ada Quist")
    entries, tournament = (
        [*list_entries(world.ctx.table, second.id)],
        get_tournament(world.ctx.table, second.id),
    )

    def link_meanwhile(call):
        if entries and b'[{"Delete"' in (body := call["params"]["body"]) and b"KNOWN-AS" in body:
            link_players(world.ctx, tournament, [entries.pop()])

    with intercepting(world.ctx, "dynamodb", "TransactWriteItems", link_meanwhile):
        erase_entries(world.ctx, EraseEntries(club_id=club.id, player_id=player_id))
    assert (entries, directory.names()) == ([], ["Ada Quist"])
