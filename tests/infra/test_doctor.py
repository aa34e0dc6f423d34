"""Each check is fine, and is wrong once the thing that it checks has been broken."""

from contextlib import ExitStack, contextmanager
from dataclasses import replace
from types import SimpleNamespace
from unittest import mock

import pytest
from flask import Flask

from infra.deploy.webhook import Webhooks
from infra.doctor.run import doctor, examine
from infra.doctor.visit import Visit
from infra.operate.redrive import dead_letters_of
from infra.operate.target import Target
from infra.sandbox import lambda_host, loopback
from infra.sandbox.controls import controls
from infra.sandbox.provision import OPERATOR
from infra.sandbox.rating_stand_ins.gate import Health
from infra.sandbox.stripe_stand_in import SECRET_KEY, WEBHOOK
from tests.support.faults import failing

SES = {"ProductionAccessEnabled": True, "SendQuota": {"SentLast24Hours": 9, "Max24HourSend": 500}}


@contextmanager
def answering(ctx, service, operation, reply):
    with mock.patch.object(ctx.aws.client(service), operation, return_value=reply):
        yield


@pytest.fixture(scope="module")
def addresses():
    """Of the site and of its webhook."""
    side = Flask(__name__)
    side.register_blueprint(controls(None, None, None))
    with ExitStack() as running:
        listeners = [running.enter_context(loopback.listen()) for _ in range(2)]
        for listener, application in zip(listeners, (lambda_host.site, side), strict=True):
            running.enter_context(loopback.serving(listener, application))
        yield list(map(loopback.url_of, listeners))


@pytest.fixture
def visit(world, addresses):
    target = Target(world.ctx, addresses[1] + WEBHOOK)
    Webhooks(SECRET_KEY, world.stripe.url).register(target.webhook_url, "connect", target.vault)
    with world.with_parameter("site-url", addresses[0]):
        yield Visit(target, patience=0, pause=world.run_background)


def said(visit, name):
    [checkup] = examine(visit, name)
    return f"{checkup.verdict}: {checkup.seen} {checkup.next_step}"


def test_a_sound_site_is_well_and_is_left_as_it_was(world, visit, capsys):
    with answering(world.ctx, "sesv2", "get_account", SES):
        assert doctor(visit), capsys.readouterr().out
    assert {item["pk"]["S"].partition("#")[0] for item in world.stored()} == {"PACE"}
    assert {each["to"].partition("@")[2] for each in world.mailbox.messages} == {
        "simulator.amazonses.com"
    }
    assert world.stripe.all("checkout.session") == world.stripe.all("refund") == []


def as_a_stack(visit):
    return replace(visit, target=replace(visit.target, stack=SimpleNamespace(resource=str)))


def lambda_allowing(world, most):
    limits = {"AccountLimit": {"ConcurrentExecutions": most}}
    return answering(world.ctx, "lambda", "get_account_settings", limits)


def test_a_site_that_does_not_load_and_one_that_is_not_behind_cloudfront(world, visit):
    on_aws = as_a_stack(visit)
    assert "wrong: CloudFront does not pass on" in said(on_aws, "Site")
    with world.with_parameter("site-url", world.stripe.url):
        assert "did not load (HTTP 404)" in said(visit, "Site")


def test_an_emulated_sites_made_up_address_is_never_asked(world, visit):
    assert not visit.target.may_ask("https://made-up.invalid")
    assert visit.target.may_ask(world.stripe.url)


def test_a_function_that_is_never_woken(world, visit):
    asleep = replace(visit, pause=lambda: None)
    assert "wrong: A file was uploaded, and nothing read it" in said(asleep, "Uploads")
    only_the_schedule = replace(visit, pause=world.triggers.run_minutely)
    assert "wrong: The table's stream" in said(only_the_schedule, "Jobs")
    no_queue = replace(visit, pause=world.triggers.pump_stream)
    assert "wrong: A job left the outbox, and was not done" in said(no_queue, "Jobs")
    assert "wrong: A letter bounced, and the site did not hear" in said(no_queue, "Bounces")


def test_mail_that_ses_refuses(world, visit):
    with failing(world.ctx, "sesv2", "SendEmail", "MessageRejected"):
        assert "wrong: SES refused a letter. MessageRejected" in said(visit, "Mail")
    assert "MessageRejected" in said(visit, "Refused mail")
    with failing(world.ctx, "sesv2", "SendEmail", "TooManyRequestsException"):
        assert "wrong: SES is too busy" in said(visit, "Mail")


