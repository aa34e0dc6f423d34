"""A parent who has lost the link, or has since signed in."""

from tests.support.person import Person


def names_listed(person):
    return [entry["name"] for entry in person.get("/me/entries")["items"]]


def test_signing_in_shows_a_guests_entries_and_offers_to_save_the_children(world, free_event):
    free_event.enter("Ada Tolbridge", team="Oak", notes="Peanuts")
    free_event.enter("Ben Stranger", email="other@example.com")
    world.run_background()
    parent = Person.signed_in(world.ctx, "parent@example.com")
    assert names_listed(parent) == ["Ada Tolbridge"]
    home = parent.open("/")
    home.press("Save Ada")
    assert "Save Ada" not in home.press("Save Ada").text
    saved = parent.get("/me/profiles")["items"][1:]
    assert [(each["name"], each["team"]) for each in saved] == [("Ada Tolbridge", "Oak")]


def test_a_child_entered_while_signed_in_is_offered_for_saving(world, free_event):
    parent = world.person()
    order = free_event.enter("Ada Tolbridge", by=parent)
    assert "Save Ada Tolbridge" in parent.open(order["url"]).text
    [entry] = order["entries"]
    path, which = f"/me/entries/{entry['id']}/profile", {"tournament_id": free_event.id}
    assert parent.call("POST", path, which | {"token": "guess"}).status_code == 404
    assert parent.post(path, which | {"token": entry["token"]})["name"] == "Ada Tolbridge"


def test_an_entry_follows_its_corrected_address(world, free_event):
    wrong, right = world.person(), world.person()
    [entry] = free_event.enter("Ada Tolbridge", email=wrong.email)["entries"]
    world.run_background()
    free_event.director.patch(f"{free_event.path}/entries/{entry['id']}", {"email": right.email})
    world.run_background()
    assert (names_listed(wrong), names_listed(right)) == ([], ["Ada Tolbridge"])


def test_a_lost_link_goes_once_to_its_own_address_and_nobody_learns_who_entered(
    world, free_event, guest
):
    world.stop_the_clock()
    free_event.enter("Ada Tolbridge")
    form = guest.open(free_event.path).follow("Find your entry")
    replies = [
        form.press("Email me", {"email": email}).text.replace(email, "")
        for email in ("parent@example.com", "parent@example.com", "nobody@example.com")
    ]
    assert len(set(replies)) == 1
    assert world.mail_to("nobody@example.com") == []
    [letter] = [e for e in world.mail_to("parent@example.com") if "link again" in e["text"]]
    assert "/my-entries/" in letter["text"]
