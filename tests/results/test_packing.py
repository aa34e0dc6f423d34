import pytest

from chalicelib.gateways.table import Stale
from chalicelib.results import packing, store
from chalicelib.results.models import Results
from tests.support.crosstables import random_swiss


def test_results_that_need_several_items_are_saved_and_replaced_whole(world, monkeypatch):
    monkeypatch.setattr(packing, "_PART_SIZE", 500)
    table, large = world.ctx.table, Results(section_id="open", table=random_swiss(40, 5))
    table.commit(*store.save_results("spring", large.revised()))
    stored = store.get_book(table, "spring").results("open")
    assert (stored.table, stored.parts > 3) == (large.table, True)

    small = stored.revised(table=random_swiss(2, 1))
    table.commit(*store.save_results("spring", small))
    with pytest.raises(Stale):
        table.commit(*store.save_results("spring", stored.revised()))
    assert store.get_book(table, "spring").results("open").table == small.table
    assert len(world.stored()) == 1


def test_parts_of_two_versions_are_never_read_as_one():
    parts = [packing.Part(version=version, count=2, text="") for version in (1, 2)]
    with pytest.raises(Stale):
        packing.unpack(parts, Results)
