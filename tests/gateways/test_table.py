import json

import pytest
from botocore.exceptions import ParamValidationError

from chalicelib.core.errors import Busy
from chalicelib.core.models import Record
from chalicelib.gateways.actions import Attr, Key, Put, Update, save
from chalicelib.gateways.table import Stale, Table
from tests.support.faults import conflicts, intercepting


class Note(Record):
    text: str = ""


KEY = Key("NOTES", "first")


def test_of_two_edits_to_one_version_the_second_is_stale(world):
    table, note = world.ctx.table, Note()
    table.commit(save(KEY, note))
    table.commit(save(KEY, note.revised(text="mine")))
    with pytest.raises(Stale):
        table.commit(save(KEY, note.revised(text="yours")), save(Key("NOTES", "second"), Note()))
    assert [each.text for each in table.query("NOTES", Note)] == ["mine"]


def test_a_conflict_is_tried_again(world):
    turns = iter([True, True, True, False])
    with conflicts(world.ctx, lambda: next(turns)):
        world.ctx.table.commit(save(KEY, Note()))
    assert world.ctx.table.get(KEY, Note)


def test_conflicts_that_never_end_are_busy(world):
    impatient = Table(world.ctx.aws, world.ctx.settings.table, retry_seconds=0.1)
    with conflicts(world.ctx, lambda: True), pytest.raises(Busy):
        impatient.commit(save(KEY, Note()))


def test_of_two_claims_only_the_first_gets_the_record(world):
    table = world.ctx.table
    table.commit(save(KEY, Note()))
    claims = [Update(KEY, assign={"text": who}, when=Attr("text").eq("")) for who in "ab"]
    assert [table.claim(each, Note) for each in claims] == [Note(text="a"), None]


def test_a_request_that_breaks_the_services_schema_fails_in_tests(world):
    with pytest.raises(ParamValidationError, match="Limit"):
        world.ctx.table.page("NOTES", Note, size=0)


def test_a_query_follows_its_pages(world):
    notes = [Put(Key("NOTES", str(n)), Note(text="x" * 300_000)) for n in range(8)]
    world.ctx.table.put_many(notes)
    assert len(list(world.ctx.table.query("NOTES", Note))) == 8


def test_a_batch_is_sent_again_for_what_was_left_unprocessed(world):
    events = world.ctx.aws.client("dynamodb").meta.events
    left = []

    def hold_one_back(params, **_):
        [batch] = params["RequestItems"].items()
        if len(batch[1]) > 1:
            left.append({batch[0]: [batch[1].pop()]})

    def report_it(parsed, **_):
        parsed["UnprocessedItems"] = left.pop() if left else {}

    hooks = {"provide-client-params": hold_one_back, "after-call": report_it}
    for moment, hook in hooks.items():
        events.register(f"{moment}.dynamodb.BatchWriteItem", hook)
    try:
        world.ctx.table.put_many([Put(Key("NOTES", name), Note()) for name in "abc"])
    finally:
        for moment, hook in hooks.items():
            events.unregister(f"{moment}.dynamodb.BatchWriteItem", hook)
    assert len(list(world.ctx.table.query("NOTES", Note))) == 3


def test_every_item_has_a_format_and_no_condition_does_arithmetic(world, club):
    sent = []
    with intercepting(world.ctx, "dynamodb", "TransactWriteItems", sent.append):
        world.pay(club.tournament(capacity=5, fee="25.00").enter())
        world.run_background()
    conditions = [
        request.get("ConditionExpression", "")
        for call in sent
        for action in json.loads(call["params"]["body"])["TransactItems"]
        for request in action.values()
    ]
    assert any("<=" in condition for condition in conditions)
    assert not [condition for condition in conditions if {"+", "-"} & set(condition)]
    assert all("format" in item for item in world.stored())
