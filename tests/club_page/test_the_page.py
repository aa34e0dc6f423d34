import io
import json
import zipfile
from base64 import b64encode

import icalendar

from chalicelib.core.models import Actor
from chalicelib.downloads.contents import zip_of
from chalicelib.gateways.actions import Key, Update
from chalicelib.tournaments.store import tournament_key
from tests.support.person import accepted
from tests.support.pictures import PNG, PNG_IN_BASE64

DETAILS = {
    "description": "We meet on **Tuesdays**.",
    "accent": "#ffdd00",
    "address": "12 Mill Street, Riverbend",
    "contact_email": "hello@example.org",
    "refund_terms": "None after *round 1*.",
}


def test_what_an_admin_saves_is_on_the_page_the_form_the_flyer_and_the_mail(world, club, guest):
    saved = club.owner.open(club.path).follow("Edit this page").press("Save", DETAILS)
    assert "too pale to read" in saved.text
    accepted(club.owner.call("PUT", f"{club.path}/logo", {"file": PNG_IN_BASE64}))
    event, shown = club.tournament(), guest.get(f"{club.path}/page")
    assert guest.open(club.path).html.select_one(".written strong").text == "Tuesdays"
    for path in (club.path, f"{event.path}/flyer", f"{event.path}/register"):
        page = guest.open(path)
        assert "12 Mill Street, Riverbend" in page.text
        assert guest.request("GET", page.html.select_one("img.logo")["src"]).data == PNG
    assert page.follow("refund terms").html.select_one("#refund em").text == "round 1"
    for each in (page, guest.open(f"{event.path}/standings")):
        styles = guest.request("GET", each.html.select_one("[href*='accent.css']")["href"])
        assert f"--accent: {shown['accent_as_shown']};" in styles.text
    event.enter()
    [letter] = world.mail_to("parent@example.com")
    assert "12 Mill Street, Riverbend\nhello@example.org" in letter["text"]


def test_a_logo_must_be_a_small_picture_is_in_the_download_and_can_be_removed(world, club, guest):
    def send(content):
        return club.owner.call("PUT", f"{club.path}/logo", {"file": b64encode(content).decode()})

    assert send(b"<svg/>").json["errors"][0]["code"] == "not_a_picture"
    assert send(PNG + bytes(200_000)).json["errors"][0]["code"] == "too_large"
    accepted(send(PNG))
    owner = world.ctx.acting_as(Actor(id=club.owner.id))
    assert zipfile.ZipFile(io.BytesIO(zip_of(owner, club.id))).read("logo.png") == PNG
    club.owner.delete(f"{club.path}/logo")
    assert guest.get(f"{club.path}/page")["logo_url"] is None
    assert guest.request("GET", f"/static/clubs/{club.id}/logo").status_code == 404


def test_a_site_opens_on_its_club_until_there_is_a_second(world, club, guest):
    assert guest.open("/").html.h1.text == "Riverbend Chess Club"
    world.club(name="Other", stripe=False)
    assert "Set up your club" in guest.open("/").text


def test_a_club_from_an_earlier_release_is_counted_once_it_is_shown(world, club, guest):
    as_released = dict.fromkeys(["is_counted", "due_list", "due_at"])
    world.ctx.table.commit(Update(Key(f"CLUB#{club.id}", "PROFILE"), assign=as_released))
    assert "Set up your club" in guest.open("/").text
    guest.open(club.path)
    assert guest.open("/").html.h1.text == "Riverbend Chess Club"


def test_an_earlier_description_reads_as_it_did_until_it_is_rewritten(world, free_event, guest):
    old = {"description": "# 1 seed plays *up*"}
    world.ctx.table.commit(Update(tournament_key(free_event.id), assign=old))
    details = free_event.director.open(f"{free_event.path}/details")
    details = details.press("Save", {"place": "Library"})
    assert guest.open(free_event.path).html.select_one(".prose").text == old["description"]
    details.press("Save", {"description": "Play *up*"})
    assert guest.open(free_event.path).html.select_one(".written em").text == "up"


def test_a_seasons_notes_take_markdown(club, guest):
    season = club.owner.post(f"{club.path}/seasons", {"name": "Spring", "description": "*Best* 6"})
    assert guest.open(f"/seasons/{season['id']}").html.select_one(".written em").text == "Best"


def test_calendars_chats_and_search_engines_are_told_of_what_is_listed(club, guest):
    name = "Rooks, Pawns; </script> Open"
    event = club.tournament(name=name, place="Library", description="**Five** rounds", fee="25")
    unlisted = club.tournament(private=True)
    feed = icalendar.Calendar.from_ical(club.owner.call("GET", f"{club.path}/calendar.ics").data)
    assert [(e["summary"], str(e.start), str(e.end)) for e in feed.events] == [
        (name, "2027-03-13", "2027-03-14")
    ]
    described = json.loads(guest.open(event.path).html.select_one("[type$='ld+json']").string)
    assert (described["name"], described["offers"][0]["price"]) == (name, "25.00")
    preview = guest.open(f"/t/{event.id}").html.select_one("[property='og:description']")
    assert preview["content"] == "Sat, Mar 13, 2027 · Library · Five rounds"
    assert not guest.open(unlisted.path).html.select("[type$='ld+json']")


def test_a_frame_shows_only_what_a_guest_may_see_even_to_a_director(club):
    event = club.tournament()
    event.add("Ada Tolbridge")
    club.tournament(name="Invitational", private=True)
    assert "Invitational" not in club.owner.open(f"{club.path}/embed").text
    assert "Ada Tolbridge" in club.owner.open(f"{event.path}/embed/entries").text
    event.change(public_viewing=False)
    for view in ("entries", "standings"):
        framed = club.owner.open(f"{event.path}/embed/{view}")
        assert framed.html.main.text.strip() == "This list is not public"
