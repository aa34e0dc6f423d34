import gzip
import json
from collections import Counter

import pytest

from chalicelib.core.errors import NewerFormat
from chalicelib.core.models import Record
from chalicelib.gateways.actions import Key, Update
from chalicelib.registrations.models import Activity
from chalicelib.results.packing import Packed, pack, unpack
from infra.errors import CommandError
from infra.operate.backup import back_up, restore
from tests.formats.models import CLASSES
from tests.support.person import refusal


class Renamed(Record):
    format: int = 3
    school: str

    @classmethod
    def upgrade(cls, item):
        old, new = {1: ("club", "team"), 2: ("team", "school")}[item["format"]]
        return item | {new: item[old]}


def test_an_old_item_goes_through_each_upgrade_in_turn():
    assert Renamed.opened({"club": "Alder"}) == Renamed(school="Alder")
    assert Renamed.opened({"format": 2, "team": "Alder"}) == Renamed(school="Alder")


def test_an_item_of_a_newer_format_is_refused_and_not_saved_over(world, club):
    world.ctx.table.commit(Update(Key(f"CLUB#{club.id}", "PROFILE"), assign={"format": 7}))
    reply = club.owner.call("PATCH", f"/clubs/{club.id}", {"name": "Another"})
    assert refusal(reply) == (500, "newer_format")


def test_a_packed_record_is_upgraded_or_refused_like_any_other():
    class Old(Packed):
        team: str

    class New(Packed):
        format: int = 2
        school: str

        @classmethod
        def upgrade(cls, item):
            return item | {"school": item["team"]}

    def parts_of(record):
        return [put.record for put in pack(Key("A", "B"), record)]

    assert unpack(parts_of(Old(team="Alder")), New).school == "Alder"
    with pytest.raises(NewerFormat):
        unpack(parts_of(New(school="Alder")), Old)


def test_a_backup_with_records_of_a_newer_format_is_refused(world, club, tmp_path):
    back_up(world.ctx, club.id, path := tmp_path / "club.backup")
    first, rest = gzip.decompress(path.read_bytes()).split(b"\n", 1)
    heading = json.loads(first)
    heading["formats"]["Activity"] += 1
    path.write_bytes(gzip.compress(json.dumps(heading).encode() + b"\n" + rest))
    with pytest.raises(CommandError, match="later Clubknight"):
        restore(world.ctx, path, replace=True)


@pytest.mark.parametrize(
    ("what", "erased"),
    [
        ("Moved from K-5: Novice to K-5: Open", "Moved from K-5: Novice to K-5: Open"),
        ("Changed: grade, team", "Changed: grade, team"),
        ("Paid $20.00 by check: Ada's aunt: 114", "Paid $20.00 by check"),
        ("Refunded $1,000.00: she is ill {again}", "Refunded $1,000.00"),
        ("Excluded from prizes: our coach's son", "Excluded from prizes"),
    ],
)
def test_history_in_format_1_keeps_its_text_and_loses_only_private_words(what, erased):
    item = {"id": "a", "tournament_id": "t", "subject_id": "e", "at": "2027-01-11T18:00:00Z"}
    activity = Activity.opened(item | {"format": 1, "what": what})
    assert (activity.what, str(activity.deed.without_private())) == (what, erased)


def test_a_class_name_has_one_meaning():
    names = Counter(each.__name__ for each in CLASSES if not each.__name__.startswith("_"))
    assert [name for name, count in names.items() if count > 1] == []
