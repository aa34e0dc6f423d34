import io
import random
import unicodedata
from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from chalicelib.players.models import Gender, Title
from chalicelib.results.crosstable import Colour, Crosstable, Game, Result
from chalicelib.results.files.checks import has_usable_ranks
from chalicelib.results.files.read_results import read_results
from chalicelib.results.files.wall_chart import read_cell
from chalicelib.results.tiebreak_codes import Tiebreak, TiebreakRules
from chalicelib.sheets.limits import Unreadable
from chalicelib.standings.ranking import rank
from tests.support.crosstables import as_trf, random_swiss

TRF = (
    "012 Spring Open\n"
    "062 3\n"
    "001    1 wWFM Müller, Zoë                       2105 GER    12345678 2010/03/14"
    "  1.5    1     2 w 1     3 b =\n"
    "001    2 m    Birch, Ben                        1400                           "
    "  1.0    2     1 b 0  0000 - U\n"
    "001    3      Cedar, Cy                                                        "
    "  1.0    3  0000 - H     1 w =\n"
)
WALL_CHART = """\
No,Name,Rating,Rd 1,Rd 2,Total
1,Zoë Müller,2105,W2,D3,1.5
2,Ben Birch,1400,L1,B,1
3,Cy Cedar,unr.,H,D1,1
"""
LICHESS = """\
{"rank":1,"points":3.5,"tieBreak":9.25,"rating":2105,"username":"Zoe_M","title":"WFM"}
{"rank":2,"score":3,"rating":1400,"username":"benb"}
"""


def read(text, encoding="utf-8"):
    return read_results(text.encode(encoding))


def points(reading):
    assert not reading.question, reading.question
    return [(line.name, reading.table.points_of(line)) for line in reading.table.players]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "latin-1", "utf-16"])
def test_a_trf_is_read_in_any_encoding_and_order(encoding):
    found = read("\r\n".join(reversed(TRF.splitlines())), encoding)
    zoe, ben, _ = found.table.players
    assert (zoe.name, zoe.title, zoe.gender) == ("Müller, Zoë", Title.WFM, Gender.FEMALE)
    assert (zoe.rating, zoe.fide_id, zoe.birth_date) == (2105, "12345678", "2010-03-14")
    assert ben.games == {1: Game(Result.LOSS, 1, Colour.BLACK), 2: Game(Result.PAIRING_BYE)}
    assert found.warnings == []


@pytest.mark.parametrize(
    "line",
    [
        f"013 {'Rooks':<32}   3    1",
        f"310   1 {'Rooks':<32} ROOKS   1750    2.0    2.5   1     3    1",
    ],
)
def test_team_lines_of_either_version_give_the_board_order(line):
    players = read(f"{TRF}{line}\n").table.players
    assert [(p.team, p.board) for p in players] == [("Rooks", 2), (None, None), ("Rooks", 1)]


def test_a_trf_whose_accents_or_spaces_were_changed_in_copying_reads_the_same():
    copied = unicodedata.normalize("NFD", TRF).replace("2 w 1", "2\xa0w\xa01")
    assert read(copied) == read(TRF)


def test_games_win_over_stated_points_with_a_warning():
    found = read(TRF.replace(" 1.5 ", " 2.0 "))
    assert points(found)[0] == ("Müller, Zoë", 1.5)
    assert found.warnings == [
        "Line 3: Müller, Zoë is given 2 points, but the games make 1.5. The games count."
    ]


def test_a_game_with_no_result_or_with_two_winners_only_warns():
    found = read(TRF.replace("1 b 0", "1 b 1").replace("3 b =", "3 b").replace("1 w =", "1 w"))
    said = " ".join(found.warnings)
    assert "no result yet, in round 2" in said
    assert "disagree on their game in round 1" in said


