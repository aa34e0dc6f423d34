from chalicelib.registrations.tokens import entry_token
from tests.support.person import refusal
from tests.support.rounds import Swiss
from tests.support.scorers import given, results_of


def own_path(swiss, name, page=""):
    entry_id, event = swiss.entries[name], swiss.event
    token = entry_token(event.club.world.ctx, entry_id)
    return f"{event.path}/my-entries/{entry_id}{page}?token={token}"


def test_a_players_report_counts_when_both_agree_or_a_scorer_accepts(free_event, guest):
    swiss, boards = Swiss(free_event, 4), f"{free_event.path}/boards"
    swiss.publish(1)

    def report(name, outcome):
        return guest.call("POST", own_path(swiss, name, "/games"), {"round": 1, "outcome": outcome})

    assert "I won" not in guest.open(own_path(swiss, "Ada")).text
    assert refusal(report("Ada", "won")) == (409, "reports_off")
    swiss.director.patch(free_event.path, {"players_report": True})
    guest.open(own_path(swiss, "Ada")).press("I won")
    page = guest.open(own_path(swiss, "Cy")).press("I won")
    assert "You say you won, and Ada Alder says you lost." in page.text
    assert given(swiss.director.get(boards)["items"][0]) == [("White", "1-0"), ("Black", "0-1")]
    report("Ben", "drew")
    assert results_of(swiss) == [None, None]
    assert "Your result is in for round 1." in page.press("I lost").text
    swiss.director.open(boards).press("½–½ on board 2")
    assert results_of(swiss) == ["1-0", "1/2-1/2"]
    assert report("Di", "drew").json["result"] == "1/2-1/2"
    assert refusal(report("Di", "won")) == (409, "has_result")


def test_a_report_does_not_outlive_its_pairing(free_event, guest):
    swiss = Swiss(free_event, 4)
    swiss.director.patch(free_event.path, {"players_report": True})
    swiss.publish(1)
    adas = guest.open(own_path(swiss, "Ada")).press("I won")
    swiss.do("adjustments", 1, action="swap", players=[1, 2])
    assert "Your pairing has changed" in adas.press("I won").text
    guest.open(own_path(swiss, "Cy")).press("I lost")
    assert results_of(swiss) == [None, None]
