from tests.support.results import complete, play


def tasks(club):
    return [task["message"] for task in club.owner.get(f"{club.path}/tasks")["items"]]


def test_the_home_page_says_what_waits_before_an_event_and_links_to_it(world, club):
    event = club.tournament(capacity=1)
    assert tasks(club) == []
    fee = event.add_fee("10.00", pay_at_venue=True)
    event.add("Ada Lapsed", payment_option_id=fee["id"], uscf_expires_on="2027-01-31")
    event.try_order([{"name": "Ben Waiting"}], waitlist=True)
    event.add_fee("8.00", "By card")
    world.stripe.revoke(club.stripe_account)
    world.stripe.deliver_events()
    event.upload("Name\nCy Listed", "school.csv")
    assert tasks(club) == [
        "Connect Stripe, so that players can pay",
        "Collect $10.00 from 1 player",
        "Find room for 1 player on the waitlist",
        "Check the rating, ID or membership of 1 player",
        "Review and import school.csv",
    ]
    owing = club.owner.open("/").follow("Collect $10.00").text
    assert ("Ada Lapsed" in owing, "Ben Waiting" in owing) == (True, False)
    assert "Collect" not in club.member("member").open("/").text


def test_an_event_needs_check_in_on_the_day_and_completing_afterwards(world, club):
    event = club.tournament(starts_on="2027-01-11")
    event.add("Ada Oak"), event.add("Ben Elm")
    assert tasks(club) == ["Check in 2 players"]
    play(event, 1, ("Ada Oak", "1-0", "Ben Elm"))
    world.run_background()
    world.wait(days=1)
    assert tasks(club) == ["Finish the results and complete it"]
    complete(event)
    assert tasks(club) == []
