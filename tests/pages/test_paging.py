from types import SimpleNamespace

import pytest

from chalicelib.pages.paging import PER_PAGE, Pager, paged


@pytest.mark.parametrize("asked", ["", "2", "3", "9"])
@pytest.mark.parametrize("count", [0, 1, PER_PAGE, PER_PAGE + 1, PER_PAGE * 3])
def test_items_that_come_one_at_a_time_are_paged_as_a_list_is(count, asked):
    request = SimpleNamespace(query={"page": asked}, path="/rows")
    pager = Pager(request, lambda number: number % 2 == 0)
    for number in range(count * 2):
        pager.offer(number)
    assert pager.page() == paged([*range(0, count * 2, 2)], request)
