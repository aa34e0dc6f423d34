import json
import subprocess

import pytest

from tests.support.sandbox import COMMAND

STANDINGS = [{"player": "Zoë", "points": 2.5}, {"player": "Ben", "points": 1}]
SEASON = {
    "base": {"kind": "score"},
    "rules": [{"name": "Turning up", "bonus": 0.1, "stacks": True, "when": []}],
    "events": [{"id": "one", "completed": True, "standings": STANDINGS, "extra": {"Zoë": 0.2}}],
}


@pytest.fixture
def season(tmp_path):
    def run(content, *options):
        (tmp_path / "season.json").write_text(content, encoding="utf-8-sig")
        arguments = [COMMAND, "season", tmp_path / "season.json", *options]
        return subprocess.run(arguments, capture_output=True, text=True)

    return run


def test_it_prints_the_leaderboard_as_json_or_as_a_table(season):
    first = json.loads(season(json.dumps(SEASON), "--json").stdout)["players"][0]
    assert (first["rank"], first["player"], first["points"]) == (1, "Zoë", 2.8)
    assert season(json.dumps(SEASON)).stdout.split()[-6:] == ["2", "Ben", "1", "1", "0.1", "1.1"]


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ('{"base":\n', "line 2"),
        (json.dumps(SEASON | {"best": {"percent": 0}}), "best.percent: Enter a percentage"),
        (json.dumps(SEASON | {"events": [{"id": "a", "standings": STANDINGS * 2}]}), "twice"),
    ],
)
def test_bad_input_gets_one_line_that_says_where(season, content, said):
    done = season(content)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert said in done.stderr
