import json
import subprocess

import pytest

from infra.commands.prizes import show_prizes
from infra.errors import CommandError
from tests.support.prize_files import paid, prize_file, prizes, settle
from tests.support.sandbox import COMMAND

EVENT = prize_file("Ann 4, Bo 4", prizes("Open", 75, 0, method="shared"), prizes("U8", "10.00"))


@pytest.fixture
def path(tmp_path):
    (tmp_path / "prizes.json").write_text(json.dumps(EVENT))
    return tmp_path / "prizes.json"


def test_it_prints_the_awards_as_json(path):
    reply = json.loads(subprocess.check_output([COMMAND, "prizes", path, "--json"]))
    assert [(a["list"], a["place"], a["player"], a["amount"]) for a in reply["awards"]] == [
        ("Open", 1, "Ann", "37.50"),
        ("Open", 2, "Bo", "37.50"),
    ]
    assert (reply["total"], reply["unawarded"][0]["amount"]) == ("75.00", "10.00")


def test_without_json_it_prints_a_table_with_the_working(path, capsys):
    show_prizes(path, as_json=False)
    table = capsys.readouterr().out
    assert "$37.50 and a trophy  Ann and Bo tied on 4 points." in table
    assert table.endswith("Total: $75.00 of a fund of $85.00\n")


def test_letter_case_does_not_matter():
    typed = {"currency": "eur", "rules": "Lists", "limits": {"NEW": 5}}
    outcome = settle("Ann 4 u8 new, Bo 4 U8", prizes("U8", 30, method="Shared"), **typed)
    assert paid(outcome) == {"Ann": 5, "Bo": 25}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"lists": [prizes("Open", 10, 20)]}, "2nd place cannot pay more"),
        ({"lists": [prizes("Open", "1.005")]}, "lists.0.amounts.0"),
        ({"lists": [prizes("Open", "NaN")]}, "lists.0.amounts.0"),
        ({"lists": [prizes("Open", 5, metod="hort")]}, "no field called"),
        ({"players": EVENT["players"] * 2}, "“Ann” is used more than once"),
        ({"lists": [prizes("Open", 5, trophies_for_ties=True)]}, "last place must be one"),
        ({"based_on": {"target": 0, "entries": 5}}, "target must be at least 1"),
    ],
)
def test_bad_input_is_refused_with_its_cause(path, change, message):
    path.write_text(json.dumps(EVENT | change))
    with pytest.raises(CommandError, match=message):
        show_prizes(path, as_json=True)


def test_it_prints_shared_places_and_gives_a_medal_no_place(path, capsys):
    event = prize_file("Ann 4, Bo 4, Cy 3", prizes("Open", 30, 10, medal_score=3))
    event["players"][1]["rank"] = 1
    path.write_text(json.dumps(event))
    show_prizes(path, as_json=False)
    rows = [row.split()[1:3] for row in capsys.readouterr().out.splitlines() if row[:4] == "Open"]
    assert rows == [["=1", "Ann"], ["=1", "Bo"], ["Cy", "3"]]
    show_prizes(path, as_json=True)
    awards = json.loads(capsys.readouterr().out)["awards"]
    assert [(a["shared_place"], a["medal"]) for a in awards] == [(1, False)] * 2 + [(None, True)]
