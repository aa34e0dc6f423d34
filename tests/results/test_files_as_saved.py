"""A cell is read whole or warned about, no round is dropped, and stated totals are checked."""

from fractions import Fraction
from operator import attrgetter

import pytest

from chalicelib.results.crosstable import Colour
from chalicelib.results.files.read_results import read_results
from chalicelib.sheets.limits import Unreadable
from tests.support.crosstables import as_trf, chart, tabulated
from tests.support.results import commit, scores, upload

GAMES = """
Ada 1900 W3w D2b
Ben 1800 W4b D1w
Cy 1200 L1b W4w
Di 1100 L2w L3b
"""
RULE = "-" * 60


def read(text, section=None):
    return read_results(text.encode(), section)


def games_in(table, *, colours=True):
    return [
        [(game.result, game.opponent, colours and game.colour) for game in player.games.values()]
        for player in table.players
    ]


@pytest.mark.parametrize(
    ("cell", "rating"),
    [("1\xa0804", 1804), ("1\u202f804", 1804), ("1.804", 1804), ("1204P12", 1204), ("987*", 987)],
)
def test_a_rating_is_read_whole(cell, rating):
    found = read(f"Name;Rating;Points\nAda Alder;{cell};3\nBen Birch;900;2")
    assert (found.table.players[0].rating, found.warnings) == (rating, [])


@pytest.mark.parametrize("cell", ["18 04", "18040", "1804 1790", "about 1800"])
def test_a_rating_that_cannot_be_read_whole_is_left_blank_with_a_warning(cell):
    found = read(f"Name;Rating;Points\nAda Alder;{cell};3\nBen Birch;900;2")
    assert found.table.players[0].rating is None
    assert found.warnings == [f"Row 2: “{cell}” was not understood, so Rating is left blank."]


def test_of_two_rating_columns_the_filled_one_is_read():
    found = read("Name,FIDE rating,USCF rating,Points\nAda Alder,0,1900,3\nBen Birch,,1800,2")
    assert [player.rating for player in found.table.players] == [1900, 1800]


def test_rounds_with_a_colon_are_games():
    rows = ["Name\tTotal\t1\t2", "Ada\t1.5\t3:W\t2:D", "Ben\t1.5\t4:1\t1:.5"]
    found = read("\n".join([*rows, "Cy\t1\t1:L\t4:W", "Di\t0\t2:0\t3:L"]))
    assert games_in(found.table, colours=False) == games_in(chart(GAMES), colours=False)


def test_a_round_in_three_cells_is_one_round():
    rows = ["Name,Rd 1,,,Rd 2,,,Pts", "Ada,3,w,1,2,b,0.5,1.5", "Ben,4,b,1,1,w,½,1.5"]
    found = read("\n".join([*rows, "Cy,1,b,0,4,w,1,1", "Di,2,w,0,3,b,0,0"]))
    assert (games_in(found.table), found.warnings) == (games_in(chart(GAMES)), [])


def test_a_column_that_may_be_a_round_is_never_dropped_in_silence():
    found = read("Name,Points,1,2\nAda,2,beat Ben,beat Ben\nBen,0,lost,lost")
    assert [warning[:31] for warning in found.warnings] == [
        "Column “1” may be a round, but ",
        "Column “2” may be a round, but ",
    ]


@pytest.mark.parametrize("header", ["Round {}", "{}"])
def test_a_fifty_first_round_is_refused(header):
    headers = ",".join(header.format(number) for number in range(1, 52))
    with pytest.raises(Unreadable) as refusal:
        read(f"Name,{headers}\nAda{',W2' * 51}\nBen{',L1' * 51}")
    assert "more than 50 rounds" in refusal.value.message


