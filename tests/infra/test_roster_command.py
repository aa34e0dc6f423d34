import json
import subprocess

import pytest

from tests.support.sandbox import COMMAND


@pytest.fixture
def roster(tmp_path):
    def run(*options, content='Player,Squad\n"Tolbridge, Ada",Red\n'):
        (tmp_path / "roster.csv").write_text(content)
        arguments = [COMMAND, "roster", tmp_path / "roster.csv", *options]
        return subprocess.run(arguments, capture_output=True, text=True)

    return run


def test_it_asks_about_a_column_and_takes_the_answer(roster):
    assert json.loads(roster("--json").stdout)["columns"][1]["field"] is None
    [row] = json.loads(roster("--json", "--column", "2=team").stdout)["rows"]
    assert row == {
        "number": 2,
        "state": "ready",
        "notes": [],
        "player": {"name": "Ada Tolbridge", "team": "Red"},
    }


def test_without_json_it_prints_a_table_and_flags_say_which_way_round_things_go(roster):
    content = "Name,DOB\nTolbridge Ada,03/04/2015"
    printed = roster("--surname-first", "--dates", "day-first", content=content).stdout
    assert "2    ready  Ada Tolbridge  2015-04-03" in printed


def test_a_letter_that_the_terminal_lacks_does_not_stop_the_table(roster, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    assert "ready  Zo? Quist" in roster(content="Name\nZoë Quist").stdout


def test_bad_input_gets_one_line_and_status_two(roster):
    for done in (roster(content=""), roster("--column", "9=team"), roster("--column", "1=shoe")):
        assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
