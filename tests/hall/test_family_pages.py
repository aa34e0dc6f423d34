from tests.support.person import accepted
from tests.support.reads import on_entries, table_calls
from tests.support.rounds import Swiss
from tests.support.scorers import score


def test_a_players_page_leads_with_their_board_and_updates_without_reading_entries(
    world, club, guest
):
    event = club.tournament(players_report=True, public_viewing=False)
    swiss = Swiss(event, 3)
    order = event.enter("Zoe Zelkova")
    link = world.link_in_last_mail_to("parent@example.com", "/my-entries/")

    def source_of(page):
        return page.html.select_one("meta[name=pulse]")["data-source"]

    before = guest.open(link)
    swiss.publish(1), event.director.post(f"{event.path}/notice", {"text": "Members’ lunch"})
    world.run_background()
    paired = guest.open(source_of(before))
    assert "Round 1 · Board 2 · White against Ben Birch (1700)" in paired.text
    assert ("I won" in paired.text, "lunch" in paired.text) == (True, False)

    score(swiss, 1, "1-0"), world.run_background()
    with table_calls(world.ctx) as calls:
        later = guest.open(source_of(paired))
    assert (len(calls), on_entries(calls), later.html.find(id="to-report")) == (2, [], None)

    score(swiss, 2, "1-0"), world.run_background()
    assert guest.open(source_of(later)).html.find(id="to-report").get_text().strip() == ""
    page = guest.open(link)
    assert "(1700) · Won 1 pt · Place " in page.html.select_one("main .card").get_text(" ", True)
    card = event.as_player(order, "GET", "/card")
    assert (card["current"]["board"], card["points"]) == (2, "1")


def test_a_familys_page_spans_its_orders_and_only_its_mail_leads_there(world, club, guest):
    event = club.tournament(capacity=3)
    event.enter("Ada Alder"), event.enter("Cy Cedar", email="other@example.com")
    second = event.enter("Ben Alder")
    link = world.link_in_last_mail_to("parent@example.com", "/families/")
    guest.open(link), world.run_background()  # the first visitor starts the hall
    with table_calls(world.ctx) as calls:
        page = guest.open(link)
    assert (len(calls), on_entries(calls), "Cy Cedar" in page.text) == (3, [], False)
    assert "Your entry" in page.follow("Ada Alder").html.title.text

    accepted(event.try_order([{"name": "Di Alder"}], waitlist=True)), world.run_background()
    world.wait(minutes=1), world.run_schedule()
    listed = [(each["name"], each["status"]) for each in guest.get(link)["items"]]
    assert listed == [("Ada Alder", None), ("Ben Alder", None), ("Di Alder", "waitlisted")]

    # Whoever placed an order has only typed the address.
    ordered = guest.open(f"/orders/{second['id']}?token={second['token']}")
    for page in (ordered.follow("Boards and scores"), ordered.follow("Ben Alder")):
        assert ("Ben Alder" in page.text, "Ada" in page.text) == (True, False)
        assert link not in page.reply.text

    entry = f"{event.path}/entries/{second['entries'][0]['id']}"
    event.director.patch(entry, {"email": "other@example.com"}), world.run_background()
    assert "Ben Alder" not in guest.open(link).text


def test_a_new_familys_link_works_before_the_job_has_stored_it(world, event, guest):
    guest.open(event.path), world.run_background()
    event.enter("Eli Elm")
    assert (
        "Eli Elm" in guest.open(world.link_in_last_mail_to("parent@example.com", "/families/")).text
    )
