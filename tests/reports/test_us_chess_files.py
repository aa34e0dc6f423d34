from dataclasses import replace

import pytest

from chalicelib.players.models import OfficialRecord, PlayerDetails
from chalicelib.players.names import parse_name
from chalicelib.reports.federations import ReportBlocked, obstacles_to, write_report
from chalicelib.reports.lines import by_who_played, table_of_games
from chalicelib.results.boards import Outcome
from chalicelib.results.crosstable import Game, Participant, Result
from chalicelib.results.models import Results, Substitution
from chalicelib.results.slots import slots_of
from chalicelib.tournaments.formats import RatingBody
from chalicelib.tournaments.models import Section
from tests.support.crosstables import chart, entry, random_swiss
from tests.support.reports import event_of, read_dbf, section, wall_chart, with_ids

US = RatingBody.USCHESS
ONE_GAME = "Ada 1500 W2w\nBen 1400 L1b"


@pytest.fixture
def read(tmp_path):
    return lambda *sections, **more: read_dbf(
        write_report(event_of(*sections, **more), US), tmp_path
    )


def blockers(*sections, **more):
    return [each.code for each in obstacles_to(event_of(*sections, **more), US) if each.blocks]


def test_the_three_files_have_the_layout_of_format_2c(tmp_path):
    files = write_report(event_of(section(with_ids(chart(ONE_GAME)))), US)
    event, sections, players = read_dbf(files, tmp_path)
    assert [*event.records[0].values()] == [
        *("2C", "CLUBKNIGHT", "", "Spring Open", "1", "20270313", "20270313", "A1234567"),
        *("Salem", "OR", "97301", "USA", "N", "12345678", "", ""),
    ]
    assert [*sections.records[0].values()] == [
        *("", "1", "Open", "R", "G/90;+30", "12345678", "", "S", "1", "2", "20270313"),
        *("20270313", "", "N", "", "N"),
    ]
    assert [*players.records[1].values()] == ["", "1", "2", "30000002", "Ben", "", "1400", "L1B"]
    assert [each.header.recordlen for each in (event, sections, players)] == [414, 131, 70]
    assert {field.type for each in (event, sections, players) for field in each.fields} == {"C"}
    assert {(content[0], content[-1]) for content in files.values()} == {(0x03, 0x1A)}


def test_byes_and_forfeits_are_coded_and_a_shorter_section_is_padded(read):
    table = chart("Ada 0 W2w X3 B\nBen 0 L1b H D3w\nCy 0 U F1 D2b")
    _, _, players = read(section(with_ids(table)), section(with_ids(chart(ONE_GAME)), "Novice"))
    assert wall_chart(players) == [
        *("Ada W2W X0 B0", "Ben L1B H0 D3W", "Cy U0 F0 D2B", "Ada W2W U0 U0", "Ben L1B U0 U0"),
    ]
    assert [row["D_RATING"] for row in players][:3] == ["0", "0", "0"]


def test_every_game_of_a_large_section_is_mirrored(read):
    rows = {row["D_PAIR_NUM"]: row for row in read(section(with_ids(random_swiss(120, 7))))[2]}
    games = [
        (number, name, cell)
        for number, row in rows.items()
        for name, cell in row.items()
        if "RND" in name and cell[0] in "WDL"
    ]
    assert len(games) > 700
    for number, name, cell in games:
        theirs = {"W": "L", "D": "D", "L": "W"}[cell[0]] + number + {"W": "B", "B": "W"}[cell[-1]]
        assert rows[cell[1:-1]][name] == theirs


def test_each_quad_is_a_section_and_keeps_its_number_when_the_name_is_cut(read):
    table = chart("A 0 W2w\nB 0 L1b\nC 0 D4w\nD 0 D3b", round_robin=True, quad=[1, 1, 2, 2])
    _, sections, players = read(section(with_ids(table), "Saturday Afternoon Scholastic Quads"))
    assert [row["S_SEC_NAME"] for row in sections] == [
        "Saturday Afternoon Sch, quad 1",
        "Saturday Afternoon Sch, quad 2",
    ]
    assert wall_chart(players) == ["A W2W", "B L1B", "C D2W", "D D1B"]


def test_names_become_ascii_and_are_cut_without_shifting_a_field(read):
    table = chart("Łukasz_Żółć 1500 W2w\n王小明_Wolfeschlegelsteinhausenbergerdorff 1400 L1b")
    event, _, players = read(section(with_ids(table)), name="Großes Frühlingsturnier ♞ " * 3)
    assert wall_chart(players) == ["Zolc, Lukasz W2W", "Wolfeschlegelsteinhausenberger L1B"]
    assert event.records[0]["H_TOT_SECT"] == "1"