def test_ranks_that_only_repeat_the_start_numbers_are_not_offered():
    assert has_usable_ranks(read(TRF).table)
    assert not has_usable_ranks(read(TRF.replace("2 w 1", "2 w 0").replace("1 b 0", "1 b 1")).table)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("1 b 0", "1 b ?", "Line 4: round 1 has “1 b ?”"),
        ("1 b 0", "9 b 0", "Line 4: round 1 is against number 9, who is not in the file"),
        ("1 b 0", "2 b 0", "Line 4: in round 1 the player is their own opponent"),
        ("001    3", "001    2", "Line 5: number 2 is also on line 4"),
        ("1400", "14x0", "Line 4: “14x0” is not a rating"),
        ("Birch, Ben", " " * 10, "Line 4: the player has no name"),
    ],
)
def test_a_damaged_trf_names_its_line(old, new, message):
    with pytest.raises(Unreadable) as refusal:
        read(TRF.replace(old, new))
    assert refusal.value.message.startswith(message)


@pytest.mark.parametrize(
    "text",
    [
        WALL_CHART,
        "Spring Open: final\n\n" + WALL_CHART.replace(",", ";").replace("1.5", "1,5"),
        WALL_CHART.replace("Rd 1,Rd 2", "1,2").replace("1.5", "1½") + "Printed at noon\n",
        WALL_CHART.replace("W2,D3", "2w1,3b½").replace("L1,B", "1b0,-1"),
    ],
)
def test_a_wall_chart_is_read_as_games_however_it_was_saved(text):
    found = read(text)
    assert points(found) == [("Zoë Müller", 1.5), ("Ben Birch", 1), ("Cy Cedar", 1)]
    assert [game.opponent for game in found.table.players[0].games.values()] == [2, 3]


def test_a_workbook_is_read_from_the_sheet_that_has_the_table():
    book, file = Workbook(), io.BytesIO()
    book.active.append(["Thanks to our sponsors"])
    sheet = book.create_sheet("Final")
    for row in [("Place", "Player", "Score"), (1, "Ada Alder", 2.5), (None, "Ben Birch", 2.5)]:
        sheet.append(row)
    book.save(file)
    found = read_results(file.getvalue())
    assert points(found) == [("Ada Alder", 2.5), ("Ben Birch", 2.5)]
    assert [line.stated_rank for line in found.table.players] == [1, 1]
    assert "Only the sheet “Final” was read" in found.warnings[0]


@pytest.mark.parametrize(
    ("cell", "result", "opponent"),
    [
        ("W12", "win", 12),
        ("l 3", "loss", 3),
        ("D5 (b)", "draw", 5),
        ("X", "forfeit_win", None),
        ("F7", "forfeit_loss", 7),
        ("H---", "half_bye", None),
        ("bye", "pairing_bye", None),
        ("U", "zero_bye", None),
        ("=B7", "draw", 7),
        ("-W3", "loss", 3),
        ("-B3", "loss", 3),
        ("-B-", "pairing_bye", None),
        ("=BYE", "half_bye", None),
        ("> 4N", "forfeit_win", 4),
    ],
)
def test_a_round_cell_is_read_as_programs_print_it(cell, result, opponent):
    assert (read_cell(cell).result, read_cell(cell).opponent) == (result, opponent)


def test_a_table_is_known_by_a_rosters_headers_and_a_colour_by_the_opponents():
    found = read("Pl;Nom;Prénom;Nom du club;R 1;Pts\n1;Alder;Ada;Nice;+ 2B;1\n2;Birch;Ben;;- 1N;0")
    ada, ben = found.table.players
    assert (ada.name, ada.team, found.warnings) == ("Alder, Ada", "Nice", [])
    assert (ada.games[1].colour, ben.games[1].colour) == (Colour.WHITE, Colour.BLACK)


@pytest.mark.parametrize(
    "scores", ["R1,R2,R3\nAda,1,0.5,1", "R1,R2,R3\nAda,W,D,W", "Score\nAda,2½/3"]
)
def test_scores_with_no_opponents_are_points_and_not_byes(scores):
    [ada] = read(f"Name,{scores}").table.players
    assert (ada.stated_points, ada.games) == (2.5, {})


