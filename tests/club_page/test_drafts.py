from datetime import timedelta

from tests.support.person import field_errors, refusal


def test_a_draft_is_on_no_list_and_takes_nobody_until_it_is_published(world, club, guest):
    form = club.owner.open(f"{club.path}/new-tournament")
    page = form.press("Save as a draft", {"name": "Secret Open", "starts_on": "2027-03-13"})
    path = page.path.removesuffix("/registrations")
    season = club.owner.post(f"{club.path}/seasons", {"name": "Spring"})
    club.owner.post(f"/seasons/{season['id']}/events", {"tournament_id": path.rpartition("/")[2]})
    world.run_background()
    pages = ["/", club.path, f"{club.path}/embed", f"/seasons/{season['id']}"]
    lists = [f"{club.path}/{each}" for each in ("tournaments", "calendar.ics")]
    lists.append(f"/seasons/{season['id']}/events")
    for person in (guest, club.member("member")):
        replies = [*(person.open(e).reply for e in pages), *(person.call("GET", e) for e in lists)]
        assert {(each.status_code, "Secret" in each.text) for each in replies} == {(200, False)}
    entry = {"name": "Ada Tolbridge", "section_id": club.owner.get(path)["sections"][0]["id"]}
    assert refusal(club.owner.call("POST", f"{path}/entries", entry)) == (409, "draft")
    assert "It is published" in page.follow("Publish it").press("Save", {"draft": "false"}).text
    assert guest.get(path)["registration_open"]


def test_a_draft_series_stays_one_until_its_dates_are_published(club, guest):
    first = club.tournament(draft=True, starts_on=str(club.world.ctx.now().date()), timezone="UTC")
    club.owner.post(f"{first.path}/series", {"frequency": "weekly"})
    made = club.owner.get(f"{club.path}/tournaments")["items"]
    assert (len(made) > 1, guest.get(f"{club.path}/tournaments")["items"]) == (True, [])
    club.owner.patch(f"{first.path}?dates=later", {"draft": False})
    assert len(guest.get(f"{club.path}/tournaments")["items"]) == len(made)
    assert refusal(club.owner.call("DELETE", first.path)) == (409, "in_series")


def test_registration_opens_at_its_time_and_stays_open_if_the_event_is_put_off(world, club, guest):
    opens_at = (world.ctx.now() + timedelta(hours=2)).isoformat()
    event = club.tournament(registration_opens_at=opens_at)
    assert refusal(event.try_enter()) == (409, "not_open_yet")
    assert "Registration opens on" in guest.open(f"{event.path}/register").text
    world.wait(hours=2)
    event.change(starts_on="2027-04-13")
    assert event.enter()["status"] == "registered"
    for change in ({"draft": True}, {"registration_opens_at": "2027-05-01T00:00"}):
        assert field_errors(club.owner.call("PATCH", event.path, change)).keys() == change.keys()


def test_deleting_leaves_nothing_behind_and_no_job_fails(world, club):
    event = club.tournament(fee="10")
    club.owner.post(f"{event.path}/promo-codes", {"code": "HALF", "percent_off": 50})
    season = club.owner.post(f"{club.path}/seasons", {"name": "Spring"})
    club.owner.post(f"/seasons/{season['id']}/events", {"tournament_id": event.id})
    club.owner.open(event.path)
    event.change(name="Renamed")
    page = club.owner.open(f"{event.path}/publishing").press("Yes, delete it")
    world.run_background()
    queue = {"QueueUrl": world.ctx.settings.queue_url, "AttributeNames": ["All"]}
    counts = world.ctx.aws.client("sqs").get_queue_attributes(**queue)["Attributes"]
    assert counts["ApproximateNumberOfMessagesNotVisible"] == "0"  # where a failed job waits
    assert "Renamed is deleted" in page.text
    assert club.owner.get(f"/seasons/{season['id']}/events")["items"] == []
    assert [item["pk"] for item in world.stored() if event.id in item["pk"]["S"]] == []


def test_one_that_anyone_has_entered_cannot_be_deleted_even_after_they_withdraw(free_event):
    free_event.withdraw(free_event.add("Ada Tolbridge"))
    assert refusal(free_event.director.call("DELETE", free_event.path)) == (409, "has_players")
