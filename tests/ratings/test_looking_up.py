from dataclasses import replace
from datetime import date

import pytest

from chalicelib.gateways.chess_sites.types import RatedPlayer
from chalicelib.ratings.findings import official_name
from chalicelib.ratings.look_up import Priority, look_up
from chalicelib.ratings.sources import Source
from infra.sandbox.rating_stand_ins.gate import Health
from tests.support.club import NOBODY
from tests.support.faults import recording_calls
from tests.support.ratings import PRIYA, WREN, WRENS_FIDE_ID, player


def find(world, priority=Priority.FORM, supplement=None, **ids):
    return look_up(world.ctx, "club", player(**ids), priority, supplement=supplement)


def test_a_us_chess_record_leads_to_the_fide_record(world):
    wren = find(world, uscf_id=WREN).applied_to(player(uscf_id=WREN, uscf_rating=1900))
    assert (wren.uscf_rating, wren.fide_id, wren.fide_rating) == (2231, WRENS_FIDE_ID, 2168)
    assert wren.title == "WIM"


def test_a_player_with_no_id_costs_nothing(world):
    with recording_calls(world.ctx) as calls:
        findings = find(world)
    assert (calls, findings.found) == ([], {})


def test_an_answer_is_kept_for_hours_and_nobody_for_minutes(world):
    for _ in range(2):
        assert find(world, uscf_id=PRIYA).found
        assert find(world, uscf_id=NOBODY).unknown == [Source.USCF]
    assert len(world.ratings.uschess.paths) == 2

    world.ratings.person("Juniper").uscf_id = NOBODY
    world.ratings.person("Priya").uscf["R"] = 1550
    world.wait(minutes=3)
    assert find(world, uscf_id=NOBODY).found
    assert find(world, uscf_id=PRIYA).applied_to(player()).uscf_rating == 1512
    world.wait(hours=12)
    assert find(world, uscf_id=PRIYA).applied_to(player()).uscf_rating == 1550


def test_trouble_is_never_taken_for_an_answer(world):
    for trouble in (Health.DOWN, Health.RATE_LIMITED):
        world.ratings.make_all(trouble)
        findings = find(world, uscf_id=PRIYA, fide_id=WRENS_FIDE_ID)
        assert (findings.unavailable, findings.unknown) == ([Source.USCF, Source.FIDE], [])
    world.ratings.make_all(Health.UP)
    world.wait(seconds=61)
    assert len(find(world, uscf_id=PRIYA, fide_id=WRENS_FIDE_ID).found) == 2


def test_a_429_is_followed_by_a_minute_of_silence(world):
    world.ratings.lichess.health = Health.RATE_LIMITED
    find(world, fide_id=WRENS_FIDE_ID)
    world.ratings.lichess.health = Health.UP
    world.wait(seconds=40)
    assert find(world, Priority.BULK, fide_id=WRENS_FIDE_ID).unavailable
    assert len(world.ratings.lichess.paths) == 1


def test_a_form_does_not_wait_for_a_slow_service(world):
    world.ratings.make_all(Health.SLOW)
    findings = find(world, uscf_id=WREN, fide_id=WRENS_FIDE_ID)
    assert findings.unavailable == [Source.USCF, Source.FIDE]
    assert world.ratings.lichess.paths == []  # the time had all been spent


def test_a_supplement_that_is_still_to_come_is_skipped(world):
    world.ratings.person("Priya").supplements = {
        date(2026, 12, 1): {"R": 1470},
        date(2027, 2, 1): {"R": 1530},
        date(2027, 1, 1): {"R": 1495},
    }

    def rating_in(month):
        return find(world, supplement=month, uscf_id=PRIYA).applied_to(player()).uscf_rating

    assert rating_in(date(2026, 11, 1)) is None
    assert rating_in(date(2026, 12, 1)) == 1470
    assert rating_in(date(2027, 2, 1)) == 1495


def test_version_2_sends_the_key_and_asks_for_no_awards(world):
    master = player(uscf_id="99200005")
    v2 = replace(world.ctx, settings=world.ctx.settings.but(uschess_version="v2"))
    assert look_up(v2, "club", master, Priority.FORM).applied_to(master).uscf_rating == 2074
    assert world.ratings.uschess.paths == ["/uschess/api/v2/members/99200005"]


@pytest.mark.parametrize(
    ("given", "family", "shown"),
    [
        ("MARY-KATE", "O'DONNELL", "Mary-Kate O'Donnell"),
        ("ROSS", "MCALLISTER III", "Ross McAllister III"),
        ("Anouk", "de Wit", "Anouk de Wit"),
        ("", "Oru", "Oru"),
    ],
)
def test_a_name_in_capitals_is_shown_as_people_write_it(given, family, shown):
    assert str(official_name(RatedPlayer(id="1", given_name=given, family_name=family))) == shown
