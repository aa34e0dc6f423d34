from tests.support.person import accepted


def test_an_account_fills_in_the_form_which_never_writes_back(world, free_event):
    ada = world.person()
    ada.patch(f"/me/profiles/{ada.id}", {"name": "Ada Tolbridge", "team": "Oak"})
    form = ada.open(f"/t/{free_event.id}")
    filled = {"entries.0.name": "Ada Tolbridge", "entries.0.team": "Oak", "email": ada.email}
    assert form.values("Register").items() >= filled.items()
    form.press("Register", {"entries.0.team": "Elm"})
    assert free_event.entries()[0]["team"] == "Elm"
    assert ada.get("/me/profiles")["items"][0]["team"] == "Oak"


def test_a_parent_enters_a_child_and_finds_the_entry_in_their_history(world, free_event):
    parent = world.person()
    ben = {"name": "Ben Tolbridge", "grade": "3", "chesskid_username": "BoldBishop"}
    profile = parent.post("/me/profiles", ben)
    free_event.enter("Ben Tolbridge", profile_id=profile["id"], by=parent)
    world.run_background()
    assert free_event.entries()[0].items() >= ben.items()
    history = parent.open("/account/entries")
    assert ("Spring Open" in history.text, "Ben Tolbridge" in history.text) == (True, True)


def test_nobody_can_use_another_accounts_profile(world, free_event):
    profile = world.person().post("/me/profiles", {"name": "Ben Tolbridge", "grade": "3"})
    stranger = world.person()
    reply = free_event.try_enter("Ben Tolbridge", profile_id=profile["id"], by=stranger)
    assert reply.status_code == 404
    accepted(free_event.try_enter("Ben Tolbridge", profile_id=profile["id"]))
    assert free_event.entries()[0]["grade"] is None


def test_add_player_finds_members_and_the_players_whom_they_manage(world, club, free_event):
    member = club.member("member")
    member.post("/me/profiles", {"name": "Ben Tolbridge", "grade": "3"})
    world.person().post("/me/profiles", {"name": "Ben Outsider"})
    found = club.owner.open(f"{free_event.path}/add-player?q=ben")
    assert "Outsider" not in found.text
    found.follow("Ben Tolbridge").press("Add")
    [entry] = free_event.entries()
    assert (entry["name"], entry["grade"], entry["email"]) == ("Ben Tolbridge", "3", member.email)
