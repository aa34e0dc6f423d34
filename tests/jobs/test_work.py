import io
import json

import pytest

from chalicelib.clubs.models import MembersChanged
from chalicelib.core.telemetry import logger
from chalicelib.jobs.handlers import HANDLERS
from chalicelib.outbox.models import Job
from infra.sandbox.lambda_host import invoke


@pytest.fixture
def log():
    stream = io.StringIO()
    usual = logger.registered_handler.setStream(stream)
    yield stream
    logger.registered_handler.setStream(usual)


def test_every_kind_of_job_has_a_handler():
    assert set(Job.__subclasses__()) == set(HANDLERS)
    assert len({job.kind for job in HANDLERS}) == len(HANDLERS)


def test_only_the_failed_job_of_a_batch_comes_back(world, free_event):
    good = {
        "kind": "entries_registered",
        "arguments": {"tournament_id": free_event.id, "entry_ids": []},
    }
    bodies = {"bad": {"kind": "unheard_of", "arguments": {}}, "good": good}
    records = [{"messageId": name, "body": json.dumps(body)} for name, body in bodies.items()]
    assert invoke("work", {"Records": records}) == {
        "batchItemFailures": [{"itemIdentifier": "bad"}]
    }


def failures_of(kind, **arguments):
    body = json.dumps({"kind": kind, "arguments": arguments})
    return invoke("work", {"Records": [{"messageId": "job", "body": body}]})["batchItemFailures"]


def test_a_handler_that_fails_does_not_stop_the_next_and_the_job_comes_back(world, monkeypatch):
    ran = []
    monkeypatch.setitem(
        HANDLERS, MembersChanged, [lambda *_: 1 / 0, lambda _, job: ran.append(job)]
    )
    assert failures_of("members_changed", club_id="club")
    assert ran == [MembersChanged(club_id="club")]


def test_a_job_of_a_newer_format_stays_on_the_queue(world, club):
    assert not failures_of("members_changed", club_id=club.id)
    assert failures_of("members_changed", club_id=club.id, format=7)


def test_a_requests_correlation_id_follows_its_job(world, free_event, log):
    reply = free_event.try_enter()
    world.run_background()
    lines = [json.loads(line) for line in log.getvalue().splitlines()]
    ours = [n["message"] for n in lines if n["correlation_id"] == reply.headers["X-Correlation-Id"]]
    assert ours == ["Served", "Job done"]


def test_logs_and_metrics_hold_nothing_personal(world, paid_event, guest, log, capsys):
    with world.stripe_down():
        paid_event.try_enter("Ada Tolbridge")
    order = paid_event.enter("Ada Tolbridge")
    world.pay(order)
    paid_event.order(order)
    guest.post("/sign-in-links", {"email": "parent@example.com"})
    world.run_background()
    written = log.getvalue() + capsys.readouterr().out
    assert "PaymentsRecorded" in written
    assert "Stripe call failed" in written
    assert not [word for word in ("Tolbridge", "example.com", order["token"]) if word in written]
