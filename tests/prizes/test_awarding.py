from chalicelib.registrations.store import list_entries, save_entry
from chalicelib.results.store import get_book, save_results
from tests.support.person import field_errors, refusal
from tests.support.prizes import add_category, add_list, awards, finish, set_rules, winners
from tests.support.results import complete, play

FEMALE = {"gender": "Female"}


def test_the_awards_follow_the_standings_and_the_order_of_the_lists(free_event):
    event, young = free_event, {"birth_date": "2017-01-05", "grade": "4"}
    page = event.director.open(f"{event.path}/prizes").follow("Add a prize list")
    page = page.press("Add the list", {"amounts.0": "90", "amounts.1": "100"})
    assert page.error_at("amounts") == "2nd place cannot pay more than the place above it."
    page.press("Add the list", {"amounts.1": ""})
    for name, criteria in {"U12": {"max_age": 11}, "K-5": {"max_grade": "5"}}.items():
        add_list(event, "25", category=add_category(event, name, criteria=criteria))
    assert "Prize fund $140.00" in event.director.open(f"{event.path}/prizes").text

    finish(event, {"Ada Ash": (3, {}), "Ben Birch": (2, young), "Cy Cedar": (1, young)})
    assert winners(awards(event))["U12"] == [("Ben Birch", "25.00")]
    event.director.open(f"{event.path}/prize-lists").press("Move K-5 up")
    assert list(winners(awards(event)).items()) == [
        ("Overall", [("Ada Ash", "90.00")]),
        ("K-5", [("Ben Birch", "25.00")]),
        ("U12", [("Cy Cedar", "25.00")]),
    ]
    text = event.director.open(f"{event.path}/prizes").text
    assert "U12 rolls down past Ben Birch (wins in K-5)." in text
    assert "U12 leaves out Ada Ash, for want of their details." in text
    assert "Total awarded $140.00" in text


def test_a_list_of_trophies_names_no_money_and_only_directors_get_the_schools(free_event, guest):
    add_list(free_event, "0")
    finish(free_event, {"Ada Ash": (1, {"team": "Alder Street"})})
    complete(free_event)
    printed = free_event.director.open(f"{free_event.path}/prizes/print").text
    assert "1st Ada Ash Alder Street 1 Trophy" in printed
    assert "$" not in printed
    public = guest.call("GET", f"{free_event.path}/winners").text
    assert ("Ada Ash" in public, "Alder" in public) == (True, False)


def test_withdrawn_and_excluded_players_win_nothing_until_a_director_says_so(free_event):
    event = free_event
    ids = finish(event, {"Ada Ash": (3, {}), "Ben Birch": (2, {}), "Cy Cedar": (1, {})})
    add_list(event, "50")
    event.withdraw({"id": ids["Ada Ash"]})
    page = event.director.open(f"{event.path}/prize-rules")
    page = page.press("Exclude", {"competitor_id": ids["Ben Birch"], "reason": "House player"})
    [award] = awards(event)["lists"][0]["awards"]
    assert award["why"][0] == (
        "Overall rolls down past Ada Ash (withdrew) and Ben Birch (excluded: House player)."
    )
    page = page.press("Readmit Ben Birch")
    assert winners(awards(event)) == {"Overall": [("Ben Birch", "50.00")]}
    page.press("Save", {"withdrawn_eligible": "true"})
    assert winners(awards(event)) == {"Overall": [("Ada Ash", "50.00")]}


def test_us_chess_rules_pool_within_a_section_and_obey_limits_and_the_entries(club):
    event = club.tournament(sections=["Open", "Reserve"])
    finish(event, {"Ada Ash": (3, {"rating": 1500}), "Una Elm": (3, {})})
    finish(event, {"Cy Cedar": (3, {"rating": 900})}, "Reserve")
    add_list(event, "200", "40", section_id=event.sections["Open"])
    add_list(event, "30", section_id=event.sections["Reserve"], guaranteed_places=1)
    add_category(event, "Unrated", criteria={"unrated": "only"}, prize_limit="25")
    set_rules(event, rules="uschess", based_on_target=6)
    assert winners(awards(event)) == {
        "Open: Overall": [("Ada Ash", "95.00"), ("Una Elm", "25.00")],
        "Reserve: Overall": [("Cy Cedar", "30.00")],
    }


def test_best_female_shows_gender_in_its_scope_and_never_goes_to_one_who_declined(club):
    event = club.tournament(sections=["Open", "Reserve"])
    ids = finish(
        event, {"Ada Ash": (3, {"gender": "Prefer not to answer"}), "Bea Birch": (1, FEMALE)}
    )
    ids |= finish(event, {"Cleo Cedar": (2, FEMALE)}, "Reserve")

    def genders():
        return [entry["gender"] for entry in event.entries() if entry["gender"]]

    assert genders() == []
    prize = add_list(event, "20", kind="best_female", section_id=event.sections["Open"])
    assert genders() == ["Prefer not to answer", "Female"]
    assert winners(awards(event)) == {"Open: Best Female Performance": [("Bea Birch", "20.00")]}
    event.director.patch(f"{event.path}/prize-lists/{prize['id']}", {"section_id": None})
    assert len(genders()) == 3
    assert winners(awards(event)) == {"Best Female Performance": [("Cleo Cedar", "20.00")]}
    event.director.delete(f"{event.path}/prize-lists/{prize['id']}")
    assert genders() == []


