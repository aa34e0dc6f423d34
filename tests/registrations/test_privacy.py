"""Every private field, against every audience and outlet."""

import pytest

from chalicelib.web.routes import Access
from tests.support.ratings import WREN
from tests.support.results import complete, play
from tests.support.routes import ROUTES, Stage, label

BUILT_IN = {
    "team": "Hushwood School",
    "grade": "Pre-K",
    "phone": "312 555 0142",
    "chesscom_username": "hushcom",
    "lichess_username": "hushchess",
    "gender": "Prefer not to answer",
    "birth_date": "2015-03-14",
}
PRIVATE = {**BUILT_IN, "email": "hush@example.com", "notes": "Hushed note"}
ANSWER = "Hushed answer"
ALWAYS_FOR_DIRECTORS = {"email", "notes"}


def revealed(text):
    return {name for name, value in (PRIVATE | {"answer": ANSWER}).items() if value in text}


def ask_everything(event, ask="optional"):
    event.change_section(fields=dict.fromkeys(BUILT_IN, ask))


def test_no_route_shows_a_private_field_to_a_guest_or_a_member(world):
    stage = Stage(world)
    event, member = stage.event, stage.club.member("member")
    ask_everything(event)
    private = event.add("Hana Hush", answers={stage.parameters["field_id"]: ANSWER}, **PRIVATE)
    play(event, 1, ("Hana Hush", "1-0", "Ada Tolbridge"))
    complete(event)
    world.run_background()
    stage.parameters |= {"entry_id": private["id"], "section_id": event.section_id}
    shown, naming_her = {}, 0
    for route in ROUTES:
        is_open = route.access in (Access.ANYONE, Access.MEMBER)
        if route.method == "GET" and is_open and "openapi" not in route.path:
            text = stage.send(member, route).data.decode(errors="replace")  # a logo is no text
            naming_her += "Hana Hush" in text
            shown[label(route)] = revealed(text)
    assert {route: fields for route, fields in shown.items() if fields} == {}
    assert naming_her >= 6


def test_a_public_list_has_name_title_rating_section_and_byes_and_team_by_choice(club, guest):
    event = club.tournament(rounds=4)
    ask_everything(event)
    event.add("Hana Hush", title="WCM", rating=1900, byes=[{"round": 2}], **PRIVATE)
    [row] = guest.open(event.path).html.select("tbody tr")
    assert all(part in row.get_text() for part in ("WCM", "Hana Hush", "1900", "2 (½)"))
    event.change(show_teams=True)
    assert revealed(guest.open(event.path).text) == {"team"}
    assert revealed(guest.call("GET", f"{event.path}/participants").text) == {"team"}


@pytest.mark.parametrize("ask", ["optional", "off"])
def test_directors_and_the_player_see_a_field_only_while_the_section_uses_it(
    world, free_event, guest, ask
):
    event, director = free_event, free_event.director
    ask_everything(event)
    director.post(f"{event.path}/subscription")
    order = event.enter("Hana Hush", **PRIVATE)
    ask_everything(event, ask)
    entry_id = order["entries"][0]["id"]
    outlets = {
        "list in the API": director.call("GET", f"{event.path}/entries").text,
        "entry in the API": director.call("GET", f"{event.path}/entries/{entry_id}").text,
        "entry's page": director.open(f"{event.path}/registrations/{entry_id}").text,
        "export": str(event.exported()),
        "subscription": world.mail_to(director.email)[-1]["text"],
        "player's API": event.try_as_player(order).text,
    }
    expected = ALWAYS_FOR_DIRECTORS | (BUILT_IN.keys() if ask == "optional" else set())
    assert {name: revealed(text) for name, text in outlets.items()} == dict.fromkeys(
        outlets, expected
    )
    for path in ("registrations", "check-in"):
        assert revealed(director.open(f"{event.path}/{path}").text) <= expected
    assert revealed(guest.open(order["entries"][0]["url"]).text) <= expected


def test_in_a_mixed_event_gender_is_filled_in_only_where_it_is_in_use(club):
    event = club.tournament(sections=["Asks", "Has a prize", "Neither"])
    event.change_section("Asks", fields={"gender": "optional"})
    event.change_section("Has a prize", best_female_prize=True)
    for section_id in event.sections.values():
        event.add("Ada Tolbridge", section_id=section_id, gender="Female")
    assert [row["Gender"] for row in event.exported()] == ["Female", "Female", ""]
    event.change(best_female_prize=True)
    assert [row["Gender"] for row in event.exported()] == ["Female"] * 3


@pytest.mark.parametrize("answer", [None, "Male", "Prefer not to answer"])
def test_a_federations_gender_is_labelled_and_stands_in_for_no_answer_only(
    world, free_event, answer
):
    free_event.change_section(fields={"gender": "optional"})
    order = free_event.enter("Wren McTavery", uscf_id=WREN, gender=answer)
    world.run_background()
    [entry] = free_event.entries()
    page = free_event.director.open(f"{free_event.path}/registrations/{entry['id']}")
    assert (entry["gender"], free_event.exported()[0]["Gender"]) == (answer, answer or "")
    assert bool(entry["federation_gender"]) == ("US Chess record" in page.text) == (not answer)
    assert "federation_gender" not in free_event.as_player(order)


def test_a_team_is_not_suggested_from_a_section_that_does_not_ask(world, club, guest):
    event = club.tournament(sections=["Asks", "Does not"])
    event.change_section("Does not", fields={"team": "off"})
    event.add("Hana Hush", section_id=event.sections["Does not"], team="Hushwood School")
    event.add("Ada Tolbridge", team="Alder Street")
    world.run_background()
    form = f"{event.path}/register?section={event.section_id}"
    assert [each["value"] for each in guest.open(form).html.select("#teams *")] == ["Alder Street"]
    event.change_section("Asks", fields={"team": "off"})
    assert not guest.open(form).html.select("#teams *")
