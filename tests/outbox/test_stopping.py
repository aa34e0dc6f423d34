import pytest

from chalicelib.core.errors import NotFound
from chalicelib.outbox.stopped_addresses import resume_mail

BOUNCING, COMPLAINING = "bounce@simulator.amazonses.com", "complaint@simulator.amazonses.com"


def test_a_bounce_or_a_complaint_is_shown_to_the_director_and_stops_further_mail(world, free_event):
    for address in (BOUNCING, COMPLAINING, "fine@example.com"):
        free_event.enter(email=address)
    world.run_background()
    entries = free_event.entries()
    assert [entry["mail_stopped"] for entry in entries] == ["bounced", "complained", None]
    listed = free_event.director.open(f"{free_event.path}/registrations")
    assert (listed.text.count("Email bounced"), listed.text.count("as spam")) == (1, 1)
    assert f"No more mail goes to {BOUNCING}" in listed.follow(entries[0]["name"]).text
    free_event.enter(email=BOUNCING)
    assert len(world.mail_to(BOUNCING)) == 1


def test_the_operator_can_let_mail_through_again(world, guest):
    def links_after_asking():
        guest.post("/sign-in-links", {"email": COMPLAINING})
        return len(world.mail_to(COMPLAINING))

    assert [links_after_asking(), links_after_asking()] == [1, 1]
    resume_mail(world.ctx, COMPLAINING)
    assert links_after_asking() == 2
    with pytest.raises(NotFound):
        resume_mail(world.ctx, "fine@example.com")