@pytest.mark.parametrize("stated", ["1", "1.5"])
def test_stated_points_may_have_a_bye_that_is_still_to_come_or_not(stated):
    found = read(f"Name,R1,R2,Total\nAda,W2,H,{stated}\nBen,L1,,0")
    assert found.warnings == ["Byes in rounds that are not paired yet are already in the points."]


def test_a_hash_heads_the_start_numbers_unless_two_share_one():
    found = read("#,Name,Rd 1,TBrk[M]\n7,Ada,W3,0\n3,Ben,L7,1")
    assert [column.field for column in found.columns] == ["start", "name", "round_1", "ignore"]
    assert read("#,Name,Points\n1,Ada,2\n1,Ben,2").columns[0].field is None


def test_a_bad_cell_names_its_row():
    assert read(WALL_CHART.replace("D1", "Q1")).question.startswith("Row 4: “Q1” is not a round's")


def test_lichess_results_give_usernames_points_and_ranks():
    found = read(LICHESS)
    assert points(found) == [("Zoe_M", 3.5), ("benb", 3)]
    assert [(p.lichess_username, p.stated_rank) for p in found.table.players][1] == ("benb", 2)


# Shaped like names, since a file's encoding is told by how much its text looks like words.
WORDS = st.sampled_from(["Z", "Zoé", "Müller", "李", "Michał", "O'Neil", "Al-Amin", "J.", "Ash,"])
NAMES = st.lists(WORDS, min_size=1, max_size=4).map(" ".join)
DETAILS = st.fixed_dictionaries(
    {
        "name": NAMES.filter(lambda name: name.strip(", ")),
        "rating": st.none() | st.integers(1, 3500),
        "title": st.none() | st.sampled_from(Title),
        "gender": st.sampled_from([None, Gender.MALE, Gender.FEMALE]),
        "fide_id": st.none() | st.integers(1000, 10**10).map(str),
        "birth_date": st.sampled_from([None, "1987", "2015-03-14"]),
    }
)


@given(st.lists(DETAILS, min_size=1, max_size=9), st.integers(0, 7), st.integers(), st.booleans())
def test_a_trf_that_clubknight_writes_reads_back_the_same(details, rounds, seed, teams):
    players = random_swiss(len(details), rounds, seed).players
    table = Crosstable([replace(p, **its) for p, its in zip(players, details, strict=True)])
    if teams:
        table = table.having(
            replace(p, team=f"Team {p.start % 2}", board=(p.start + 1) // 2) for p in table.players
        )
    ranks = {each.player.start: each.rank for each in rank(table, TiebreakRules.FIDE_2026, [])}
    assert read_results(as_trf(table, ranks)).table == table.having(
        replace(p, stated_rank=ranks[p.start], stated_points=Fraction(table.points_of(p)))
        for p in table.players
    )


def mutated(data, chance):
    at, span = chance.randrange(len(data)), chance.choice([1, 1, 2, 10, 90])
    odd = chance.choice([b"", b"0", b"9" * 9, b" ", b"\n", b"\t", b'"', b"\xff", "²½".encode()])
    return chance.choice(
        [
            data[:at] + odd + data[at + span :],
            data[:at] + odd + data[at + len(odd) :],
            data[:at] + chance.randbytes(1) + data[at + 1 :],
            data[: at + span] + data[at:],
            data[: at + 1],
        ]
    )


@pytest.mark.parametrize(
    "text", [f"{TRF}013 {'Rooks':<32}   3    1\n", WALL_CHART, LICHESS], ids=len
)
def test_no_damage_to_a_file_crashes_the_reader_or_the_ranking(text):
    chance, refused = random.Random(7), 0
    for _ in range(500):
        try:
            found = read_results(mutated(text.encode(), chance))
        except Unreadable:
            refused += 1
        else:
            refused += bool(found.question)
            rank(found.table, TiebreakRules.FIDE_2026, list(Tiebreak))
    assert 0 < refused < 500