def test_the_official_name_the_state_and_the_rating_for_the_speed_are_reported(read):
    ratings = {"regular": {"value": 1500}, "quick": {"value": 1350}}
    record = OfficialRecord(id="30000001", name=parse_name("Adaline Alder"), ratings=ratings)
    ada = PlayerDetails(
        name=parse_name("Ada Alder"), uscf_id=record.id, state="WA", records={"uscf": record}
    )
    table = with_ids(chart(ONE_GAME, entry_id=["ada", None]))
    _, sections, players = read(section(table, how={"time_control": "15+2"}), details={"ada": ada})
    assert [*players.records[0].values()][4:7] == ["Alder, Adaline", "WA", "1350"]
    assert sections.records[0]["S_R_SYSTEM"] == "Q"


def test_a_re_entry_is_one_player_with_the_games_of_both_entries(read):
    ids = ["11111111", "22222222", "33333333", "11111111"]
    table = chart("Ada 0 L2w U\nBen 0 W1b B\nCy 0 B L4w\nAda 0 H W3b", uscf_id=ids)
    assert wall_chart(read(section(table))[2]) == ["Ada L2W W3B", "Ben W1B B0", "Cy B0 L1W"]


def test_a_substitute_is_rated_for_their_own_games_only(read):
    table = chart("Ada 0 W2w D2b\nBen 0 L1b D1w", entry_id=["Ada", "Ben"])
    change = Substitution(replaced_entry_id="Ada", entry_id="Cy", from_round=2)
    entries = {name: entry(name) for name in ("Ada", "Ben", "Cy")}
    results = Results(section_id="open", table=table, substitutions=[change])
    table = by_who_played(slots_of(results, entries, Section(id="open", name="Open")))
    assert wall_chart(read(section(with_ids(table)))[2]) == [
        "Cy U0 D2B",
        "Ben L3B D1W",
        "Ada W2W U0",
    ]


def test_whoever_played_no_game_needs_no_id_and_leaves_no_gap(read):
    ids = [None, "11111111", None, "22222222"]
    table = chart("House 0 U U\nAda 0 X3 W4w\nGone 0 F2 U\nBen 0 B L2b", uscf_id=ids)
    assert wall_chart(read(section(table))[2]) == ["Ada X0 W2W", "Ben B0 L1B"]


def test_extra_games_are_put_in_rounds_in_which_nobody_plays_twice(read):
    ada, ben, cy = (Participant(0, name, entry_id=name) for name in ("Ada", "Ben", "Cy"))
    table = table_of_games([(ada, ben, Outcome.DRAW), (cy, ada, Outcome.WHITE_WINS)])
    assert wall_chart(read(section(with_ids(table)))[2]) == [
        "Ada D2W L3B",
        "Ben D1B U0",
        "Cy U0 W1W",
    ]


def test_a_game_that_a_file_marks_as_unrated_is_not_sent_as_rated(read):
    table = with_ids(chart("Ada 0 W2w W2b\nBen 0 L1b L1w"))
    for line in table.players:
        line.games[2] = replace(line.games[2], rated=False)
    assert wall_chart(read(section(table))[2]) == ["Ada W2W X0", "Ben L1B F0"]


def test_each_fault_blocks_the_report():
    sound = with_ids(chart(ONE_GAME))
    waiting = sound.having(
        replace(line, games={1: Game(Result.PENDING, 3 - line.start)}) for line in sound.players
    )
    assert blockers(section(sound)) == []
    assert blockers(section(chart(ONE_GAME, uscf_id=["11111111", None]))) == ["missing_id"]
    assert blockers(section(chart(ONE_GAME, uscf_id=["11111111", "123"]))) == ["malformed_id"]
    assert blockers(section(chart(ONE_GAME, uscf_id=["11111111"] * 2))) == ["repeated_id"]
    assert blockers(section(with_ids(chart("Ada 0 W2w\nBen 0 W1b")))) == ["results_disagree"]
    assert blockers(section(waiting)) == ["missing_result"]
    assert blockers(section(sound, has_rounds_left=True)) == ["rounds_to_play"]
    assert blockers(section(sound), city=None) == ["missing_place"]
    assert blockers(section(sound, how={"time_control": "Brisk"})) == ["no_time_control"]
    assert blockers(section(sound, how={"time_control": "1+0"})) == ["too_fast"]
    assert blockers(section(sound, how={"rated_by": []})) == ["not_rated"]
    assert blockers(section(chart("Ada 0"))) == ["no_games"]
    assert blockers(*[section(sound)] * 100) == ["too_large"]
    with pytest.raises(ReportBlocked):
        write_report(event_of(section(waiting)), US)
