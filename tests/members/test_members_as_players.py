import json
import re

from chalicelib.notifications.dues import remind_every_club
from tests.support.members import PARENT

ADA, BEN = "Ada Tolbridge", "Ben Tolbridge"


def test_a_membership_follows_a_merge_and_goes_back_when_it_is_undone(world, dues):
    kept = dues.in_cash(ADA)["players"][0]["player_id"]
    other = dues.in_cash("Addie Toll", email="dad@example.com")["players"][0]["player_id"]
    dues.owner.post(f"{dues.path}/players/{kept}/merge", {"duplicate_id": other})
    assert dues.ends() == {ADA: "2029-01-10"}
    dues.in_cash("Addie Toll", email="dad@example.com")
    dues.owner.post(f"{dues.path}/players/{kept}/undo-merge", {"duplicate_id": other})
    world.run_background()
    assert dues.ends() == {ADA: "2028-01-10", "Addie Toll": "2029-01-10"}
    assert [each["email"] for each in dues.members().values()] == [PARENT, "dad@example.com"]


def test_an_erased_member_leaves_their_money_and_no_name_or_address(world, dues):
    dues.by_card(ADA)
    player = f"{dues.path}/players/{dues.members()[ADA]['player_id']}"
    dues.in_cash(ADA, note="From Ada’s aunt")
    assert [each["amount"] for each in dues.owner.get(f"{player}/export")["dues"]] == ["30.00"] * 2
    world.run_background()
    dues.owner.delete(player)
    world.run_background()
    stored = json.dumps(world.stored())
    assert [word for word in ("Tolbridge", "aunt", PARENT) if word in stored] == []
    assert (dues.members(), dues.year()["dues"][0]["collected"]) == ({}, "60.00")


def test_a_correction_to_a_duplicate_takes_nothing_from_the_player_it_is_merged_into(world, dues):
    kept = dues.in_cash(ADA)["players"][0]["player_id"]
    other = dues.in_cash("Addie Toll")["players"][0]["player_id"]
    world.wait(minutes=1)
    dues.set_end("Addie Toll", None)
    dues.owner.post(f"{dues.path}/players/{kept}/merge", {"duplicate_id": other})
    assert dues.ends() == {ADA: "2028-01-10"}
    world.wait(minutes=1)
    dues.set_end(ADA, "2027-06-30")
    assert dues.ends() == {ADA: "2027-06-30"}


def import_names(world, dues, *rows):
    dues.owner.post(f"{dues.path}/member-imports", {"text": "\n".join(["Name,Expires", *rows])})
    world.run_background()


def test_a_member_who_was_imported_by_name_alone_is_known_by_their_entry(world, club, dues):
    import_names(world, dues, f"{ADA},2026-12-31")
    event = club.tournament()
    event.enter(ADA, email=PARENT)
    world.run_background()
    [expired] = club.owner.get(f"{event.path}/expired-dues")["items"]
    assert expired["player_id"] == dues.members()[ADA]["player_id"]


def test_a_duplicate_that_awaits_its_merge_does_not_hide_a_membership(world, club, dues):
    import_names(world, dues, f"{ADA},2027-06-30")
    club.tournament().add(ADA, email=PARENT, team="Alder Street")
    world.run_background()
    assert len(club.owner.get(f"{club.path}/players")["items"]) == 2
    closed = club.tournament(who_can_register="members")
    assert closed.enter(ADA, email=PARENT)["status"] == "registered"
    dues.in_cash(ADA)
    assert dues.ends() == {ADA: "2028-06-30"}


def test_mail_goes_to_the_parent_who_joined_and_not_the_coach_who_came_first(world, club, dues):
    club.tournament().add(ADA, email="coach@example.com", uscf_id="98760011")
    world.run_background()
    dues.in_cash(ADA, players=[{"name": ADA, "uscf_id": "98760011"}])
    dues.set_end(ADA, "2027-01-20")
    news = {"to": ["members", "past_players"], "subject": "Picnic", "message": "On Sunday."}
    club.owner.post(f"{club.path}/news", news)
    remind_every_club(world.ctx)
    world.run_background()
    world.run_schedule()
    about = [m for m in world.mailbox.messages if re.search("Picnic|ends soon", m["subject"])]
    assert [each["to"] for each in about] == [PARENT, PARENT]
    club.owner.patch(
        f"{club.path}/players/{dues.members()[ADA]['player_id']}", {"email": "n@x.org"}
    )
    assert dues.members()[ADA]["email"] == "n@x.org"
