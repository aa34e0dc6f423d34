import json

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