def us_chess_text():
    lines = [
        RULE,
        " Pair | Player Name |Total|Round|Round|",
        " Num | USCF ID / Rtg | Pts | 1 | 2 |",
    ]
    for start, line in enumerate(GAMES.strip().upper().splitlines(), 1):
        name, rating, one, two = line.split()
        lines += [
            RULE,
            f"    {start} | {name} ALDER     |     |{one[0]}   {one[1]}|{two[0]}   {two[1]}|",
            f"   WA | 9876001{start} / R: {rating}P9 ->1500 |N:4 |{one[2]}    |{two[2]}    |",
        ]
    return "\n".join(lines)


def test_us_chess_text_crosstable_gives_games_ids_and_ratings():
    table = read(us_chess_text()).table
    assert games_in(table) == games_in(chart(GAMES))
    assert (table.players[1].uscf_id, table.players[1].rating) == ("98760012", 1800)


def test_a_text_file_of_two_sections_is_refused_for_that_cause():
    with pytest.raises(Unreadable) as refusal:
        read(f"{us_chess_text()}\n{us_chess_text()}")
    assert "another section" in refusal.value.message


def test_a_crosstable_in_aligned_columns_gives_games():
    lines = [
        "Cross Table at round 2",
        "  N NAME            Rtg  T  Fed  Pts |   1     2   |  BucT",
        RULE,
        "  1 Alder Ada      1900 WFM USA  1.5 | +W3   =B2   |   2.5",
        "  2 Birch Ben      1800     USA  1.5 | +B4   =W1   |   1.5",
        "  3 Cedar Cy       1200     USA  1.0 | -B1   +W4   |   1.5",
        "  4 Dogwo Di       1100     USA  0.0 | -W2   -B3   |   2.5",
    ]
    table = read("\n".join(lines)).table
    assert games_in(table) == games_in(chart(GAMES))
    assert (table.players[0].name, table.players[0].game(1).colour) == ("Alder Ada", Colour.WHITE)


def test_a_trf_bye_with_no_result_is_worth_what_the_total_says():
    text = as_trf(chart("Ada 1900 W2w H\nBen 1800 L1b B\nCy 1700 U U")).decode()
    found = read(text.replace("- H", "-  ").replace("- U", "-  "))
    assert [found.table.points_of(p) for p in found.table.players] == [Fraction(3, 2), 1, 0]


def team_line(number, name, won, points, *starts):
    members = "".join(f"{start:>5}" for start in starts)
    return f"310 {number:>3} {name:<32} {'':5} {0:>6} {won:>6.1f} {points:>6.1f} {0:>3} {members}"


def team_file(*more, rooks=(4, 3.5)):
    table = chart("A 0 D3w\nB 0 W4b\nC 0 D1b\nD 0 L2w\nE 0 U\nF 0 U")
    teams = [(1, "Rooks", *rooks, 1, 2), (2, "Pawns", 2, 2.5, 3, 4), (3, "Kings", 2, 2, 5, 6)]
    return "\n".join([as_trf(table).decode(), *(team_line(*team) for team in teams), *more])


def test_forfeited_matches_and_team_byes_count():
    found = read(team_file("330 -+   2   3   1", "320  2.0  2.0   3   2"))
    teams = tabulated(found.table, team_event=True).teams
    assert [(team.name, team.match_points, team.game_points) for team in teams] == [
        ("Rooks", 4, 3.5),
        ("Pawns", 2, 2.5),
        ("Kings", 2, 2),
    ]
    assert found.warnings == []


@pytest.mark.parametrize(
    "bye", ["320  2.0  2.0   3   2", "320  2.0  1.0   3   2", "240 H   1    3"]
)
def test_forfeited_matches_and_team_byes_are_written_back(bye):
    table = read(team_file("330 -+   2   3   1", bye)).table
    again = read(as_trf(table).decode())
    assert (again.table.players, again.warnings) == (table.players, [])
    by_round = attrgetter("round")
    for team, matches in table.unplayed_matches.items():
        assert sorted(again.table.unplayed_matches[team], key=by_round) == sorted(
            matches, key=by_round
        )


