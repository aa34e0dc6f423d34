from datetime import UTC, datetime, timedelta

import pytest

from chalicelib.gateways.chess_sites.types import ServiceUnavailable
from chalicelib.ratings.ask_services import Asker
from chalicelib.ratings.look_up import Priority, look_up
from chalicelib.ratings.models import Pace, Service
from chalicelib.ratings.pacing import LIMITS, seconds_until_turn
from chalicelib.ratings.sources import Source
from infra.sandbox.rating_stand_ins.gate import Health
from tests.support.ratings import PRIYA, add_members, player

NOW = datetime(2027, 1, 11, tzinfo=UTC)
SOON = NOW + timedelta(seconds=5)


def waits(service, **pace):
    return [seconds_until_turn(Pace(**pace), LIMITS[service], each, NOW) for each in Priority]


def sent(count, seconds_ago):
    return [int(NOW.timestamp() - seconds_ago) * 1000] * count


def test_a_form_has_turns_left_when_bulk_jobs_have_none():
    assert waits(Service.USCHESS, sent=sent(59, 15)) == [0, 0]
    assert waits(Service.USCHESS, sent=sent(60, 15)) == [0, 45]
    assert waits(Service.USCHESS, sent=sent(30, 50) + sent(60, 15)) == [10, 45]
    assert waits(Service.USCHESS, sent=sent(90, 60)) == [0, 0]


def test_lichess_is_asked_one_thing_at_a_time_until_the_turn_lapses():
    assert all(waits(Service.LICHESS, taken_by="someone", taken_until=SOON))
    assert not any(waits(Service.LICHESS, taken_by="someone", taken_until=NOW))


def test_a_bulk_job_stands_back_for_someone_who_is_waiting():
    assert [bool(wait) for wait in waits(Service.LICHESS, wanted_until=SOON)] == [False, True]


def test_a_bulk_job_stops_at_its_share_and_goes_on_a_minute_later(world, monkeypatch):
    monkeypatch.setitem(LIMITS[Service.USCHESS].per_minute, Priority.BULK, 3)

    def is_found(uscf_id, priority=Priority.BULK):
        return bool(look_up(world.ctx, "club", player(uscf_id=uscf_id), priority).found)

    ids = add_members(world.ratings, 5)
    assert [is_found(each) for each in ids] == [True, True, True, False, False]
    assert is_found(PRIYA, Priority.FORM)
    world.wait(minutes=1)
    assert all(map(is_found, ids))
    assert len(world.ratings.uschess.paths) == 6


def test_fide_look_ups_keep_under_their_own_limit():
    assert waits(Service.FIDE, sent=sent(35, 15)) == [0, 45]
    assert waits(Service.FIDE, sent=sent(50, 15)) == [45, 45]


def test_too_many_fide_look_ups_do_not_stop_the_rest_of_lichess(world):
    world.ratings.fide.health = Health.RATE_LIMITED
    for _ in range(2):
        with pytest.raises(ServiceUnavailable):
            Asker(world.ctx, Priority.FORM).player(Source.FIDE, "990000011")
    assert world.ratings.fide.too_many == 1
    assert Asker(world.ctx, Priority.FORM).player(Source.LICHESS, "WrenOnTheWing")
