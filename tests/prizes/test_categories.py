from tests.support.person import field_errors, refusal
from tests.support.prizes import add_category, add_list, awards, finish, winners
from tests.support.results import complete, reopen


def pane(page, name):
    return [" ".join(row.get_text(" ").split()) for row in page.html.select(f"#{name} li")]


def test_a_category_by_hand_starts_empty_and_keeps_a_player_who_leaves(free_event):
    event = free_event
    ada, ben = event.add("Ada Ash"), event.add("Ben Birch")
    page = event.director.open(f"{event.path}/categories")
    page = page.press("Add the category", {"name": "Fair play", "by_hand": "true"})
    assert (pane(page, "add"), pane(page, "remove")) == (["Ada Ash Open", "Ben Birch Open"], [])
    picker = page.press("Save", {"add.0": ada["id"]}).path

    event.withdraw(ada)
    event.withdraw(ben)
    page = event.director.open(picker)
    assert (pane(page, "add"), pane(page, "remove")) == ([], ["Ada Ash no longer entered Open"])
    assert "add" in field_errors(event.director.call("POST", picker, {"add": [ben["id"]]}))
    assert pane(page.press("Save"), "remove") == ["Ada Ash no longer entered Open"]
    assert pane(page.press("Save", {"remove.0": ada["id"]}), "remove") == []


def test_a_category_has_one_kind_of_membership_at_a_time(free_event):
    event, director = free_event, free_event.director
    ada = event.add("Ada Ash")
    path = f"{event.path}/categories/{add_category(event, 'U12', criteria={'max_age': 11})['id']}"
    assign = {"add": [ada["id"]]}
    assert refusal(director.call("POST", f"{path}/players", assign)) == (409, "not_by_hand")
    assert director.patch(path, {"by_hand": True})["criteria"]["max_age"] is None
    assert director.post(f"{path}/players", assign)["entry_ids"] == [ada["id"]]
    assert director.patch(path, {"by_hand": False})["entry_ids"] == []

    director.patch(f"{event.path}/scoring", {"team_event": True})
    assert "by_hand" in field_errors(director.call("PATCH", path, {"by_hand": True}))
    page = director.open(path).press("Save", {"criteria.min_age": "12", "criteria.max_age": "9"})
    assert page.error_at("criteria.max_age") == "The highest is below the lowest."


def test_categories_and_who_is_in_them_are_frozen_while_the_standings_are_final(free_event):
    event, director = free_event, free_event.director
    ids = finish(event, {"Ada Ash": (2, {"rating": 1300}), "Ben Birch": (1, {"rating": 1100})})
    category = add_category(event, "U1200", criteria={"max_rating": 1199})
    path = f"{event.path}/categories/{category['id']}"
    add_list(event, "10", category=category)
    assert refusal(director.call("DELETE", path)) == (409, "category_in_use")
    complete(event)
    director.patch(f"{event.path}/entries/{ids['Ada Ash']}", {"rating": 1000})
    assert winners(awards(event)) == {"U1200": [("Ben Birch", "10.00")]}
    assert refusal(director.call("PATCH", path, {"name": "Low"})) == (409, "completed")
    assert "Reopen the tournament" in director.open(path).text
    reopen(event)
    director.patch(path, {"name": "Low"})
    assert winners(awards(event)) == {"Low": [("Ada Ash", "10.00")]}


def test_standings_and_participants_filter_by_any_category_but_gender(free_event, guest):
    event = free_event
    ids = finish(event, {"Ada Ash": (2, {"gender": "Female"}), "Ben Birch": (1, {"grade": "3"})})
    primary = add_category(event, "Primary", criteria={"max_grade": "3"})
    women = add_category(event, "Women", criteria={"gender": "Female"})
    picked = add_category(event, "Newcomers", by_hand=True)
    event.director.post(
        f"{event.path}/categories/{picked['id']}/players", {"add": [ids["Ada Ash"]]}
    )

    def names(page):
        return [name for name in ids if name in page.text]

    for path in [f"{event.path}/standings", event.path]:
        page = guest.open(path)
        assert "Women" not in page.text
        assert names(page.follow("Primary")) == ["Ben Birch"]
        assert names(page.follow("Newcomers")) == ["Ada Ash"]
        assert guest.open(f"{path}?category={women['id']}").status == 404
    assert names(event.director.open(f"{event.path}/standings").follow("Women")) == ["Ada Ash"]
    listed = guest.get(f"{event.path}/participants?category={picked['id']}")["items"]
    assert [each["name"] for each in listed] == ["Ada Ash"]
    [section] = guest.get(f"{event.path}/standings?category={primary['id']}")["sections"]
    assert [(each["name"], each["place"]) for each in section["players"]] == [("Ben Birch", 2)]
