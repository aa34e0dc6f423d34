from datetime import timedelta

import pytest

from chalicelib.accounts.commands import RequestLink
from chalicelib.accounts.sign_in import request_link
from chalicelib.outbox.deliver import deliver_due
from chalicelib.outbox.models import Letter, MailRefused
from chalicelib.outbox.post import post_job, post_letter, send_once
from chalicelib.outbox.stopped_addresses import stopped_among
from chalicelib.outbox.store import find_trouble
from tests.support.faults import intercepting

TO = "ada@example.com"
LETTER = Letter(to=TO, subject="Hello", heading="Hello", paragraphs=["A secret word."])


def post(world, letter=LETTER):
    world.ctx.table.commit(post_letter(world.ctx, letter))


def ses_refusing(world, tries, code="TooManyRequestsException"):
    refusal = {"Error": {"Code": code, "Message": f"Not verified: {TO}"}}
    return intercepting(world.ctx, "sesv2", "SendEmail", lambda call: tries.append(1) or refusal)


def test_the_stream_and_the_schedule_together_send_a_letter_once(world):
    post(world)
    world.run_schedule()
    world.wait(hours=5)
    world.run_schedule()
    assert len(world.mail_to(TO)) == 1


def test_the_schedule_sends_what_the_stream_missed(world):
    post(world)
    world.triggers.run_schedule()
    assert len(world.mailbox.messages) == 1


def test_a_refused_letter_is_tried_again_ever_less_often(world):
    post(world)
    tries = []
    with ses_refusing(world, tries):
        for _ in range(16):
            world.run_schedule()
            world.wait(minutes=1)
    assert len(tries) == 5  # at 0, 1, 3, 7 and 15 minutes
    world.wait(minutes=16)
    world.run_schedule()
    assert len(world.mail_to(TO)) == 1


def test_a_rejected_letter_is_given_up_at_once_and_its_reason_is_kept(world):
    post(world)
    with ses_refusing(world, [], "MessageRejected"):
        world.run_background()
    world.wait(hours=1)
    deliver_due(world.ctx)
    assert (world.mail_to(TO), "secret word" in str(world.stored())) == ([], False)
    assert find_trouble(world.ctx.table).reason == "MessageRejected: Not verified: …"


@pytest.mark.parametrize(("days", "letters"), [(2, 1), (4, 0)])
def test_a_letter_waits_three_days_for_the_operator_to_mend_ses(world, days, letters):
    post(world)
    with ses_refusing(world, [], "SendingPausedException"):
        world.run_background()
    assert "SendingPaused" in find_trouble(world.ctx.table).reason
    world.wait(days=days)
    deliver_due(world.ctx)
    assert len(world.mail_to(TO)) == letters


def test_a_sign_in_link_that_has_expired_is_not_sent(world):
    request_link(world.ctx, RequestLink(email=TO))
    with ses_refusing(world, []):
        world.run_background()
    world.wait(minutes=31)
    deliver_due(world.ctx)
    assert world.mail_to(TO) == []


def test_a_letter_that_is_being_sent_is_left_alone_by_another_sender(world):
    post(world)
    with intercepting(world.ctx, "sesv2", "SendEmail", lambda call: deliver_due(world.ctx)):
        world.run_background()
    assert len(world.mail_to(TO)) == 1


def test_the_stream_leaves_alone_a_letter_that_the_schedule_is_sending(world):
    post(world)
    with intercepting(world.ctx, "sesv2", "SendEmail", lambda call: world.run_background()):
        deliver_due(world.ctx)
    assert len(world.mail_to(TO)) == 1


def test_bulk_mail_waits_for_the_schedule(world):
    post(world, LETTER.but(bulk=True))
    assert world.mail_to(TO) == []
    world.run_schedule()
    assert len(world.mail_to(TO)) == 1


@pytest.mark.parametrize("by_the_stream", [True, False])
def test_a_sign_in_link_overtakes_a_rounds_mail_which_goes_before_bulk_mail(world, by_the_stream):
    post(world, LETTER.but(subject="Bulk", bulk=True))
    for _ in range(3):
        post(world, LETTER.but(subject="Board", of_a_round=True))
    asking = iter([LETTER.but(subject="Sign in")])

    def ask_during_the_first(call):
        for letter in asking:
            post(world, letter)

    with intercepting(world.ctx, "sesv2", "SendEmail", ask_during_the_first):
        world.run_background() if by_the_stream else deliver_due(world.ctx)
    deliver_due(world.ctx)
    subjects = [each["subject"] for each in world.mail_to(TO)]
    assert subjects == ["Board", "Sign in", "Board", "Board", "Bulk"]


def test_a_postponed_job_waits_for_its_time(world):
    job = MailRefused(addresses=[TO], how="Bounce")
    world.ctx.table.commit(post_job(world.ctx, job, after=timedelta(minutes=5)))
    world.run_background()
    world.run_schedule()
    assert not stopped_among(world.ctx, [TO])
    world.wait(minutes=5)
    world.run_schedule()
    assert stopped_among(world.ctx, [TO])


def test_a_job_that_runs_twice_sends_its_letter_once(world):
    send_once(world.ctx, LETTER, about="one thing")
    world.run_background()
    send_once(world.ctx, LETTER, about="one thing")
    assert len(world.mail_to(TO)) == 1


def test_a_sent_letter_is_not_kept(world):
    post(world)
    assert "secret word" in str(world.stored())
    world.run_background()
    assert "secret word" not in str(world.stored())


def test_typed_text_stays_text_in_the_subject_and_the_html(world):
    post(world, LETTER.but(subject="Hi\r\nBcc: eve@example.com", paragraphs=["<b>O'Neil</b>"]))
    [message] = world.mail_to(TO)
    assert message["subject"] == "Hi Bcc: eve@example.com"
    assert "<b>O'Neil</b>" in message["text"]
    assert "&lt;b&gt;O&#39;Neil&lt;/b&gt;" in message["html"]
