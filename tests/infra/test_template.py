"""What the packaged template promises, where no emulator can show it."""

import json
import re

import pytest

pytestmark = pytest.mark.xdist_group("package")

LOGGING = {"logs:CreateLogStream", "logs:PutLogEvents"}
STREAM = {f"dynamodb:{verb}" for verb in ("DescribeStream", "GetRecords", "GetShardIterator")}
QUEUE = {"sqs:ReceiveMessage", "sqs:DeleteMessage", "sqs:GetQueueAttributes"}


@pytest.fixture(scope="module")
def resources(built):
    return json.loads((built / "template.json").read_text())["Resources"]


def of_type(resources, kind):
    return {name: each["Properties"] for name, each in resources.items() if each["Type"] == kind}


@pytest.fixture(scope="module")
def statements(resources):
    """Of each function's role."""
    functions = of_type(resources, "AWS::Serverless::Function")
    roles = {name: function["Role"]["Fn::GetAtt"][0] for name, function in functions.items()}
    assert len(set(roles.values())) == len(functions) == 7
    documents = {name: resources[role]["Properties"]["Policies"] for name, role in roles.items()}
    return {name: only["PolicyDocument"]["Statement"] for name, [only] in documents.items()}


def actions(listed):
    return {action for statement in listed for action in statement["Action"]}


def who_has(statements, text):
    return {name for name, listed in statements.items() if text in json.dumps(listed)}


def test_no_function_may_scan_or_use_a_wildcard_without_a_condition(statements):
    every = [statement for listed in statements.values() for statement in listed]
    assert [action for action in actions(every) if re.search(r"\*|Scan", action)] == []
    assert [each for each in every if each["Resource"] == "*" and "Condition" not in each] == []


@pytest.mark.parametrize(
    ("power", "holders"),
    [
        ("ses:", {"Outbox"}),
        ("/uploads/*", {"APIHandler", "RosterUpload"}),
        ("/downloads/*", {"APIHandler", "Work"}),
        ("s3:GetObject", {"APIHandler", "RosterUpload"}),
        ("s3:DeleteObject", {"RosterUpload"}),
        ("s3:PutObject", {"APIHandler", "Work"}),
        ("sqs:ReceiveMessage", {"Work"}),
        ("sqs:SendMessage", {"Outbox", "RosterUpload", "Work"}),
        ("/stripe-webhook-secret", {"StripeWebhook"}),
        ("/origin-secret", {"APIHandler"}),
        ("/chesscom-client-secret", {"APIHandler"}),
        ("ssm:Put", set()),
    ],
)
def test_each_power_is_held_only_by_the_functions_that_use_it(statements, power, holders):
    assert who_has(statements, power) == holders


def test_the_permissions_that_ministack_does_not_miss_are_there(statements):
    assert [name for name, listed in statements.items() if not actions(listed) >= LOGGING] == []
    assert actions(statements["Outbox"]) >= STREAM
    assert actions(statements["Work"]) >= QUEUE


def test_the_data_survives_a_mistake_and_stays_private(resources):
    table, bucket = resources["Table"], resources["Uploads"]["Properties"]
    assert (table["DeletionPolicy"], table["UpdateReplacePolicy"]) == (
        "RetainExceptOnCreate",
        "Retain",
    )
    assert table["Properties"]["PointInTimeRecoverySpecification"]["PointInTimeRecoveryEnabled"]
    assert list(bucket["PublicAccessBlockConfiguration"].values()) == [True] * 4
    assert "BucketEncryption" in bucket
    assert resources["Logs"]["Properties"]["RetentionInDays"] == 30


def test_cloudfront_caches_static_files_and_what_says_that_it_is_public(resources):
    config = resources["Distribution"]["Properties"]["DistributionConfig"]
    caching_disabled = "4135ea2d-6df8-44a3-9df3-4b5a84be39ad"
    assert config["DefaultCacheBehavior"]["CachePolicyId"] == caching_disabled
    assert {
        each["PathPattern"]: each["CachePolicyId"]["Ref"] for each in config["CacheBehaviors"]
    } == {
        "/static/*": "StaticFiles",
        "/tournaments/*": "PublicViews",
        "/v1/tournaments/*": "PublicViews",
    }
    policy = resources["PublicViews"]["Properties"]["CachePolicyConfig"]
    key = policy["ParametersInCacheKeyAndForwardedToOrigin"]
    assert (policy["MinTTL"], policy["DefaultTTL"], policy["MaxTTL"]) == (0, 0, 5)
    assert "__Host-clubknight-session" in key["CookiesConfig"]["Cookies"]
    assert key["HeadersConfig"]["Headers"] == ["Authorization"]
    assert key["QueryStringsConfig"] == {"QueryStringBehavior": "all"}


def test_a_job_cannot_come_back_while_it_is_still_running(resources):
    queue, work = resources["WorkQueue"]["Properties"], resources["Work"]["Properties"]
    assert queue["VisibilityTimeout"] > work["Timeout"]


def test_every_alarm_tells_the_operator(resources):
    alarms = of_type(resources, "AWS::CloudWatch::Alarm").values()
    assert [alarm["AlarmActions"] for alarm in alarms] == [[{"Ref": "Alerts"}]] * 5
