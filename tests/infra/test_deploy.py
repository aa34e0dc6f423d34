"""`clubknight deploy` into ministack, and then the site that it made. They run in order."""

import json
import re

import pytest

from infra.deploy.stack import advice_after
from infra.deploy.vault import Vault
from infra.sandbox.provision import MAIL_FROM
from infra.sandbox.stripe_stand_in import LIVE_KEY, SECRET_KEY, WEBHOOK_SECRET
from tests.support.club import send_file
from tests.support.command import failing, succeeding
from tests.support.sandbox import eventually
from tests.support.stack import Stack

pytestmark = pytest.mark.xdist_group("package")

OPERATOR = "operator@example.com"
ANSWERS = ["--operator", OPERATOR, "--mail-from", MAIL_FROM, "--stripe-mode", "connect"]


@pytest.fixture(scope="module")
def stack(built, tmp_path_factory):
    with Stack.running(built, tmp_path_factory.mktemp("aws")) as stack:
        stack.account.client("sesv2").create_email_identity(EmailIdentity=MAIL_FROM)
        yield stack


@pytest.fixture(scope="module")
def first_run(stack):
    """What it printed for someone who gave no flag, and mistyped twice."""
    typing = ["operator", OPERATOR, MAIL_FROM, "both", "connect", SECRET_KEY, "y"]
    return succeeding(*stack.deploy[:-1], "--monthly-budget", "$12", typing=typing)


@pytest.fixture(scope="module")
def club(stack, first_run):
    [link] = re.findall(r"/sign-in/(\S+)", first_run)
    stack.token = stack.api("POST", "/sign-ins", {"link_token": link, "name": "Test"})["token"]
    return "/clubs/" + stack.api("POST", "/clubs", {"name": "Deployed"})["id"]


@pytest.mark.parametrize(
    ("flags", "typing", "advice"),
    [
        ([], [], "give --operator"),
        (ANSWERS, [], "give $CLUBKNIGHT_STRIPE_SECRET_KEY"),
        (ANSWERS, ["pk_test_public"], "starts with sk_"),
        (ANSWERS, ["sk_test_mistyped"], "Stripe did not accept the secret key"),
        (["--stack", "My Club"], [], "lower-case"),
        (["--set", "Colour=red"], [], "GuestsPerNetwork"),
        ([*ANSWERS, "--domain", "chess.example.org"], [], "certificate for chess.example.org"),
        (["--package", "nowhere", *ANSWERS], [SECRET_KEY], "No such file"),
        (ANSWERS, [SECRET_KEY, "n"], "Stopped"),
    ],
)
def test_a_deployment_that_cannot_go_on_says_why_and_stores_nothing(stack, flags, typing, advice):
    assert advice in failing(*stack.deploy, "--stack", "unborn", *flags, typing=typing)
    assert Vault(stack.account, "unborn").get("signing-key") is None


def test_it_asks_shows_the_changes_reports_progress_and_prints_no_secret(stack, first_run):
    assert "'operator' is not an email address" in first_run
    assert re.search(r"Add +Table \(AWS::DynamoDB::Table\)", first_run)
    assert re.search(r"create complete +Distribution", first_run)
    assert f"Clubknight is at {stack.deployed.outputs()['SiteUrl']}" in first_run
    vault = Vault(stack.account, "clubknight")
    secrets = [SECRET_KEY, WEBHOOK_SECRET, vault.get("signing-key"), vault.get("origin-secret")]
    template = stack.account.client("cloudformation").get_template(StackName="clubknight")
    seen = first_run + str(template) + str(stack.deployed.describe())
    assert [secret for secret in secrets if secret in seen] == []


def test_it_ends_by_trying_the_deployed_functions(first_run):
    verdicts = {
        name.strip(): word for word, name in re.findall(r"(?m)^(\w+) {2,3}(.{17}) ", first_run)
    }
    tried = ["Uploads", "Jobs", "Mail", "Stripe webhook", "Spending alarm", "US Chess"]
    assert {verdicts[name] for name in tried} == {"fine"}, first_run
    assert (verdicts["Site"], verdicts["Webhook function"]) == ("note", "note")


