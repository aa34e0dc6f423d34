"""Where AWS differs from its emulators."""

import boto3
import pytest
from botocore.exceptions import ReadTimeoutError

from chalicelib.core.errors import Busy
from chalicelib.core.models import Record
from chalicelib.gateways import parameters
from chalicelib.gateways.actions import Key, Put
from chalicelib.gateways.aws import Aws
from chalicelib.gateways.files import Files
from chalicelib.gateways.items import transaction_item
from tests.support.faults import failing, intercepting
from tests.support.transaction_rules import broken_rules

KEY = Key("NOTES", "first")


class Note(Record):
    text: str = ""


@pytest.mark.parametrize("region", ["us-west-2", "eu-south-2"])
def test_an_upload_goes_to_its_buckets_own_region(monkeypatch, region):
    monkeypatch.delenv("AWS_ENDPOINT_URL")  # presigning is arithmetic, and sends nothing
    files = Files(Aws(boto3.Session(region_name=region)), "club-uploads")
    assert files.upload_origin() == f"https://club-uploads.s3.{region}.amazonaws.com"


@pytest.mark.parametrize(
    "code",
    ["ThrottlingException", "ProvisionedThroughputExceededException", "RequestLimitExceeded"],
)
def test_a_throttled_read_or_write_is_tried_again(world, code):
    with failing(world.ctx, "dynamodb", "TransactWriteItems", code, times=1):
        world.ctx.table.commit(Put(KEY, Note()))
    with failing(world.ctx, "dynamodb", "Query", code, times=1):
        assert list(world.ctx.table.query("NOTES", Note)) == [Note()]


def test_throttling_that_lasts_is_busy_and_no_error(world, guest):
    with (
        world.set_to(retry_seconds=0.05),
        failing(world.ctx, "dynamodb", "*", "ThrottlingException"),
    ):
        world.forget_what_was_read()
        reply = guest.call("GET", "/tournaments/any")
    assert (reply.status_code, reply.json["code"]) == (503, "busy")


def test_a_write_whose_fate_is_unknown_is_busy_and_is_not_sent_anew(world):
    unknown = failing(world.ctx, "dynamodb", "*", "TransactionInProgressException", times=1)
    with unknown, pytest.raises(Busy):
        world.ctx.table.commit(Put(KEY, Note()))


def test_no_answer_from_aws_is_busy(world, monkeypatch):
    def time_out(*_):
        raise ReadTimeoutError(endpoint_url="")

    queues = world.ctx.aws.client("sqs")
    monkeypatch.setattr(queues._endpoint, "make_request", time_out)
    with pytest.raises(Busy):
        queues.list_queues()


def test_a_cold_paid_order_asks_parameter_store_once(world, paid_event):
    world.forget_parameters()
    calls = []
    with intercepting(world.ctx, "ssm", "*", calls.append):
        assert paid_event.enter()["checkout_url"]
    assert len(calls) == 1


def test_with_parameter_store_throttled_a_cold_start_still_shows_a_page(world, guest, monkeypatch):
    monkeypatch.setattr(parameters, "PATIENCE_SECONDS", 0.01)
    world.forget_parameters()
    with failing(world.ctx, "ssm", "*", "ThrottlingException"):
        reply = guest.request("GET", "/")
    assert (reply.status_code, reply.mimetype) == (503, "text/html")
    assert "very busy" in reply.text


def test_a_warm_process_goes_on_with_the_parameters_that_it_has(world, monkeypatch):
    monkeypatch.setattr(parameters, "CACHE_SECONDS", 0)
    kept = parameters.Parameters(world.ctx.aws, world.ctx.settings.parameter_path)
    address = kept["site-url"]
    with failing(world.ctx, "ssm", "*", "ThrottlingException"):
        assert kept["site-url"] == address


@pytest.mark.parametrize(
    ("sorts", "length", "broken"),
    [
        (range(100), 1, []),
        (range(101), 1, ["101 actions"]),
        ([1, 1], 1, ["an item twice"]),
        (range(11), 400_000, ["bytes"]),
        ([1], 410_000, ["an item of"]),
    ],
)
def test_the_tests_table_notices_a_transaction_that_dynamodb_would_refuse(sorts, length, broken):
    puts = [Put(Key("NOTES", str(sort)), Note(text="x" * length)) for sort in sorts]
    found = broken_rules([transaction_item("any", put) for put in puts])
    assert all(words in said for words, said in zip(broken, found, strict=True))
