import pytest

from chalicelib.notifications.news import send
from chalicelib.outbox.deliver import deliver_due
from chalicelib.outbox.models import Letter
from chalicelib.outbox.post import post_letter
from tests.support.person import SITE, refusal

LETTER = {"subject": "Picnic", "message": "On <b>Sunday</b>."}
BOUNCING = "bounce@simulator.amazonses.com"


@pytest.fixture
def club(world):
    club = world.club(stripe=False)
    rows = [
        "Name,Email,Expires",
        "Ada Twin,twins@example.com,2030-06-30",
        "Ben Twin,twins@example.com,2030-06-30",
        "Cy Cedar,cy@example.com,2030-06-30",
        "Di Dogwood,,2030-06-30",
        "Lee Lapsed,lee@example.com,2020-06-30",
    ]
    club.owner.post(f"{club.path}/member-imports", {"text": "\n".join(rows)})
    world.run_background()
    return club


def write(club, *to, **more):
    news = club.owner.post(f"{club.path}/news", LETTER | {"to": to} | more)
    club.world.run_background()
    return news


def readers(world, subject="Picnic"):
    world.run_schedule()
    return sorted(each["to"] for each in world.mailbox.messages if subject in each["subject"])


def test_a_letter_is_counted_and_shown_first_and_goes_once_to_each_family(world, club):
    page = club.owner.open(club.path).follow("Mail").press("Preview", LETTER)
    assert page.error_at("to") == "Choose whom it goes to."
    page = page.press("Preview", {"to.members": "true"}).press("Preview again")
    assert "2 addresses, for 3 players. It leaves out 1 player with no address." in page.text
    assert "On <b>Sunday</b>." in page.html.select_one("[aria-label=Preview]").get_text()
    assert club.owner.get(f"{club.path}/news")["items"] == []
    page.press("Send to 2 addresses")
    assert "sent already" in page.press("Send to 2 addresses").text
    world.run_background()
    assert readers(world) == ["cy@example.com", "twins@example.com"]
    assert world.mailbox.messages[-1]["reply_to"] == [club.owner.email]


def test_past_players_are_those_who_entered_and_a_bounce_is_left_out(world, club):
    event = club.tournament(starts_on="2027-02-01")
    event.add("Pat Player", email="pat@example.com"), event.add("Bo Bounce", email=BOUNCING)
    world.run_background()
    wanted = LETTER | {"to": ["past_players"]}
    preview = club.owner.post(f"{club.path}/news-previews", wanted)
    assert (preview["recipients"], preview["stopped"]) == (1, 1)
    reply = club.owner.call("POST", f"{club.path}/news", wanted | {"entered_since": "2027-02-02"})
    assert refusal(reply) == (409, "no_recipients")
    write(club, "past_players", "lapsed_members")
    assert readers(world) == ["lee@example.com", "pat@example.com"]


def test_one_click_stops_news_that_is_already_queued_and_no_confirmation(world, club, guest):
    write(club, "lapsed_members")
    assert readers(world) == ["lee@example.com"]
    link = world.mailbox.messages[-1]["headers"]["List-Unsubscribe"][1:-1].removeprefix(SITE)
    write(club, "lapsed_members", subject="Simul")
    assert guest.request("POST", link, data={"List-Unsubscribe": "One-Click"}).status_code == 200
    assert readers(world, "Simul") == []
    preview = club.owner.post(f"{club.path}/news-previews", LETTER | {"to": ["lapsed_members"]})
    assert (preview["recipients"], preview["unsubscribed"]) == (0, 1)
    club.tournament().enter("Lee Lapsed", email="lee@example.com")
    assert len(world.mail_to("lee@example.com")) == 2


def test_news_waits_behind_other_bulk_mail_and_an_erasure_meanwhile_holds(world, club):
    write(club, "members")
    for each in club.owner.get(f"{club.path}/memberships")["items"]:
        if each["name"] in ("Cy Cedar", "Ada Twin"):
            club.owner.delete(f"{club.path}/players/{each['player_id']}")
    later = Letter(to="later@example.com", subject="Room", heading="", paragraphs=[], bulk=True)
    world.ctx.table.commit(post_letter(world.ctx, later))
    deliver_due(world.ctx)
    assert [each["to"] for each in world.mailbox.messages] == [later.to, "twins@example.com"]


def test_what_passes_the_daily_limit_goes_next_morning_unless_stopped(world, club, monkeypatch):
    monkeypatch.setattr(send, "LETTERS_PER_JOB", 1)
    with world.set_to(news_per_day=2):
        write(club, "members", "lapsed_members")
        write(club, "members", subject="Simul")
        club.owner.open(f"{club.path}/news").press("Stop sending")
        assert len(readers(world)) == 2
        world.wait(days=1)
        world.run_schedule()
        assert readers(world) == ["cy@example.com", "lee@example.com", "twins@example.com"]
    assert readers(world, "Simul") == []
    news = club.owner.get(f"{club.path}/news")["items"]
    assert [(each["status"], each["sent"]) for each in news] == [("stopped", 0), ("sent", 3)]
