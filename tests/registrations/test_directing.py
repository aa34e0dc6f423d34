from tests.support.person import accepted, refusal

ADA = "Ada Tolbridge"


def rows(page):
    return [" ".join(row.get_text(" ").split()) for row in page.html.select("tbody tr")]


def test_the_list_shows_each_kind_of_payment(world, club):
    event = club.tournament(fee="25.00")
    world.pay(event.enter("Pam Paid", team="Alder Street", grade="4th"))
    event.enter("Hal Holding")
    event.add("Una Free", rating=1200)
    assert rows(club.owner.open(f"{event.path}/registrations?sort=payment")) == [
        "Pam Paid Alder Street · Grade 4 Open Unrated Registered $25.00",
        "Hal Holding Open Unrated Pending Payment Pending Payment",
        "Una Free Open 1200 Registered No fee",
    ]


def test_the_list_is_searched_without_regard_to_accents_or_order(free_event):
    free_event.add("José Núñez")
    free_event.add(ADA)
    page = free_event.director.open(f"{free_event.path}/registrations?q=nunez+jos")
    assert rows(page) == ["José Núñez Open Unrated Registered No fee"]
    found = free_event.director.get(f"{free_event.path}/entries?q=nunez+jos")["items"]
    assert [entry["name"] for entry in found] == ["José Núñez"]


def test_the_list_is_searched_by_confirmation_number(free_event):
    free_event.enter()
    number = free_event.enter(ADA)["number"]
    page = free_event.director.open(f"{free_event.path}/registrations?q={number}")
    assert rows(page) == [f"{ADA} Open Unrated Registered No fee"]


def test_a_director_adds_a_player_after_the_deadline(world, club):
    event = club.tournament(fee="25.00", registration_deadline="2027-01-01T00:00")
    form = club.owner.open(f"{event.path}/add-player")
    assert f"{ADA} is registered" in form.press("Add", {"name": ADA, "email": "a@example.com"}).text
    assert len(world.mail_to("a@example.com")) == 1


def test_two_walk_ins_may_share_a_name_but_not_an_id(free_event):
    free_event.add(ADA), free_event.add(ADA, uscf_id="98760011")
    assert refusal(free_event.try_add(ADA, uscf_id="98760011")) == (409, "already_registered")


def test_exceeding_the_capacity_is_deliberate_and_on_the_record(club, paid_event):
    paid_event.add("First Comer")
    assert refusal(paid_event.try_add(ADA)) == (409, "section_full")
    entry = paid_event.add(ADA, exceed_capacity=True)
    [noted] = club.owner.get(f"{paid_event.path}/entries/{entry['id']}/activity")["items"]
    assert (entry["over_capacity"], noted["by"]) == (True, club.owner.email)
    assert "beyond the section's capacity" in noted["what"]


def test_withdrawing_frees_one_seat_however_often_it_is_pressed(world, paid_event, guest):
    world.pay(paid_event.enter(ADA))
    page = paid_event.director.open(f"{paid_event.path}/registrations").follow(ADA)
    assert "The $25.00 that they paid is not refunded" in page.text
    page.press("Withdraw"), page.press("Withdraw")
    [entry] = paid_event.entries()
    assert (entry["status"], entry["amount_paid"], paid_event.taken()) == ("withdrawn", "25.00", 0)
    assert ADA not in guest.open(paid_event.path).text
    assert paid_event.enter(ADA)["status"] == "pending_payment"


def test_withdrawing_a_pending_player_stops_the_payment_and_keeps_the_others(world, club, guest):
    event = club.tournament(fee="25.00")
    order = accepted(event.try_order([{"name": ADA}, {"name": "Ben Tolbridge"}]))
    event.withdraw(order["entries"][0])
    assert world.session_of(order)["status"] == "expired"
    checkout = f"/orders/{order['id']}/checkout?token={order['token']}"
    resumed = guest.post(checkout, {"expected_total": "25.00"})
    assert world.pay(resumed)["amount_total"] == 2500
    assert event.statuses() == [(ADA, "withdrawn"), ("Ben Tolbridge", "registered")]


def test_withdrawing_a_player_who_has_just_paid_records_their_money(world, paid_event):
    order = paid_event.enter(ADA)
    world.pay(order, webhook=False)
    entry = paid_event.withdraw(order["entries"][0])
    assert (entry["status"], entry["amount_paid"], paid_event.taken()) == ("withdrawn", "25.00", 0)


def test_the_public_sees_no_private_detail(free_event, guest):
    private = {"email": "mum@example.com", "phone": "555 0142", "team": "Alder", "notes": "Asthma"}
    free_event.add(ADA, title="WFM", uscf_rating=2101, birth_date="2012-05-06", **private)
    page = guest.open(free_event.path)
    assert rows(page) == [f"1 WFM {ADA} 2101"]
    public = page.reply.text + guest.call("GET", f"{free_event.path}/participants").text
    assert not [value for value in [*private.values(), "2012-05"] if value in public]
