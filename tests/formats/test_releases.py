"""A failure here means that a club would lose data on updating. Write a migration: the folder of a
version that has been released is never made again or edited. models.py follows renamed classes."""

import json

import pytest
import time_machine
from pydantic import create_model

from chalicelib.jobs.handlers import HANDLERS
from infra.operate.backup import restore
from tests.formats.models import model_named
from tests.formats.shapes import read_shapes, shape_of
from tests.formats.snapshot import BACKUP, HERE, MADE_AT, RECORDS, REPLIES, facts_in

RELEASES = sorted(path.parent.name for path in HERE.glob(f"*/{RECORDS}"))


def lost(stored, read, at=""):
    """The places in an item whose values did not survive being read."""
    if isinstance(stored, dict) and isinstance(read, dict):
        return [
            place for key in stored for place in lost(stored[key], read.get(key), f"{at}.{key}")
        ]
    if isinstance(stored, list) and isinstance(read, list) and len(stored) == len(read):
        return [place for pair in zip(stored, read, strict=True) for place in lost(*pair, at)]
    return [] if stored == read else [at]


def losses_in(example):
    record = model_named(example["model"]).opened(example["item"])
    if job := getattr(record, "job", None):
        {each.kind: each for each in HANDLERS}[job.kind].opened(job.arguments)
    # An upgrade may turn a field into a property, and it raises the format.
    stored = {name: value for name, value in example["item"].items() if name != "format"}
    read = {name: getattr(record, name, None) for name in stored} | record.model_dump(mode="json")
    return lost(stored, read, example["model"])


def examples_of(release):
    return list(map(json.loads, (HERE / release / RECORDS).read_text().splitlines()))


@pytest.mark.parametrize("release", RELEASES)
def test_every_record_and_waiting_job_of_a_release_opens_with_nothing_lost(release):
    assert [place for example in examples_of(release) for place in losses_in(example)] == []


def test_control_a_field_that_has_been_renamed_is_noticed():
    entry = next(each for each in examples_of(RELEASES[0]) if each["model"].endswith(":Entry"))
    entry["item"]["player"]["school"] = "Alder Street"
    assert losses_in(entry) == [f"{entry['model']}.player.school"]


@pytest.mark.parametrize("release", RELEASES)
def test_a_releases_backup_restores_to_a_club_that_reads_as_it_did(world, release):
    then = json.loads((HERE / release / REPLIES).read_text())
    with time_machine.travel(MADE_AT):
        restore(world.ctx, HERE / release / BACKUP, replace=False)
        owner = world.person(then["owner"])
        now = {path: facts_in(owner.get(path)) for path in then["facts"]}
    missing = {path: set(facts) - set(now[path]) for path, facts in then["facts"].items()}
    assert {path: facts for path, facts in missing.items() if facts} == {}


@pytest.mark.parametrize("release", RELEASES)
def test_a_class_whose_fields_have_changed_since_a_release_has_a_higher_format(release):
    not_raised = [
        model.__name__
        for name, (format_then, shape) in read_shapes(release).items()
        if shape_of(model := model_named(name)) != shape and model.current_format() <= format_then
    ]
    assert not_raised == []


def test_control_a_new_field_in_a_part_changes_the_shape():
    def record_of(**fields):
        return create_model("Whole", parts=list[create_model("Piece", **fields) | None])

    assert shape_of(record_of(a=int)) == shape_of(record_of(a=int))
    assert shape_of(record_of(a=int)) != shape_of(record_of(a=int, b=(int, 0)))
