import pytest

from tests.support.person import field_errors, refusal

TUESDAYS = ["2027-01-12T19:00", "2027-01-19T19:00", "2027-01-26T19:00"]


@pytest.fixture
def ladder(club):
    dates = {"starts_on": "2027-01-12", "ends_on": "2027-01-26", "round_times": TUESDAYS}
    return club.tournament(capacity=1, fee="5.00", per_round=True, **dates)


def test_a_player_pays_for_some_rounds_and_comes_back_for_more(world, ladder):
    order = ladder.enter(rounds=[1, 3])
    world.pay(order)
    more = ladder.as_player(order, "POST", "/rounds", {"rounds": [2]})
    assert (order["total"], more["total"], ladder.entries()[0]["rounds"]) == (
        "10.00",
        "5.00",
        [1, 3],
    )
    world.pay(more)
    [entry] = ladder.entries()
    assert (entry["rounds"], entry["amount_paid"]) == ([1, 2, 3], "15.00")


def test_rounds_that_are_not_paid_for_lapse_and_leave_the_entry_as_it_was(world, ladder, guest):
    order = ladder.enter(rounds=[1])
    world.pay(order)
    ladder.as_player(order, "POST", "/rounds", {"rounds": [2]})
    world.wait(minutes=31)
    world.run_schedule()
    [entry], [section] = ladder.entries(), guest.get(ladder.path)["sections"]
    assert (entry["status"], entry["rounds"]) == ("registered", [1])
    assert section["taken_by_round"] == [1, 0, 0]


def test_capacity_is_per_round(ladder):
    ladder.enter(rounds=[1, 2])
    assert refusal(ladder.try_enter(rounds=[2, 3])) == (409, "section_full")
    assert ladder.enter(rounds=[3])["status"] == "pending_payment"


def test_a_round_that_has_begun_is_closed_to_all_but_directors(world, ladder):
    world.wait(days=1, hours=7)
    assert field_errors(ladder.try_enter(rounds=[1, 2])) == {
        "entries.0.rounds": "Round 1 has begun."
    }
    assert ladder.add("Ada Tolbridge", rounds=[1])["rounds"] == [1]


def test_nobody_adds_rounds_to_a_td_managed_tournament(world, ladder):
    order = ladder.enter(rounds=[1])
    world.pay(order)
    ladder.change(td_managed=True)
    reply = ladder.try_as_player(order, "POST", "/rounds", {"rounds": [2]})
    assert refusal(reply) == (409, "td_managed")


def test_a_director_drops_a_round_and_the_discount_on_it_but_not_every_round(ladder):
    ladder.director.post(f"{ladder.path}/promo-codes", {"code": "HALF", "percent_off": 50})
    [entry] = ladder.try_order([{"name": "Ada", "rounds": [1, 2]}], promo_code="HALF").json[
        "entries"
    ]
    path = f"{ladder.path}/entries/{entry['id']}"
    ladder.director.post(f"{path}/register")
    assert ladder.director.patch(path, {"rounds": [1]})["owed"] == "2.50"
    assert field_errors(ladder.director.call("PATCH", path, {"rounds": []})).keys() == {"rounds"}


def test_a_round_with_no_time_is_closed_once_a_later_one_has_begun(world, ladder):
    ladder.change(round_times=[None, TUESDAYS[0], None])
    world.wait(days=2)
    assert field_errors(ladder.try_enter(rounds=[1])) == {"entries.0.rounds": "Round 1 has begun."}


def test_a_bye_gives_way_to_a_round_that_is_bought_or_that_is_no_longer_held(world, ladder):
    ladder.change(bye_limit=2)
    world.pay(order := ladder.enter(rounds=[1], byes=[{"round": 2}, {"round": 3}]))
    world.pay(ladder.as_player(order, "POST", "/rounds", {"rounds": [2]}))
    assert [bye["round"] for bye in ladder.as_player(order)["byes"]] == [3]
    ladder.change(rounds=2)
    assert ladder.as_player(order, "PATCH", "", {"byes": []})["byes"] == []


def test_a_director_turns_single_rounds_on_and_a_player_picks_two_on_the_form(club, guest):
    event = club.tournament(rounds=3)
    club.owner.open(f"{event.path}/entry-rules").press("Save", {"per_round": "true"})
    typed = {"entries.0.name": "Di Dogwood", "email": "di@example.com"}
    typed |= {f"entries.0.rounds.r{number}": "true" for number in (1, 2)}
    assert "Open, rounds 1, 2" in guest.open(f"{event.path}/register").press("Register", typed).text
