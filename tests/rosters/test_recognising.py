from infra.sandbox.rating_stand_ins.gate import Health
from tests.support.roster import Roster, entered


def test_a_player_is_recognised_by_any_id_or_by_name_with_email(club):
    event = club.tournament(sections=["Open", "Blitz"])
    event.add("Priya Vellanki", uscf_id="99200003")
    event.add("Wren McTavery", fide_id="990000011")
    event.add("Ned West", nwsrs_id="ALDFZ901", email="meg@example.com")
    event.withdraw(event.add("Gus Gone", email="gus@example.com"))
    roster = Roster(
        event,
        "Name,Section,USCF ID,NWSRS ID,Email\n"
        "P. Vellanki,Open,99200003,,\n"
        "Wren McTavery,Open,99100001,,\n"  # her FIDE ID is on her US Chess record
        "Ned West,Open,,Z901,\n"
        "NED WEST,Open,,,meg@example.com\n"
        "Nell West,Open,,,meg@example.com\n"
        "Priya Vellanki,Blitz,99200003,,\n"
        "Gus Gone,Open,,,gus@example.com\n",
    )
    assert roster.states() == [
        *[("skipped", False)] * 4,
        ("ready", True),
        *[("warning", False)] * 2,
    ]


def test_a_live_checkout_is_skipped_and_an_abandoned_one_is_settled(world, club):
    event = club.tournament(fee="25.00")
    event.enter("Hal Holding")
    paid = event.enter("Pat Paid")
    roster = Roster(
        event, "Name,Email\nHal Holding,parent@example.com\nPat Paid,parent@example.com"
    )
    assert all("checkout is under way" in note for note in roster.notes())
    world.pay(paid, webhook=False)
    world.wait(minutes=31)
    assert roster.finish()["imported"] == 1
    assert roster.notes() == ["", "Already registered."]


def family(club):
    parent = club.member("member")
    parent.patch(f"/me/profiles/{parent.id}", {"name": "Meg Orrel"})
    return parent, parent.post("/me/profiles", {"name": "Ada Orrel", "uscf_id": "98760011"})


def test_members_and_the_players_they_manage_are_linked(club, free_event):
    parent, child = family(club)
    text = (
        f"Name,Email\nADA ORREL,{parent.email}\nMeg Orrel,{parent.email}\nAda Orrel,x@example.com"
    )
    roster = Roster(free_event, text)
    links = [row["link"] and row["link"]["profile_id"] for row in roster.rows()]
    assert links == [child["id"], parent.id, None]
    roster.finish()
    assert entered(free_event, "name", "uscf_id")[0] == ("Ada Orrel", "98760011")
    assert len(parent.get("/me/entries")["items"]) == 2


def test_children_beside_a_members_address_are_themselves_and_her_own_row_is_hers(club, free_event):
    parent, _ = family(club)
    names = ["Max Orrel", "Pia Orrel", "Megan Orrel"]
    roster = Roster(free_event, "Name,Email\n" + "".join(f"{n},{parent.email}\n" for n in names))
    assert [row["contact"] for row in roster.rows()] == ["Meg Orrel", "Meg Orrel", None]
    roster.finish()
    assert entered(free_event, "name", "email") == [
        (name, parent.email) for name in ("Max Orrel", "Pia Orrel", "Meg Orrel")
    ]


def test_a_child_who_is_named_after_a_member_is_not_the_member(club, free_event):
    parent, _ = family(club)
    roster = Roster(free_event, f"Name,Email,Grade\nMegan Orrel,{parent.email},2")
    assert [(row["link"], row["contact"]) for row in roster.rows()] == [(None, "Meg Orrel")]


def test_two_members_with_one_id_are_an_error_until_the_match_is_undone(club, free_event):
    family(club)
    roster = Roster(free_event, "Name,USCF ID\nA. Orrel,98760011")
    assert roster.rows()[0]["link"]["name"] == "Ada Orrel"
    club.owner.post("/me/profiles", {"name": "Al Other", "uscf_id": "98760011"})
    assert roster.states() == [("error", False)]
    row = roster.change(2, not_this_person=True)
    assert (row["ticked"], row["link"], row["player"]["name"]) == (True, None, "A. Orrel")


RATED = "Name,USCF ID,USCF Rating\nWren McTavery,99100001,1500\nAda New,98760011,400\n"


def test_the_review_opens_before_its_look_ups_and_official_ratings_then_win(world, free_event):
    world.ratings.make_all(Health.DOWN)
    roster = Roster(free_event, RATED)
    assert "still to come for 2 rows" in roster.page().text
    world.ratings.make_all(Health.UP)
    world.wait(minutes=1)
    world.run_schedule()
    assert roster.get("/summary")["looking_up"] == 0
    official, unknown = roster.notes()
    assert official == "The file says 1500, but US Chess has 2231, which is used."
    assert "no such player" in unknown
    roster.finish()
    assert entered(free_event, "uscf_rating", "title") == [(2231, "WIM"), (400, None)]


def test_a_rating_that_names_no_federation_is_held_against_the_id_in_the_file(free_event):
    roster = Roster(free_event, "Name,USCF ID,Rating\nWren McTavery,99100001,2180")
    assert roster.notes() == ["The file says 2180, but US Chess has 2231, which is used."]


def test_a_corrected_id_is_looked_up_and_another_persons_id_is_noticed(world, free_event):
    roster = Roster(free_event, "Name\nAda Tolbridge")
    assert roster.change(2, cells={"uscf_id": "99200003"})["looking_up"]
    world.run_background()
    assert roster.notes() == ["That US Chess ID belongs to Priya Vellanki."]


def test_look_ups_give_up_on_a_service_that_stays_down_and_the_import_goes_on(world, free_event):
    world.ratings.make_all(Health.DOWN)
    roster = Roster(free_event, RATED)
    for _ in range(3):
        world.wait(minutes=1)
        world.run_schedule()
    assert roster.get("/summary")["looking_up"] == 0
    assert "US Chess did not answer" in roster.notes()[0]
    roster.finish()
    assert entered(free_event, "uscf_rating") == [(1500,), (400,)]


def test_a_look_up_that_has_not_come_by_the_import_is_made_then(world, free_event):
    world.ratings.make_all(Health.DOWN)
    roster = Roster(free_event, "Name,USCF ID,FIDE ID\nWren McTavery,,990000011\nW McT,99100001,")
    world.ratings.make_all(Health.UP)
    assert roster.finish()["imported"] == 1
    assert entered(free_event, "fide_rating") == [(2168,)]
