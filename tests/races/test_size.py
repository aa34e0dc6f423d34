"""Here because moto slows as its table grows, and ministack does not."""

import pytest

from tests.support.crowd import fill
from tests.support.entering import calls_for_a_submit
from tests.support.person import refusal

pytestmark = pytest.mark.xdist_group("races")


def test_an_entry_takes_four_calls_at_ten_entries_and_at_the_limit_of_ten_thousand(world, club):
    small, large = club.tournament(), club.tournament()
    fill(small, 8)
    fill(large, 9_998)
    calls = calls_for_a_submit(world, small)
    assert max(map(len, calls)) <= 4
    assert calls_for_a_submit(world, large) == calls
    for refused in (large.try_enter(), large.try_add("One Toomany")):
        assert refusal(refused) == (409, "limit_reached")
        assert "at most 10,000 entries" in refused.json["detail"]