def test_a_new_accounts_quotas(world, visit):
    with answering(world.ctx, "sesv2", "get_account", SES | {"ProductionAccessEnabled": False}):
        assert "Request production access" in said(visit, "Mail quota")
    spent = {"SendQuota": {"SentLast24Hours": 450, "Max24HourSend": 500}}
    with answering(world.ctx, "sesv2", "get_account", SES | spent):
        assert "wrong: 450 of today's 500" in said(visit, "Mail quota")
    with lambda_allowing(world, 10):
        assert "wrong: Lambda runs only 10" in said(as_a_stack(visit), "Lambda quota")


def test_trouble_that_nobody_would_hear_of(world, visit):
    on_aws = as_a_stack(visit)
    for arn, verdict in [("PendingConfirmation", "wrong"), ("arn:aws:sns:1", "fine")]:
        listed = {"Subscriptions": [{"Endpoint": OPERATOR, "SubscriptionArn": arn}]}
        with answering(world.ctx, "sns", "list_subscriptions_by_topic", listed):
            assert said(on_aws, "Alarms").startswith(verdict)
    assert "--monthly-budget" in said(on_aws, "Spending alarm")
    denied = {"events": [{"message": "AccessDenied"}]}
    with answering(world.ctx, "logs", "filter_log_events", denied):
        assert "wrong: AWS refused a function" in said(on_aws, "Permissions")
    sqs = world.ctx.aws.client("sqs")
    sqs.send_message(QueueUrl=dead_letters_of(visit.target), MessageBody="{}")
    assert "wrong: 1 job kept failing" in said(visit, "Dead letters")
    with failing(world.ctx, "sqs", "*", "AccessDenied"):
        assert "wrong: You may not call" in said(visit, "Dead letters")


def test_each_thing_that_can_be_amiss_in_stripe(world, visit):
    for path in ("checkout", "refunds", "disputes", "payment_intents"):
        world.stripe.denied_paths = [f"/v1/{path}"]
        assert f"a permission for {path}" in said(visit, "Stripe key")
    world.stripe.denied_paths, world.stripe.is_platform = [], False
    assert "note: It works. It is a test key" in said(visit, "Stripe key")
    assert "sign up for Connect" in said(visit, "Stripe Connect")
    with world.gone_live():
        assert "fine: It works. It is a live key" in said(visit, "Stripe key")
    world.stripe.save(world.stripe.all("webhook_endpoint")[0], status="disabled")
    assert "wrong: Stripe is not set to report" in said(visit, "Stripe webhook")
    secret = world.ctx.parameters["stripe-webhook-secret"]
    visit.target.vault.put("stripe-webhook-secret", "whsec_newer")
    assert "wrong: It refused a signed event" in said(visit, "Webhook function")
    visit.target.vault.put("stripe-webhook-secret", secret)


def test_a_clubs_own_account_must_be_able_to_open_a_checkout(world, visit):
    with world.with_parameter("stripe-mode", "own"):
        assert said(visit, "Checkout").startswith("fine")
        assert [each["status"] for each in world.stripe.all("checkout.session")] == ["expired"]
        world.stripe.is_named = False
        assert "wrong: Nobody can pay. Stripe said: Checkout needs" in said(visit, "Checkout")


def test_every_line_that_a_rolled_key_spoils_gives_the_same_cure(world, visit):
    cure = "run: clubknight deploy --secret stripe-secret-key"
    with world.with_parameter("stripe-secret-key", "sk_test_rolled"):
        for name in ("Stripe key", "Stripe Connect", "Stripe webhook"):
            assert cure in said(visit, name)
        with world.with_parameter("stripe-mode", "own"):
            assert cure in said(visit, "Checkout")


def test_a_service_that_is_busy_has_a_next_step_too(world, visit):
    with failing(world.ctx, "sesv2", "GetAccount", "TooManyRequestsException"):
        assert "If it lasts an hour" in said(visit, "Mail quota")


def test_the_operator_sees_what_is_overdue_and_which_service_is_down(world, paid_event):
    operator = world.person(OPERATOR)
    assert "Nothing is wrong" in operator.open("/").follow("Site status").text
    paid_event.enter()
    world.wait(minutes=40)
    world.ratings.make_all(Health.DOWN)
    world.ratings.uschess.health = Health.WANTS_KEY
    page = operator.open("/status").text
    assert "attention: Schedule, US Chess, FIDE ratings, Lichess, Chess.com." in page
    assert ("1 held seat" in page, "Ask US Chess for an API key" in page) == (True, True)
    assert operator.get("/status")["items"][0]["verdict"] == "wrong"
