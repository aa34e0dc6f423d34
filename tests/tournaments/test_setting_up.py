import pytest

from tests.support.person import field_errors, refusal


def test_a_first_tournament_needs_a_name_and_a_date(club, guest):
    form = club.owner.open(f"{club.path}/new-tournament")
    page = form.press("Create", {"name": "Club Night", "starts_on": "2027-02-02"})
    assert "Nobody has entered yet" in page.text
    [listed] = guest.get(f"{club.path}/tournaments")["items"]
    shown = guest.get(f"/tournaments/{listed['id']}")
    assert (shown["timezone"], shown["registration_open"]) == ("America/Chicago", True)


def test_a_tournament_can_have_a_hundred_sections_and_no_more(club):
    event = club.tournament(sections=[f"Quad {n}" for n in range(100)])
    assert event.enter(section_id=event.sections["Quad 99"])["status"] == "registered"
    one_more = club.owner.call("POST", f"{event.path}/sections", {"name": "Extra"})
    assert "at most 100" in one_more.json["detail"]


def test_an_edit_leaves_alone_what_it_does_not_name(club):
    event = club.tournament(place="Library", time_control="G/60", rounds=3)
    edited = club.owner.patch(event.path, {"name": "Renamed", "time_control": None})
    kept = [edited[name] for name in ("name", "place", "time_control", "rounds")]
    assert kept == ["Renamed", "Library", None, 3]


def test_times_are_typed_and_shown_in_the_tournaments_zone(club, guest):
    event = club.tournament(round_times=["2027-03-13T10:00", None, "2027-03-14T10:00"])
    shown = guest.get(event.path)
    assert shown["rounds"] == 3
    assert shown["round_times"] == ["2027-03-13T10:00:00-06:00", None, "2027-03-14T10:00:00-05:00"]
    assert "Round 3 Sun, Mar 14, 2027, 10:00 am CDT" in guest.open(event.path).text


@pytest.mark.parametrize("deadline", ["2027-03-12T23:59:59-06:00", "2027-11-07T01:30:00-06:00"])
def test_saving_the_form_unchanged_moves_no_time(club, deadline):
    event = club.tournament(registration_deadline=deadline)
    assert "Saved" in club.owner.open(f"{event.path}/details").press("Save").text
    assert club.owner.get(event.path)["registration_deadline"] == deadline


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"name": " "}, "name"),
        ({"starts_on": "2027-02-30"}, "starts_on"),
        ({"starts_on": 0}, "starts_on"),
        ({"ends_on": "2027-03-12"}, "ends_on"),
        ({"timezone": "../../etc/passwd"}, "timezone"),
        ({"currency": "XXX"}, "currency"),
        ({"rounds": 51}, "rounds"),
        ({"registration_deadline": "2027-03-14T02:30"}, "registration_deadline"),
        ({"registration_deadline": "9999-12-31T23:59"}, "registration_deadline"),
        ({"round_times": ["2027-03-13T12:00", "2027-03-13T10:00"]}, "round_times.1"),
        ({"colour": "red"}, "colour"),
    ],
)
def test_a_bad_detail_is_refused_at_its_field(free_event, change, field):
    assert list(field_errors(free_event.director.call("PATCH", free_event.path, change))) == [field]


def test_two_directors_never_silently_overwrite_each_other(club, free_event):
    mine = club.owner.open(f"{free_event.path}/details")
    club.member("td").open(f"{free_event.path}/details").press("Save", {"place": "Library"})
    warned = mine.press("Save", {"place": "Town Hall"})
    assert (warned.status, warned.values("Save")["place"]) == (409, "Town Hall")
    assert club.owner.get(free_event.path)["place"] == "Library"
    warned.press("Save")
    assert club.owner.get(free_event.path)["place"] == "Town Hall"


def test_the_currency_is_fixed_once_it_is_in_use(free_event, paid_event):
    assert free_event.director.patch(free_event.path, {"currency": "EUR"})["currency"] == "EUR"
    assert "currency" in field_errors(
        paid_event.director.call("PATCH", paid_event.path, {"currency": "EUR"})
    )


def test_lowering_the_capacity_evicts_nobody_and_lifting_it_admits_more(club):
    event = club.tournament(capacity=2)
    event.enter(), event.enter()
    section = f"{event.path}/sections/{event.section_id}"
    club.owner.open(section).press("Save", {"capacity": "1"})
    assert (event.taken(), refusal(event.try_enter())) == (2, (409, "section_full"))
    club.owner.open(section).press("Save", {"capacity": ""})
    assert event.enter()["status"] == "registered"


def test_a_section_can_go_once_its_players_have(club):
    event = club.tournament(sections=["Open", "Reserve"])
    entry = event.add("Ada Tolbridge")
    section = f"{event.path}/sections/{event.section_id}"
    assert refusal(club.owner.call("DELETE", section)) == (409, "section_in_use")
    event.withdraw(entry)
    club.owner.delete(section)
    assert "Ada Tolbridge Open" in club.owner.open(f"{event.path}/registrations").text
    last = club.owner.call("DELETE", f"{event.path}/sections/{event.sections['Reserve']}")
    assert refusal(last) == (409, "last_section")


def test_the_short_link_leads_to_the_form_however_it_is_typed(free_event, guest):
    typed = free_event.id.upper().replace("0", "O")
    assert guest.open(f"/t/{typed}").path == f"{free_event.path}/register"


def test_the_flyer_has_the_short_link_and_its_qr_code(free_event, guest):
    flyer = guest.open(f"{free_event.path}/flyer")
    assert f"clubknight.example/t/{free_event.id}" in flyer.text
    image = guest.request("GET", flyer.html.select_one("article footer img")["src"])
    assert (image.content_type, "<svg" in image.text) == ("image/svg+xml", True)


def test_setup_leads_to_every_setting_and_offers_each_only_once_it_applies(club):
    event = club.tournament()

    def offered():
        more = club.owner.open(f"{event.path}/details").follow("More")
        links = {a["href"].rpartition("/")[2] for a in more.html.select(".minor a, .rows a")}
        pages = (club.owner.open(f"{event.path}/{page}") for page in ("details", "entry-rules"))
        return links | {name for page in pages for name in page.values("Save")}

    free = offered()
    assert free >= {
        *("details", "sections", "fees", "entry-rules", "rating-setup", "questions", "coaches"),
        *("add-ons", "publishing", "repeat", "cancellation"),
    }
    event.add_fee("10.00")
    event.change_section(capacity=8)
    paid = offered()
    assert (paid - free, free - paid) == ({"promo-codes", "offer_hours"}, {"currency"})