def test_the_spending_alarm_is_what_was_asked_for(stack, first_run):
    [budget] = stack.budgets()
    assert (float(budget["BudgetLimit"]["Amount"]), budget["TimeUnit"]) == (12, "MONTHLY")


def test_the_table_ends_up_protected(stack, first_run):
    name = stack.deployed.resource("Table")
    table = stack.account.client("dynamodb").describe_table(TableName=name)["Table"]
    assert table["DeletionProtectionEnabled"] is True


def test_an_account_that_aws_has_not_verified_is_told_where_to_ask():
    cause = (
        "Distribution: Your account must be verified before you can add new CloudFront resources"
    )
    assert "Support Center" in advice_after("ROLLBACK_COMPLETE", cause)


def test_running_it_again_asks_nothing_and_changes_nothing(stack, club):
    def state():
        parameters = stack.account.client("ssm").describe_parameters()["Parameters"]
        return stack.deployed.describe(), stack.webhook_endpoints(), parameters

    before, printed = state(), succeeding(*stack.deploy)
    assert ("Nothing to change." in printed, "/sign-in/" in printed) == (True, False)
    assert state() == before


def test_the_deployed_functions_take_an_entry_its_webhook_and_an_upload(stack, club):
    stack.stripe.finish_onboarding(
        stack.api("POST", f"{club}/stripe/onboarding")["url"].split("/")[-1]
    )
    stack.stripe.deliver_events()
    wanted = {"name": "Open", "starts_on": "2099-03-14", "sections": [{"name": "Open"}]}
    created = stack.api("POST", f"{club}/tournaments", wanted)
    event = f"/tournaments/{created['id']}"
    stack.api("POST", f"{event}/payment-options", {"description": "Entry", "amount": "25.00"})

    entry = {"section_id": created["sections"][0]["id"], "name": "Ada Tolbridge"}
    token, stack.token = stack.token, None
    order = stack.api("POST", f"{event}/orders", {"email": "mum@example.com", "entries": [entry]})
    stack.token = token
    stack.stripe.pay(order["checkout_url"].rpartition("/")[2])
    stack.stripe.deliver_events()
    assert "$25.00" in eventually(lambda: stack.mail_to("mum@example.com"))  # with its attachment

    started = stack.api("POST", f"{event}/imports", {"filename": "roster.csv"})
    roster = f"/imports/{started['id']}"
    send_file(started, "Name\nJosé Núñez")
    eventually(lambda: stack.api("GET", roster)["status"] == "review")
    stack.api("POST", f"{roster}/commit")
    eventually(lambda: stack.api("GET", roster)["status"] == "done")

    page = stack.request("GET", event)
    assert ("Ada Tolbridge" in page.text, "José Núñez" in page.text) == (True, True)
    assert "Page not found" in stack.request("GET", "/no/such/page").text
    assert stack.invoke("Holds") == stack.invoke("Outbox") == stack.invoke("Daily") == "null"


@pytest.mark.parametrize(
    ("detail", "is_taken"),
    [
        ({"eventType": "Bounce", "bounce": {"bounceType": "Permanent"}}, True),
        ({"eventType": "Bounce", "bounce": {"bounceType": "Transient"}}, False),
        ({"eventType": "Complaint"}, True),
        ({"eventType": "Complaint", "mail": {"tags": {"ses:configuration-set": ["other"]}}}, False),
    ],
)
def test_the_rule_takes_this_stacks_complaints_and_lasting_bounces(stack, club, detail, is_taken):
    events = stack.account.client("events")
    pattern = events.describe_rule(Name=stack.deployed.resource("MailRefused"))["EventPattern"]
    mail = {"tags": {"ses:configuration-set": [stack.deployed.resource("MailSettings")]}}
    event = dict.fromkeys(["id", "account", "time", "region", "detail-type"], "any")
    event |= {"source": "aws.ses", "resources": [], "detail": {"mail": mail} | detail}
    tested = events.test_event_pattern(EventPattern=pattern, Event=json.dumps(event))
    assert tested["Result"] is is_taken


