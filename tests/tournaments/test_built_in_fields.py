from tests.support.person import field_errors


def asked_on_the_form(guest, event):
    names = guest.open(f"/t/{event.id}").html.select("[name^='entries.0.']")
    return {field["name"].removeprefix("entries.0.") for field in names}


def test_lichess_gender_and_birth_date_start_off_and_the_rest_optional(free_event, guest):
    [section] = guest.get(free_event.path)["sections"]
    off = {name for name, ask in section["fields"].items() if ask == "off"}
    assert off == {"lichess_username", "gender", "birth_date"}
    assert set(section["fields"].values()) == {"off", "optional"}
    assert asked_on_the_form(guest, free_event) & set(section["fields"]) == {
        *section["fields"].keys() - off
    }


def test_an_answer_to_a_field_that_is_off_is_not_kept(free_event):
    free_event.enter(gender="Female")
    free_event.change_section(fields={"gender": "optional"})
    assert free_event.entries()[0]["gender"] is None


def test_a_refusal_names_the_section_or_the_fee_that_asked(free_event):
    free_event.change_section(fields={"team": "required"}, team_label="School")
    free_event.add_fee("0", "Bus from school", fields={"phone": "required"})
    assert field_errors(free_event.try_enter()) == {
        "entries.0.team": "School is required for the Open section.",
        "entries.0.phone": "Phone is required for the “Bus from school” entry fee.",
    }


def test_a_fee_can_only_ask_for_more(free_event):
    free_event.change_section(fields={"grade": "required"})
    free_event.add_fee("0", fields={"grade": "optional"})
    assert field_errors(free_event.try_enter()).keys() == {"entries.0.grade"}
    less = {"description": "Quiet", "amount": "0", "fields": {"grade": "off"}}
    reply = free_event.director.call("POST", f"{free_event.path}/payment-options", less)
    assert reply.status_code == 422


def test_a_field_that_one_fee_asks_is_in_use_for_the_whole_section(free_event):
    free_event.add("Ada Tolbridge", gender="Female")
    assert "Gender" not in free_event.exported()[0]
    free_event.add_fee("0", "Girls' entry", fields={"gender": "optional"})
    assert free_event.exported()[0]["Gender"] == "Female"


def test_declining_answers_a_required_gender_question(free_event):
    free_event.change_section(fields={"gender": "required"})
    assert field_errors(free_event.try_enter()).keys() == {"entries.0.gender"}
    free_event.enter(gender="Prefer not to answer")
    assert free_event.entries()[0]["gender"] == "Prefer not to answer"


def test_gender_is_never_asked_without_saying_why(free_event, guest):
    free_event.change_section(fields={"gender": "optional"}, gender_help="For the girls' trophy.")
    assert "For the girls' trophy." in guest.open(f"/t/{free_event.id}").text
    free_event.change_section(gender_help="")
    assert "memberships and prizes depend on this" in guest.open(f"/t/{free_event.id}").text


def test_the_team_field_has_its_own_label_and_help_and_suggests_known_teams(
    world, free_event, guest
):
    free_event.change_section(team_label="School", team_help="As on your report card.")
    free_event.enter(team="  Alder Street ")
    world.run_background()
    form = guest.open(f"/t/{free_event.id}")
    team = form.html.find(id="entries.0.team")
    assert "School" in form.html.find("label", {"for": team["id"]}).get_text()
    assert "As on your report card. Leave this blank if there is none." in form.text
    suggestions = form.html.find(id=team["list"]).select("option")
    assert [option["value"] for option in suggestions] == ["Alder Street"]


def test_teams_are_renamed_merged_and_cleared_in_bulk(free_event):
    for number, team in enumerate(["Oak", "Oak Elem", "None", "Elm"]):
        free_event.add(f"Player Number{number}", team=team)
    path = f"{free_event.path}/team-names"
    free_event.director.post(path, {"names": ["Oak", "Oak Elem"], "to": "Oak School"})
    left = free_event.director.post(path, {"names": ["None"]})["items"]
    assert left == [{"name": "Elm", "players": 1}, {"name": "Oak School", "players": 2}]
    assert [each["team"] for each in free_event.entries()] == [*["Oak School"] * 2, None, "Elm"]
