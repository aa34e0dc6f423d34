from unittest import mock

import pytest

from chalicelib.jobs import daily


def test_a_task_that_fails_stops_no_other_and_still_fails_the_run(world):
    ran = []

    def broken(ctx):
        raise LookupError

    with mock.patch.object(daily, "DAILY", [broken, ran.append]), pytest.RaisesGroup(LookupError):
        world.run_schedule()
    assert ran == [world.ctx]
