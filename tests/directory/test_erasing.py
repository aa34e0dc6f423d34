import base64
import zlib

from tests.support.person import accepted, refusal
from tests.support.prizes import add_category, add_list, awards, set_rules, winners
from tests.support.ratings import PRIYA
from tests.support.results import complete, play, scores, upload
from tests.support.roster import Roster
from tests.support.seasons import Season

PRIYA_SAID = {
    "name": "Priya Vellanki",
    "uscf_id": PRIYA,
    "phone": "312 555 0142",
    "notes": "Peanuts",
}


def stored_text(world):
    """Unpacked, and less the ratings cache, which holds public records for a day."""
    items = [item for item in world.stored() if not item["pk"]["S"].startswith("RATING#")]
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
    assert [s for s in ["Vellanki", "@home", PRIYA, "0142", "Peanuts"] if s in left] == []
    assert left.count("vellanki@example.com") == 2  # her account and its mailbox are not the club's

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
