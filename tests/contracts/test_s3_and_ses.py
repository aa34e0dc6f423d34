from datetime import timedelta

import pytest
import requests

from chalicelib.core.ids import new_id
from chalicelib.gateways.postal import Mailer, NeverDeliverable

A_WHILE = timedelta(minutes=5)
LETTER = {"to": "success@simulator.amazonses.com", "subject": "Échecs", "text": "♞", "html": "♞"}


@pytest.fixture
def key(services):
    yield (key := f"contract-tests/{new_id()}")  # outside uploads/, so that no function takes it
    services.ctx.files.delete(key)


def test_a_presigned_form_takes_a_file_with_no_redirect_and_can_be_used_again(services, key):
    files = services.ctx.files
    form = files.upload_form(key, most_bytes=10, valid_for=A_WHILE)
    for content in (b"first", b"second"):
        reply = requests.post(form.url, form.fields, files={"file": content}, allow_redirects=False)
        assert (reply.status_code, files.read(key)) == (204, content)
    assert form.url.startswith(files.upload_origin())


def test_a_presigned_link_gives_the_file_back(services, key):
    services.ctx.files.write(key, b"zip")
    url = services.ctx.files.download_url(key, filename="club.zip", valid_for=A_WHILE)
    assert requests.get(url, allow_redirects=False).content == b"zip"


def test_ses_takes_all_that_a_letter_can_have_and_rejects_a_strange_sender_for_good(services):
    services.ctx.mailer.send(
        **LETTER,
        reply_to="director@example.com",
        unsubscribe_url="https://example.com/unsubscribe",
        attachments=[("event.ics", "text/calendar", "BEGIN:VCALENDAR\r\nEND:VCALENDAR\r\n")],
    )
    with pytest.raises(NeverDeliverable, match=r"^MessageRejected[^@]*$"):
        Mailer(services.ctx.aws, "nobody@unverified.example", "").send(**LETTER)
