import json

from tests.support.command import failing, succeeding
from tests.support.crosstables import as_trf, chart
from tests.support.reports import read_dbf, wall_chart, with_ids

SHEET = """Section,No,Name,US Chess ID,NWSRS ID,Rating,Round 1
Open,1,Ada Alder,30000001,aldd12ab,1500,W2
Open,2,Ben Birch,30000002,ALDD12AC,1400,L1
Novice,1,Cy Cedar,30000003,ALDD12AD,,D2
Novice,2,Di Fir,30000004,ALDD12AE,,D1
"""
EVENT = ["--name", "Spring Open", "--starts-on", "2027-03-13", "--time-control", "G/45 d5"]
PLACE = ["--city", "Salem", "--state", "or", "--postal-code", "97301"]
OFFICIALS = ["--affiliate", "A1234567", "--chief-td", "12345678"]


def written(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_every_section_of_a_file_is_reported(tmp_path):
    (path := tmp_path / "results.csv").write_text(SHEET)
    succeeding("report", path, *EVENT, *PLACE, *OFFICIALS, "--out", tmp_path / "us")
    _, sections, players = read_dbf(written(tmp_path / "us"), tmp_path)
    assert [(row["S_SEC_NAME"], row["S_R_SYSTEM"]) for row in sections] == [
        ("Open", "D"),
        ("Novice", "D"),
    ]
    assert wall_chart(players) == ["Alder, Ada W2", "Birch, Ben L1", "Cedar, Cy D2", "Fir, Di D1"]
    printed = succeeding("report", path, *EVENT, "--format", "nwsrs", "--out", tmp_path, "--json")
    assert len(json.loads(printed)["files"]) == 2
    assert "1,Alder,Ada,ALDD12AB,W,2" in (tmp_path / "01-Open.csv").read_text()


def test_what_blocks_it_is_said_in_one_line_and_nothing_is_written(tmp_path):
    (path := tmp_path / "results.csv").write_text(SHEET.replace("30000002", ""))
    command = ["report", path, "--out", tmp_path / "us"]
    assert failing(*command) == "--name: Enter the event's name."
    assert failing(*command, *EVENT, *PLACE) == "The US Chess report needs --affiliate, --chief-td."
    assert failing(*command, *EVENT, *PLACE, *OFFICIALS) == (
        "Ben Birch (Open): There is no US Chess ID."
    )
    assert not (tmp_path / "us").exists()


def test_a_trf_gives_its_own_name_and_date(tmp_path):
    (path := tmp_path / "open.trf").write_bytes(as_trf(with_ids(chart("Ada 0 W2w\nBen 0 L1b"))))
    flags = ["--chief-arbiter", "Rowan Ashdown", "--federation", "USA", "--time-control", "90+30"]
    succeeding("report", path, "--format", "fide", *PLACE, *flags, "--out", tmp_path)
    headers = (tmp_path / "01-Open.trf").read_text().splitlines()
    assert {"012 Spring Open, Open", "042 2027/03/13", "222 5400+30"} <= set(headers)


def test_a_total_is_no_section_and_what_was_not_understood_is_said(tmp_path):
    sheet = SHEET.replace("1500", "about 1500").replace("Novice", "Total Beginners")
    (path := tmp_path / "results.csv").write_text(sheet + "Total,,,,,2900,\n")
    said = succeeding("report", path, *EVENT, "--format", "nwsrs", "--out", tmp_path, "--json")
    assert (tmp_path / "02-Total-Beginners.csv").exists()
    assert json.loads(said)["warnings"] == [
        "Row 2: “about 1500” was not understood, so Rating is left blank.",
        "Rows with no player were left out: 6.",
    ]
