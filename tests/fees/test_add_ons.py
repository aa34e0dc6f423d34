from tests.support.person import accepted, field_errors, refusal

ONE = {"quantity": 1}


def selling(event, name, **terms):
    return event.director.post(f"{event.path}/add-ons", {"name": name, **terms})["id"]


def test_add_ons_share_the_payment_are_limited_and_are_refunded_alone(world, club):
    event = club.tournament(fee="25.00")
    lunch = selling(event, "Lunch", amount="8", limit=1)
    shirt = selling(event, "Shirt", amount="12", choices=["S", "M"], most_each=2)
    gift = selling(event, "Donation", donation=True)
    no_size = event.try_enter(add_ons={shirt: ONE})
    assert list(field_errors(no_size)) == [f"entries.0.add_ons.{shirt}.choice"]

    wanted = {lunch: ONE, shirt: {"choice": "M", "quantity": 2}, gift: {"amount": "5"}}
    event.enter("Ada Alder", add_ons=wanted)
    order = event.enter("Ada Alder", add_ons=wanted)  # the lunch that she holds is still hers
    assert order["total"] == "62.00"
    assert refusal(event.try_enter(add_ons={lunch: ONE})) == (409, "add_on_sold_out")
    world.pay(order)
    sales = event.director.get(f"{event.path}/add-on-sales")["items"]
    assert [(each["name"], each["by_choice"], each["amount"]) for each in sales] == [
        ("Donation", {}, "5.00"),
        ("Lunch", {}, "8.00"),
        ("Shirt", {"M": 2}, "24.00"),
    ]
    day_list = event.director.open(f"{event.path}/money").follow("The list for the day")
    page = day_list.follow("Ada Alder")
    page.press("Refund $8.00")
    page.press("Refund $8.00")
    [entry] = event.entries()
    assert (entry["amount_refunded"], entry["owed"], len(entry["add_ons"])) == ("8.00", "0.00", 2)
    assert event.enter(add_ons={lunch: ONE})["total"] == "33.00"


def test_a_lapsed_hold_gives_up_its_add_on(world, free_event):
    lunch = selling(free_event, "Lunch", amount="8", limit=1)
    first = free_event.enter(add_ons={lunch: ONE})
    assert "application_fee_amount" not in world.session_of(first)["payment_intent_data"]
    world.wait(minutes=31)
    accepted(free_event.try_enter(add_ons={lunch: ONE}))
    assert free_event.order(first)["status"] == "expired"


def test_the_form_shows_the_total_again_whenever_a_tick_has_changed_it(club, guest):
    event = club.tournament(fee="25.00")
    event.director.open(f"{event.path}/add-ons").press("Add it", {"name": "Lunch", "amount": "8"})
    [lunch] = event.director.get(event.path)["add_ons"]
    who = {"entries.0.name": "Ada Alder", "email": "a@example.com"}
    form = guest.open(f"{event.path}/register").press("Continue", who)
    form = form.press("Pay $25.00", {f"entries.0.add_ons.{lunch['id']}.quantity": "1"})
    assert not event.entries()
    assert guest.request("POST", form.path, data=form.values("Pay $33.00")).status_code == 303