def test_the_operator_alone_may_create_clubs_and_sets_their_plans(stack, club):
    assert succeeding("creators") == f"May create clubs: {OPERATOR}\n"
    assert succeeding("plan", "deployed", "Pro") == "Deployed is on the Pro plan.\n"
    assert stack.api("GET", club)["plan"] == "pro"
    assert "could not find that account" in failing("disable", "nobody@example.com")
    assert "could not find that club" in failing("plan", "nothing", "pro")
    assert "no stack called other" in failing("plan", "deployed", "--stack", "other")


def test_redrive_gives_an_upload_back_to_its_function(stack, first_run):
    sqs, queue = stack.account.client("sqs"), stack.deployed.resource("DeadLetters")
    sqs.send_message(QueueUrl=queue, MessageBody=json.dumps({"Records": []}))
    assert succeeding("redrive") == "Dead letters sent back: 1\n"


def test_an_endpoint_that_was_edited_in_stripe_is_put_right(stack, first_run):
    [endpoint] = stack.webhook_endpoints()
    assert (endpoint["connect"], len(endpoint["enabled_events"])) == ("true", 10)
    stack.stripe.save(endpoint, status="disabled", enabled_events=["charge.refunded"])
    succeeding(*stack.deploy)
    assert stack.webhook_endpoints() == [endpoint | {"disabled": "false"}]


@pytest.mark.parametrize(
    ("setting", "secret"),
    [("UsChessVersion=v2", "USCHESS_API_KEY"), ("ChessComClientId=7", "CHESSCOM_CLIENT_SECRET")],
)
def test_a_setting_that_needs_a_secret_asks_for_it(stack, first_run, setting, secret):
    assert secret in failing(*stack.deploy, "--set", setting, "--yes")


def test_an_update_changes_what_was_asked_for_and_keeps_the_rest(stack, first_run):
    key = Vault(stack.account, "clubknight").get("signing-key")
    certificate = "arn:aws:acm:us-east-1:000000000000:certificate/1"
    domain = ["--domain", "Chess.Example.org", "--certificate", certificate]
    printed = succeeding(*stack.deploy, *domain, "--stripe-mode", "own", "--yes")
    assert "Clubknight is at https://chess.example.org\nIts DNS needs a CNAME" in printed
    assert "every club's fees go to your own Stripe account" in printed
    assert "go to this site's own Stripe account" in succeeding("creators", "anyone")
    assert [endpoint["connect"] for endpoint in stack.webhook_endpoints()] == ["false"]
    assert Vault(stack.account, "clubknight").get("stripe-mode") == "own"
    assert Vault(stack.account, "clubknight").get("signing-key") == key


def test_a_site_goes_live_with_a_warning_and_never_back(stack, first_run):
    new_key = [*stack.deploy, "--secret", "stripe-secret-key", "--yes"]
    assert "no way back" in succeeding(*new_key, typing=[LIVE_KEY])
    assert [endpoint["livemode"] for endpoint in stack.webhook_endpoints()] == [True]
    assert "takes real money" in failing(*new_key, typing=[SECRET_KEY])


def test_a_key_of_another_stripe_account_is_told_from_one_that_was_rolled(stack, first_run):
    vault, new_key = Vault(stack.account, "clubknight"), ["--secret", "stripe-secret-key", "--yes"]
    for endpoint, is_warned in [(vault.get("stripe-webhook-id"), False), ("own:we_other", True)]:
        vault.put("stripe-secret-key", "sk_live_former")
        vault.put("stripe-webhook-id", endpoint)
        printed = succeeding(*stack.deploy, *new_key, typing=[LIVE_KEY])
        assert ("another Stripe account" in printed) is is_warned


