def desk(event, **command):
    path = f"{event.path}/check-in"
    return event.director.post(path, command) if command else event.director.get(path)


def test_two_phones_that_tap_one_player_do_not_undo_each_other(club, free_event):
    free_event.add("Ada Tolbridge"), free_event.add("Ben Oak")
    phones = [
        td.open(f"{free_event.path}/check-in?q=ada") for td in (club.owner, club.member("td"))
    ]
    assert "Ben Oak" not in phones[0].text
    for phone in phones:
        phone.press("Check in")
    assert desk(free_event).items() >= {"here": 1, "not_yet_here": 1}.items()


def test_the_desk_shows_what_is_owed_and_takes_it_once(club, paid_event):
    paid_event.add("Ada Tolbridge", payment_option_id=paid_event.option["id"])
    page = club.owner.open(f"{paid_event.path}/check-in")
    assert desk(paid_event)["owed"] == "25.00"
    page.press("$25.00"), page.press("$25.00")
    assert (paid_event.entries()[0]["amount_paid"], desk(paid_event)["owed"]) == ("25.00", "0.00")


def test_a_walk_in_is_added_as_here(club, free_event):
    form = club.owner.open(f"{free_event.path}/check-in").follow("walk-in")
    form.press("Add", {"name": "Ada Tolbridge"})
    assert desk(free_event)["here"] == 1


def test_a_membership_that_ends_before_the_last_day_is_flagged(club, free_event):
    free_event.add("Ada Lapsed", uscf_expires_on="2027-03-12")
    free_event.add("Ben Current", uscf_expires_on="2027-03-13")
    flagged = [
        "embership" in club.owner.open(f"{free_event.path}/check-in?q={name}").html.main.get_text()
        for name in ("ada", "ben")
    ]
    assert flagged == [True, False]


def test_closing_makes_no_shows_of_those_awaited_and_can_be_undone(club):
    event = club.tournament(rounds=4)
    event.add("Hal Here", checked_in=True)
    event.add("Ada Absent")
    event.add("Bea Bye", byes=[{"round": 1}])
    club.owner.post(f"{event.path}/entries/{event.add('Ned Never')['id']}/no-show")
    assert desk(event, closed=True)["no_shows"] == 2
    assert dict(event.statuses())["Ada Absent"] == "no_show"
    desk(event, closed=False)
    assert [name for name, status in event.statuses() if status == "no_show"] == ["Ned Never"]


def test_cash_is_taken_though_another_phone_checked_them_in_but_not_at_an_old_price(
    club, paid_event
):
    paid_event.change_section(capacity=2)
    ada, ben = (
        paid_event.add(name, payment_option_id=paid_event.option["id"])["id"]
        for name in ("Ada Alder", "Ben Birch")
    )
    page = club.owner.open(f"{paid_event.path}/check-in")
    page.press("Check in Ada")
    club.owner.patch(f"{paid_event.path}/entries/{ben}", {"payment_option_id": None})
    assert page.press("cash from Ada").status == 200
    assert "Ben Birch now owes $0.00. Nothing was recorded." in page.press("cash from Ben").text
    assert {e["id"]: e["amount_paid"] for e in paid_event.entries()} == {ada: "25.00", ben: "0.00"}


def test_a_check_in_is_undone_only_by_saying_not_here(club, free_event):
    free_event.add("Ada Alder", checked_in=True)
    club.owner.open(f"{free_event.path}/check-in").press("Not here: Ada Alder")
    assert desk(free_event)["here"] == 0


def test_a_walk_in_who_is_already_entered_is_pointed_out(club):
    event = club.tournament(sections=["Open", "Reserve"])
    event.add("Ada Alder")
    form = club.owner.open(f"{event.path}/check-in").follow("walk-in")
    page = form.press("Add the", {"name": "ada alder", "section_id": event.sections["Reserve"]})
    assert "Ada Alder is already entered in Open (registered)." in page.text
    assert len(event.entries()) == 1
    page.press("Add them anyway")
    assert len(event.entries()) == 2