def test_a_teams_stated_total_is_checked():
    found = read(team_file("330 -+   2   3   1", "320  2.0  2.0   3   2", rooks=(6, 3.5)))
    assert found.warnings == [
        "Rooks is given 6 match points, but its matches make 4. The matches count."
    ]


TWO_SECTIONS = "Section,Name,Points\n{},Ada Alder,3\n,Ben Birch,2\nUnder 1400,Cy Cedar,3"


def test_a_file_of_several_sections_gives_the_one_that_is_wanted():
    found = read(TWO_SECTIONS.format("Open"), "U1400 Section")
    assert [player.name for player in found.table.players] == ["Cy Cedar"]
    assert found.warnings == ["Only the rows of “Under 1400” were read, and not those of “Open”."]


def test_the_review_asks_which_section_is_meant_when_no_name_matches(event):
    review = upload(event, TWO_SECTIONS.format("Premier"), "all.csv")
    assert (review["lines"], review["sections"]) == ([], ["Premier", "Under 1400"])
    page = event.director.open(f"/result-imports/{review['id']}")
    page.press("Read that section", {"section": "Premier"})
    commit(event, review)
    assert scores(event) == [("Ada Alder", "3"), ("Ben Birch", "2")]


def names_in(found):
    return [player.name for player in found.table.players]


@pytest.mark.parametrize(
    ("text", "sections"),
    [
        ("Place,Name\nOpen\n1,Ada\n2,Ben\nReserve\n1,Cy\n,Di", ["Open", "Reserve"]),
        (
            "Open\nPlace,Name\n1,Ada\n2,Ben\n\nReserve\nPlace,Name\n1,Cy\n2,Di",
            ["First table", "Reserve"],
        ),
        ("Name,Pts\nSection A\nAda,2\nSection B\nCy,2\nDi,1", ["Section A", "Section B"]),
        ("Section,Name,Pts\n1300-,Ada,2\n1300+,Cy,2\n1300+,Di,1", ["1300-", "1300+"]),
    ],
)
def test_sections_are_never_ranked_as_one(text, sections):
    assert read(text).sections == sections
    assert names_in(read(text, sections[1])) == ["Cy", "Di"]


def test_a_line_between_players_begins_no_section_while_the_places_go_on():
    found = read("Place,Name\n1,Ada\nOregon\n1,Ben\nOpen Section continued\n3,Cy")
    assert (found.sections, names_in(found)) == ([], ["Ada", "Ben", "Cy"])


def test_a_row_of_totals_does_not_win_the_tournament():
    found = read("Name,Points\nAda Alder,2\nBen Birch,1\nTotal,3")
    assert names_in(found) == ["Ada Alder", "Ben Birch"]
    assert found.warnings == ["Rows with no player were left out: 4."]


def test_a_total_is_checked_against_rounds_that_are_only_scores():
    assert read("Name,Points,Rd 1,Rd 2\nAda,3,1,1\nBen,0.5,0,0.5").warnings == [
        "Row 2: Ada is given 3 points, but the rounds make 2. The total counts."
    ]


def test_a_name_loses_its_quotation_marks_and_a_garbled_one_warns():
    found = read_results('Name,Points\n"""Alder, Ada""",2\nŁukasz Birch,1'.encode("cp1250"))
    assert names_in(found)[0] == "Alder, Ada"
    assert ["garbled" in each for each in found.warnings] == [True]


def test_a_place_is_not_cut_at_a_space():
    found = read("Place,Name,Points\n1 2,Ada,2\n2 (tie),Ben,1")
    assert [player.stated_rank for player in found.table.players] == [None, 2]
    assert "“1 2” was not understood" in found.warnings[0]


def test_a_round_in_three_cells_may_have_its_numbers_saved_with_a_point():
    found = read("No,Name,1.Rd,,,Pts\n1,Ada,2.0,w,1.0,1\n2,Ben,1.0,b,0.0,0")
    assert games_in(found.table) == games_in(read("Name,Rd 1\nAda,2w1\nBen,1b0").table)
