import json
import sys

import pytest

from infra.cli import main

WALL_CHART = "Name,Rating,Rd 1,Rd 2\nAda Alder,1500,L2,W3\nBen Birch,1400,W1,U\nCy Cedar,,U,L1\n"


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    def standings(content, *options):
        (file := tmp_path / "results").write_text(content)
        monkeypatch.setattr(sys, "argv", ["clubknight", "standings", str(file), *options])
        return main(), *capsys.readouterr()

    return standings


def test_it_ranks_a_file_by_the_tie_breaks_that_are_asked_for(run):
    status, out, _ = run(WALL_CHART, "--json", "--rules", "uschess", "--tiebreaks", "cum,SOLK")
    first = json.loads(out)["players"][0]
    assert (status, first["start"], first["rank"], first["points"]) == (0, 2, 1, 1)
    assert first["tiebreaks"] == {"CUM": 2, "SOLK": 1}


def test_it_prints_a_table_with_the_usual_tie_breaks(run):
    assert run(WALL_CHART)[1].split()[4:9] == ["Points", "BH-C1", "BH", "SB", "DE"]


@pytest.mark.parametrize(
    ("content", "options", "cause"),
    [
        (WALL_CHART, ["--tiebreaks", "XYZ"], "choose from DE"),
        (WALL_CHART.replace("W3", "W9"), [], "Row 2: round 2 is against number 9"),
        ("", [], "The file is empty"),
    ],
)
def test_bad_input_is_one_line_and_status_2(run, content, options, cause):
    status, out, err = run(content, *options)
    assert (status, out, err.count("\n"), cause in err) == (2, "", 1, True)
