from tests.support.results import play, section_path

PAGES = ["standings", "pairings", "pairings?by_name=true", "wall-chart", "teams", "projector"]


def test_the_public_sees_pairings_standings_and_the_wall_chart_but_no_private_detail(event, guest):
    event.add("Dee <b>Dogwood", team="Hidden School", birth_date="2015-03-14", gender="Female")
    assert "Nothing yet for Open" in guest.open(f"{event.path}/standings").text
    play(event, 1, ("Ada", "1-0", "Cy"), ("Dee", "-+", "Ben"))
    assert "Open: standings" in guest.open(f"{event.path}/projector").text
    play(event, 2, ("Ben", None, "Ada"), byes=[("Cy", "half_bye")])

    pages = {name: guest.open(f"{event.path}/{name}") for name in PAGES}
    assert "BH" not in pages["standings"].text
    assert "Buchholz Cut-1 Your opponents' scores without" in pages["standings"].text
    assert "Dee <b>Dogwood" in pages["standings"].text
    assert (
        "1 Ben Birch 1400 · 1 pt Ada Alder 1500 · 1 pt Half-point bye Cy Cedar"
        in pages["pairings"].text
    )
    assert "Ada Alder 1 Black against Ben Birch" in pages["pairings?by_name=true"].text
    assert "3 Cy Cedar 1300 L1 0 H 0.5 0.5" in pages["wall-chart"].text
    assert "Round 2 boards Alder, Ada 1 Black vs Ben Birch" in pages["projector"].text
    assert "0F–1F" in guest.open(f"{event.path}/pairings?round=1").text

    replies = [page.reply for page in pages.values()]
    replies += [
        guest.call("GET", f"{event.path}/standings"),
        guest.call("GET", f"{section_path(event)}/rounds/1"),
    ]
    assert {reply.status_code for reply in replies} == {200}
    everything = " ".join(reply.text for reply in replies)
    assert [word for word in ("Hidden School", "2015-03", "Female") if word in everything] == []


def test_school_standings_are_for_directors_until_teams_are_shown(event, guest):
    def teams(person):
        [section] = person.get(f"{event.path}/standings")["sections"]
        return [team["name"] for team in section["teams"]]

    event.add("Dee Dogwood", team="Elm School")
    play(event, 1, ("Dee", "1-0", "Ada"))
    assert (teams(event.director), teams(guest)) == (["Elm School"], [])
    assert "Only directors see this" in event.director.open(f"{event.path}/teams").text
    event.director.patch(event.path, {"show_teams": True})
    assert "1 Elm School Dee Dogwood 1" in guest.open(f"{event.path}/teams").text


def test_a_bye_that_is_booked_for_a_later_round_is_shown_and_explained(event, guest):
    play(event, 1, ("Ada", "1-0", "Ben"))
    play(event, 3, byes=[("Ada", "half_bye")])
    assert "booked for later rounds" in guest.open(f"{event.path}/standings").text
    assert "Ada Alder 1500 W2 1 H 1.5 1.5" in guest.open(f"{event.path}/wall-chart").text


def test_with_public_viewing_off_no_page_or_route_shows_a_guest_any_player(event, guest):
    play(event, 1, ("Ada", "1-0", "Ben"))
    event.director.patch(event.path, {"public_viewing": False})
    replies = [guest.request("GET", f"{event.path}/{name}") for name in PAGES]
    replies += [
        guest.call("GET", f"{event.path}/standings"),
        guest.call("GET", f"{section_path(event)}/rounds/1"),
    ]
    assert [reply for reply in replies if reply.status_code == 200 or "Alder" in reply.text] == []
    assert "Ada Alder" in event.director.open(f"{event.path}/standings").text


def test_the_tie_break_page_names_each_set_of_rules_usual_order(event):
    usual = "Under US Chess: Modified Median, Solkoff, Cumulative, Cumulative of Opposition."
    assert usual in event.director.open(f"{event.path}/scoring").text
