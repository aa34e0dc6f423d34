def recipients(world, subject):
    world.run_background()
    world.run_schedule()
    return sorted(each["to"] for each in world.mailbox.messages if subject in each["subject"])


def test_a_director_writes_to_everyone_a_section_or_the_unpaid(world, club):
    event = club.tournament(sections=["Open", "Reserve"], fee="25.00")
    quietly = {"send_confirmation": False}
    reserve = event.sections["Reserve"]
    event.add("Ada Twin", email="twins@example.com", **quietly)
    event.add("Ben Twin", email="twins@example.com", section_id=reserve, **quietly)
    event.add(
        "Owen Owes", email="owes@example.com", payment_option_id=event.option["id"], **quietly
    )
    event.withdraw(event.add("Lee Left", email="left@example.com", **quietly))
    audiences = {"Parking": {}, "Room": {"section_id": reserve}, "Fees": {"unpaid_only": True}}
    for subject, audience in audiences.items():
        club.owner.post(
            f"{event.path}/announcements", {"subject": subject, "message": "Hello", **audience}
        )
    assert {subject: recipients(world, subject) for subject in audiences} == {
        "Parking": ["owes@example.com", "twins@example.com"],
        "Room": ["twins@example.com"],
        "Fees": ["owes@example.com"],
    }
    assert world.mailbox.messages[-1]["reply_to"] == [club.owner.email]


def test_the_reminder_goes_once_on_the_day_before_if_it_is_wanted(world, club):
    for wanted in (True, False):
        event = club.tournament(starts_on="2027-01-13", remind_day_before=wanted)
        event.add("Ada Tolbridge", email=f"{wanted}@example.com", send_confirmation=False)
    assert recipients(world, "tomorrow") == []
    world.wait(days=1)
    world.run_schedule()
    assert recipients(world, "tomorrow") == ["true@example.com"]


def test_the_count_and_who_is_left_out_are_shown_before_anything_is_sent(world, club, free_event):
    quietly = {"send_confirmation": False}
    free_event.add("Ada Alder", email="ada@example.com", **quietly)
    free_event.add("Cy Cedar")
    ben = free_event.add("Ben Birch", email="ben@example.com", **quietly)
    club.owner.post(f"{free_event.path}/entries/{ben['id']}/no-show")
    page = club.owner.open(f"{free_event.path}/announcements")
    page = page.press("Review and send", {"subject": "Parking", "message": "North lot."})
    assert "It leaves out 1 no-show and 1 player with no email address." in page.text
    page = page.press("Send to 1 address", {"no_shows_too": "true"})
    assert club.owner.get(f"{free_event.path}/announcements")["items"] == []
    page.press("Send to 2 addresses")
    world.run_background(), world.run_schedule()
    assert len(world.mail_to("ben@example.com")) == 1
    assert "has been sent before" in page.press("Send to 2 addresses").text
