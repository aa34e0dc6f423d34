from tests.support.person import refusal


def test_members_only_turns_away_guests_and_other_accounts(world, club, guest):
    event = club.tournament(who_can_register="members")
    assert refusal(event.try_enter()) == (403, "members_only")
    assert refusal(event.try_enter(by=world.person())) == (403, "members_only")
    assert event.enter(by=club.member("member"))["status"] == "registered"
    assert "Sign in" in guest.open(f"/t/{event.id}").html.main.get_text()


def test_td_managed_closes_the_door_and_leaving_it_restores_the_earlier_mode(club, guest):
    event, member = club.tournament(who_can_register="members"), club.member("member")
    event.change(td_managed=True)
    assert refusal(event.try_enter(by=member)) == (409, "td_managed")
    assert event.add("Ada Tolbridge")["status"] == "registered"
    assert not guest.open(event.path).html.select("a[href*='/register']")
    explanation = guest.open(f"/t/{event.id}")
    assert ("directors add" in explanation.text, explanation.html.main.form) == (True, None)
    assert event.change(td_managed=False)["who_can_register"] == "members"


def test_td_managed_honours_a_checkout_under_way(world, paid_event):
    order = paid_event.enter("Ada Tolbridge")
    paid_event.change(td_managed=True)
    world.pay(order)
    assert paid_event.statuses() == [("Ada Tolbridge", "registered")]


def test_a_section_closes_by_itself_but_not_to_directors(club):
    event = club.tournament(sections=["Open", "Reserve"])
    event.change_section("Open", closed=True)
    assert refusal(event.try_enter()) == (409, "section_closed")
    assert event.enter(section_id=event.sections["Reserve"])["status"] == "registered"
    assert event.add("Ada Tolbridge")["status"] == "registered"


def test_with_viewing_off_anyone_enters_but_only_members_see_who_has(club, guest):
    event = club.tournament(public_viewing=False)
    typed = {"entries.0.name": "Ada Tolbridge", "email": "parent@example.com"}
    guest.open(f"/t/{event.id}").press("Register", typed)
    assert "Ada Tolbridge" not in guest.open(event.path).text
    assert guest.call("GET", f"{event.path}/participants").status_code in (401, 403)
    assert "Ada Tolbridge" in club.member("member").open(event.path).text


def test_a_private_tournament_is_unlisted_but_its_link_works(club, guest):
    club.tournament(name="For Everyone")
    private = club.tournament(name="By Invitation", private=True)
    listed = guest.get(f"{club.path}/tournaments")["items"]
    assert [each["name"] for each in listed] == ["For Everyone"]
    page = guest.open(club.path).text
    assert ("For Everyone" in page, "By Invitation" in page) == (True, False)
    assert "By Invitation" in club.owner.open(club.path).text
    assert private.enter()["status"] == "registered"