def test_a_failed_first_deployment_names_its_cause_leaves_no_table_and_can_be_run_again(
    stack, tmp_path
):
    def deploying(resources):
        real = json.loads((stack.deploy[2] / "template.json").read_text())
        template = {part: real[part] for part in ("Parameters", "Conditions")}
        template["Resources"] = resources | {"Table": real["Resources"]["Table"]}
        (tmp_path / "template.json").write_text(json.dumps(template))
        (tmp_path / "deployment.zip").touch()
        return [*stack.deploy, *ANSWERS, "--stack", "clash", "--package", tmp_path]

    taken = {"Name": "/clubknight/signing-key", "Type": "String", "Value": "x"}
    clash = {"Type": "AWS::SSM::Parameter", "Properties": taken, "DependsOn": "Table"}
    clashing, tables = deploying({"Clash": clash}), stack.tables()
    said = failing(*clashing, typing=[SECRET_KEY, "y"])
    assert ("failed at Clash: " in said, "has undone the change" in said) == (True, True)
    assert stack.tables() == tables
    assert "Delete what it left" in failing(*clashing)
    assert "failed at Clash: " in failing(*clashing, "--yes")


def test_destroy_clears_a_failed_first_deployment_but_no_bucket_of_another_region(stack):
    s3, elsewhere = stack.account.client("s3"), f"clash-uploads-{stack.account.id}"
    s3.create_bucket(
        Bucket=elsewhere, CreateBucketConfiguration={"LocationConstraint": "eu-west-2"}
    )
    s3.put_object(Bucket=elsewhere, Key="roster", Body=b".")
    assert "whatever is left" in succeeding("destroy", "--stack", "clash", "--confirm", "clash")
    assert Vault(stack.account, "clash").get("stripe-secret-key") is None
    buckets = [each["Name"] for each in s3.list_buckets()["Buckets"]]
    assert [name for name in buckets if name.startswith("clash-")] == [elsewhere]
    assert s3.list_objects_v2(Bucket=elsewhere)["KeyCount"] == 1
    assert "no stack called other" in failing("destroy", "--stack", "other")


def test_destroy_backs_up_asks_for_the_name_and_keeps_the_data(stack, club, tmp_path):
    table, vault = stack.deployed.resource("Table"), Vault(stack.account, "clubknight")
    assert "give --backup DIR or --no-backup" in failing("destroy")
    assert "Nothing was deleted" in failing("destroy", typing=["n", "yes"])
    printed = succeeding("destroy", "--backup", tmp_path, typing=["clubknight"])
    assert table in printed.partition("This stays:")[2]
    assert [path.name[:9] for path in tmp_path.iterdir()] == ["deployed-"]
    assert (stack.deployed.status, table in stack.tables(), stack.budgets()) == (None, True, [])
    assert stack.webhook_endpoints() == []
    assert (vault.get("stripe-secret-key"), bool(vault.get("signing-key"))) == (None, True)
    buckets = stack.account.client("s3").list_buckets()["Buckets"]
    assert not [each for each in buckets if each["Name"].startswith("clubknight-")]


def test_destroy_can_be_run_again_to_finish_and_to_delete_the_table_that_it_kept(stack):
    vault, [table] = Vault(stack.account, "clubknight"), stack.tables()
    vault.put("stripe-secret-key", LIVE_KEY)  # as if it had been cut off
    assert f"Table {table} stays" in succeeding("destroy", "--confirm", "clubknight")
    assert vault.get("stripe-secret-key") is None
    for_good = ["destroy", "--delete-data", "--confirm", "clubknight"]
    assert ("give --no-backup" in failing(*for_good), stack.tables()) == (True, [table])
    succeeding(*for_good, "--no-backup")
    assert (stack.tables(), vault.get("signing-key")) == ([], None)


def test_destroy_deletes_the_data_only_when_told_to(stack):
    tables = stack.tables()
    succeeding(*stack.deploy, *ANSWERS, "--stack", "brief", "--yes", typing=[SECRET_KEY])
    succeeding("destroy", "--stack", "brief", "--no-backup", "--delete-data", "--confirm", "brief")
    assert (stack.tables(), Vault(stack.account, "brief").get("signing-key")) == (tables, None)