def test_best_female_falls_back_on_a_federation_record_but_not_after_an_answer(world, free_event):
    event = free_event
    answers = {"Ada Ash": "Prefer not to answer", "Al Birch": "Male", "Cleo Cedar": None}
    finish(event, {name: (1, {"gender": answer}) for name, answer in answers.items()})
    for entry in list(list_entries(world.ctx.table, event.id)):
        world.ctx.table.commit(save_entry(entry.revised(player=entry.player.but(uscf_gender="F"))))
    add_list(event, "20", kind="best_female")
    assert winners(awards(event)) == {"Best Female Performance": [("Cleo Cedar", "20.00")]}


def test_the_public_sees_winners_once_final_and_never_who_else_is_in_a_category(free_event, guest):
    event = free_event
    finish(event, {"Ada Ash": (3, FEMALE), "Bea Birch": (2, FEMALE), "Cleo Cedar": (1, FEMALE)})
    add_list(event, "50")
    add_list(event, "20", category=add_category(event, "Women", criteria=FEMALE))
    page = guest.open(f"{event.path}/winners")
    assert ("$50.00" in page.text, "Ada" in page.text) == (True, False)
    complete(event)
    public = guest.get(f"{event.path}/winners")
    assert winners(public) == {"Overall": [("Ada Ash", "50.00")], "Women": [("Bea Birch", "20.00")]}
    assert ("Cleo" in str(public), str(public).count("Ada")) == (False, 1)
    assert "1st Bea Birch 2 $20.00" in guest.open(f"{event.path}/winners").text
    event.director.patch(event.path, {"public_viewing": False})
    assert "Ada" not in guest.open(f"{event.path}/winners").text


def test_stale_standings_are_pointed_out_and_stop_payouts(world, free_event):
    event = free_event
    ada = event.add("Ada Ash")
    event.add("Ben Birch")
    play(event, 1, ("Ada", "1-0", "Ben"))
    add_list(event, "50")
    results = get_book(world.ctx.table, event.id).results(event.section_id)
    world.ctx.table.commit(*save_results(event.id, results.revised(ranks_stated_for="earlier")))
    assert "Recalculate the standings" in event.director.open(f"{event.path}/prizes").text
    paying = event.director.call("POST", f"{event.path}/payouts/{ada['id']}", {"paid_by": "cash"})
    assert refusal(paying) == (409, "ranks_stale")


def test_a_list_is_checked_against_the_tournament(free_event):
    def errors(**more):
        body = {"amounts": ["10"], **more}
        return field_errors(
            free_event.director.call("POST", f"{free_event.path}/prize-lists", body)
        )

    assert "category_id" in errors(kind="category")
    assert "section_id" in errors(section_id="unknown")
    assert errors(kind="board", board=1) == {"kind": "Only a team tournament has board prizes."}
    assert "amounts.1" in errors(amounts=["10", "", "5"])
    assert "amounts.0" in errors(amounts=["10.005"])
    assert "amounts" in errors(amounts=[])
    prize = add_list(free_event, "10")
    add_list(free_event, "5")
    stale = {"amounts": ["20"], "version": prize["version"]}
    reply = free_event.director.call("PATCH", f"{free_event.path}/prize-lists/{prize['id']}", stale)
    assert refusal(reply) == (409, "edit_conflict")


def test_a_copy_has_the_lists_and_categories_but_none_of_the_players(world, free_event):
    event, director = free_event, free_event.director
    ada = event.add("Ada Ash")
    fair_play = add_category(event, "Fair play", by_hand=True)
    director.post(f"{event.path}/categories/{fair_play['id']}/players", {"add": [ada["id"]]})
    director.post(f"{event.path}/prize-exclusions", {"competitor_id": ada["id"], "reason": "TD"})
    add_list(event, "0", category=fair_play, section_id=event.section_id)
    set_rules(event, rules="uschess")
    copy = director.post(f"{event.path}/copies", {"starts_on": "2027-04-10"})
    world.run_background()
    path = f"/tournaments/{copy['id']}"
    assert [each["title"] for each in director.get(f"{path}/prize-lists")["items"]] == ["Fair play"]
    assert [each["entry_ids"] for each in director.get(f"{path}/categories")["items"]] == [[]]
    assert director.get(f"{path}/prize-exclusions")["items"] == []
    assert director.get(f"{path}/prize-rules")["rules"] == "uschess"
