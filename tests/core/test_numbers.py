import subprocess
import sys
from decimal import Decimal
from pathlib import Path

import pytest

from chalicelib.core.decoding import MOST_ERRORS, decode
from chalicelib.core.errors import Invalid
from chalicelib.core.numbers import parse_json
from chalicelib.promos.commands import NewPromoCode
from tests.support.command import failing


def test_no_number_in_any_field_of_any_command_runs_away_or_crashes():
    fuzzing = [sys.executable, "-m", "tests.support.number_fuzz"]
    done = subprocess.run(fuzzing, capture_output=True, text=True, cwd=Path(__file__).parents[2])
    assert done.returncode == 0, done.stderr
    assert int(done.stdout) > 100


def test_an_ordinary_number_is_exact_however_it_is_written():
    assert parse_json(b"[0.1, 15e2, 5e-324]") == [Decimal("0.1"), 1500, Decimal("5e-324")]


# These exponents are past the bound, but small enough that a failure would not hang.
def test_an_order_with_a_vast_rating_is_refused_at_that_field(guest):
    body = (
        b'{"email": "a@a.example", "entries": [{"name": "A", "section_id": "s", "rating": 1e999}]}'
    )
    reply = guest.request("POST", "/v1/tournaments/any/orders", data=body)
    (error,) = reply.json["errors"]
    assert (reply.status_code, error["field"]) == (422, "entries.0.rating")
    assert "whole number" in error["message"]


@pytest.mark.parametrize("points", ["0e-999", '"0e-999"'])
def test_the_prizes_command_refuses_a_vast_number_quoted_or_not(tmp_path, points):
    file = tmp_path / "event.json"
    file.write_text(f'{{"players": [{{"id": "a", "rank": 1, "points": {points}}}]}}')
    assert failing("prizes", file) == "players.0.points: That number has too many digits."


def test_a_refusal_stays_small_however_many_fields_are_unknown():
    unknown = {"x" * 9999: 1} | {f"field{number}": 1 for number in range(2000)}
    with pytest.raises(Invalid) as refused:
        decode(NewPromoCode, {"code": "SPRING"} | unknown)
    assert len(refused.value.errors) == MOST_ERRORS
    assert len(refused.value.message) < 500
