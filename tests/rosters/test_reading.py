import pytest

from chalicelib.rosters.matching.preview import preview
from chalicelib.rosters.reading.findings import is_ticked, state_of
from chalicelib.rosters.reading.open_roster import open_roster
from chalicelib.rosters.reading.row_reader import shown_player
from chalicelib.sheets.columns import with_answers
from chalicelib.sheets.reading import Unreadable
from chalicelib.sheets.writing import write_csv


def read(text, **layout):
    opened = open_roster(text.encode())
    return list(preview(opened.layout(2027, {}, {}).but(**layout), opened.rows))


def cell(field, value):
    """The value as it is stored, and the row's state."""
    opened = open_roster(write_csv([["Name", "Other"], ["Ada Tolbridge", value]]))
    layout = opened.layout(2027, {}, {})
    [row] = preview(layout.but(columns=with_answers(layout.columns, {2: field})), opened.rows)
    return shown_player(row.player, row.email).get(field), state_of(row.findings)


def names(rows):
    return [str(row.player.name) for row in rows]


def states(rows):
    return [state_of(row.findings) for row in rows]


READ = {
    "rating": {
        1204: ["1204", "1,204", "1204.0", "1204P12", "1204/9", "1204*", "1204-45", "１２０４"]
    },
    "uscf_id": {"98760012": ["98760012.0", "98,760,012", "#98760012"]},
    "nwsrs_id": {"ALDFZ901": ["aldfz901"]},
    "grade": {
        "Pre-K": [
            "PRE_K",
            "pre k",
            "PK",
            "PreK",
            "Pre-Kindergarten",
            "Preschool",
            "TK",
            "4K",
            "K4",
        ],
        "K": ["KG", "Kinder", "Kindergarten", "5K", "K5", "K-5"],
        "7": ["07", "7.0", "7th", "seventh", "Grade 7", "7th grade"],
    },
    "gender": {"Female": ["f", "G", "Girl", "weiblich", "W"], "Male": ["M", "B", "männlich"]},
    "title": {"WFM": ["wfm", "wf"]},
    "birth_date": {"2015-03-04": ["3/4/15", "04.03.2015"], "1990": ["1990.0", "1990/00/00"]},
    "email": {
        "meg@example.com": [
            "Meg <MEG@example.com>",
            "mailto:meg@example.com",
            "meg@example.com (mom)",
        ]
    },
    "lichess_username": {"ada_t": ["@ada_t", "https://lichess.org/@/ada_t"]},
}


@pytest.mark.parametrize("field", READ)
def test_a_value_is_read_however_a_roster_spells_it(field):
    for stored, spellings in READ[field].items():
        assert {each: cell(field, each) for each in spellings} == dict.fromkeys(
            spellings, (stored, "ready")
        )


@pytest.mark.parametrize(
    ("field", "spellings", "state"),
    [
        ("rating", ["unrated", "New", "NR", "0", "N/A"], "ready"),
        ("uscf_id", ["0", "NONE", "-", "00000000"], "ready"),
        ("team", ["N/A", "n/a"], "ready"),
        ("phone", ["N/A"], "ready"),
        ("grade", ["N/A"], "ready"),
        ("rating", ["1204.5", "800-900", "12040"], "warning"),
        ("uscf_id", ["9876001", "9.88E+07"], "warning"),
        (
            "email",
            ["meg at home", "meg. o@example.com", "meg,o@example.com", "meg@example.co m"],
            "warning",
        ),
        ("birth_date", ["spring"], "warning"),
        ("birth_date", ["02/31/2015"], "error"),
        (
            "grade",
            ["K-3", "K-8", "-1", "0", "9-12", "1/2", "5+", "10 years", "Freshman", "13"],
            "error",
        ),
    ],
)
def test_no_value_is_blank_a_doubtful_one_warns_and_a_harmful_one_stops(field, spellings, state):
    assert {cell(field, each) for each in spellings} == {(None, state)}


def test_each_name_is_turned_round_on_its_own():
    rows = read('Name\n"Tolbridge, Ada"\nBen Orrel\n"Sam Davis, Jr."')
    assert names(rows) == ["Ada Tolbridge", "Ben Orrel", "Sam Davis Jr."]


def test_a_typed_list_of_names_is_not_cut_at_its_commas():
    assert names(read("Name\nTolbridge, Ada\nOrrel, Ben")) == ["Ada Tolbridge", "Ben Orrel"]
    assert names(read("Name\nAda Tolbridge,Red\nBen Orrel,Red")) == ["Ada Tolbridge", "Ben Orrel"]


def test_surname_first_turns_round_the_names_that_have_no_comma():
    text = 'Name\nOrrel Ben Lee\nvan der Berg Eva\nDE LA TOUR Jean\n"Tolbridge, Ada"\nCher'
    assert names(read(text, surname_first=True)) == [
        *("Ben Lee Orrel", "Eva van der Berg", "Jean DE LA TOUR", "Ada Tolbridge", "Cher")
    ]


def test_the_split_name_is_used_only_where_both_halves_are_filled():
    rows = read("Name,First Name,Last Name\nA. Ruiz,Ada,Ruiz Paz\nBen Tolbridge,Benjamin,")
    assert [row.player.name.family_first for row in rows] == ["Ruiz Paz, Ada", "Tolbridge, Ben"]


def test_a_dutch_names_middle_column_joins_the_last_name():
    [row] = read("Voornaam;Tussenvoegsel;Achternaam\nEva;van der;Berg")
    assert row.player.name.family_first == "van der Berg, Eva"


def test_a_title_before_the_name_moves_to_the_title():
    rows = read('Name\nGM IVO MARKELL\n"WFM Orrel, Eva"\nIm Soo Jin')
    assert [row.player.title for row in rows] == ["GM", "WFM", None]
    assert names(rows) == ["IVO MARKELL", "Eva Orrel", "Im Soo Jin"]


def test_one_day_first_date_puts_the_columns_other_dates_in_doubt():
    sure, unsure = read("Name,DOB\nAda T,24/03/2015\nBen T,03/04/2015")
    assert (sure.player.birth_date, unsure.player.birth_date) == ("2015-03-24", None)
    assert "day or the month first" in unsure.findings[0].text


def test_a_row_in_error_still_shows_what_could_be_read():
    no_name, bad_grade = rows = read("Name,Grade\n,4\nAda Tolbridge,K-12")
    assert states(rows) == ["error", "error"]
    assert (no_name.player.grade, names([bad_grade])) == ("4", ["Ada Tolbridge"])


def test_those_who_left_and_rows_that_are_no_player_start_unticked():
    left = ["Withdrawn", "No-show", "Waitlisted", "Pending payment"]
    lines = [f"Ada {each},{each}" for each in [*left, "Registered", "N/A"]]
    rows = read("\n".join(["Name,Status", *lines, "Total: 6 players"]))
    ticks = [is_ticked(row.findings, chosen=None) for row in rows]
    assert ticks == [False] * 4 + [True, True, False]


def test_a_column_headed_withdrew_flags_those_with_a_tick_in_it():
    assert states(read("Name,WITHDREW\nAda T,TRUE\nBen T,FALSE")) == ["warning", "ready"]


def test_a_name_that_was_garbled_in_saving_warns():
    rows = read("Name,Grade\nMira Nikoli?,1\nJosÃ© Ruiz,2\nSean O&#039;Tarrow,3\nJosé D’Arcy,4")
    assert states(rows) == ["warning", "warning", "warning", "ready"]


@pytest.mark.parametrize(
    ("first", "second", "state"),
    [
        ("Ada T,98760011,,", "A. T,98760011,,", "skipped"),
        ("Ada T,,meg@example.com,", "ADA T,,MEG@example.com,", "skipped"),
        ("Ada T,,,4", "Ada T,,,4", "skipped"),
        ("Ada T,98760011,,", "Ada T,,,", "warning"),
        ("Ada T,,,4", "Ada T,,,6", "ready"),
        ("Ada T,0,meg@example.com,", "Ben T,0,meg@example.com,", "ready"),
        ("Ada T,98760011,,K-8", "Ada T,98760011,,4", "ready"),
    ],
)
def test_a_player_listed_twice_is_entered_once_and_two_players_are_not_one(first, second, state):
    assert states(read(f"Name,USCF ID,Email,Grade\n{first}\n{second}"))[1] == state


def test_a_header_that_is_repeated_is_no_player():
    assert names(read("Name,Grade\nAda T,4\nName,Grade\nBen T,5")) == ["Ada T", "Ben T"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"Name,Rating\n", "no players"), (b"Name\n" + b"Ada Tolbridge\n" * 10_001, "10,000 rows")],
    ids=["header only", "one row too many"],
)
def test_a_roster_with_no_players_or_too_many_names_the_cause(content, cause):
    with pytest.raises(Unreadable) as refusal:
        open_roster(content)
    assert cause in refusal.value.message


def test_beside_h_for_hombre_m_is_mujer():
    def genders(cells):
        rows = read("Nombre;Sexo\n" + "".join(f"Ana Ruiz;{cell}\n" for cell in cells))
        return [row.player.gender for row in rows]

    assert genders("HM") == ["Male", "Female"]
    assert genders("GF") == ["Male", "Female"]
    assert genders("FM") == ["Female", "Male"]


def test_a_lists_numbering_and_a_doctorate_are_no_part_of_a_name():
    rows = read("Players;Club\n1. Ada Tolbridge;A\nOrrel,Sam,Prof. Dr.;B")
    assert names(rows) == ["Ada Tolbridge", "Sam Orrel"]


def test_a_heading_between_players_waits_to_be_ticked():
    rows = read("Name,Rating\nOPEN SECTION\nAda Tolbridge,1804\nU1200\nSam Underhill,900")
    assert [is_ticked(row.findings, chosen=None) for row in rows] == [False, True, False, True]


@pytest.mark.parametrize(
    "line",
    [
        *(",K-3 Team,", ",Coach: Ms Ray,", ",Room 12,", ",Ms Ray's class,", ",3rd Grade,"),
        *("Total,,2400", ",Total,2", "Standings are at https://example.org/42,,", "Beginners,,"),
        *(",Varsity,", ",Coach Ray,", ",Rm. 12,", ",Ms. Ray's room,", ",* = needs a ride,"),
        *(",Last updated 3/4/2026,", ",Wait list,", "2,BYE,"),
    ],
)
def test_headings_totals_and_footers_are_left_out_with_a_remark(line):
    rows = read(f"No.,Name,Rating\n1,Ada Room,1204\n{line}\n2,Player 2,")
    assert states(rows) == ["ready", "skipped", "ready"]
    assert "a heading, a total or a note" in rows[1].findings[0].text


def test_a_name_of_one_word_is_a_player_in_a_list_of_names_or_with_details():
    assert states(read("Name\nAda\nBen")) == ["ready", "ready"]
    assert states(read("Name,Grade\nAda,3\nBen,")) == ["ready", "ready"]
    assert states(read("Name,Grade\nAda Orrel,3\nBen,4\n王伟,")) == ["ready"] * 3


def test_a_status_says_who_has_withdrawn():
    rows = read("Name,Status\nAda Orrel,Not withdrawn\nBen Vale,Scratched\nCy West,Not coming")
    assert [row.has_withdrawn for row in rows] == [False, True, True]
    assert [is_ticked(row.findings, chosen=None) for row in rows] == [True, False, False]


def test_a_club_list_may_have_spaces_that_do_not_break():
    assert names(read("NAME\xa0=\xa0Orrel, Ada\nRATING = 1204")) == ["Ada Orrel"]


def test_the_first_of_two_whole_addresses_is_kept():
    for both in ("meg@example.com; al@example.com", "Mom: meg@example.com or Al <al@example.com>"):
        assert cell("email", both) == ("meg@example.com", "warning")


def test_quotation_marks_around_a_whole_name_are_no_part_of_it():
    assert names(read('Name,Grade\n"""Orrel, Ben""",1\n"Al ""Bo"" Vale",2')) == [
        *("Ben Orrel", 'Al "Bo" Vale')
    ]


@pytest.mark.parametrize("label", ["ID# ", "I. D.#"])
def test_a_swisssys_club_list_is_read_player_by_player(label):
    ada, ben = read(f"NAME = Orrel, Ada\r\n{label}= 98760011\r\n\r\nName=Vale, Ben\r\nRating=900")
    assert shown_player(ada.player, None) == {"name": "Ada Orrel", "uscf_id": "98760011"}
    assert shown_player(ben.player, None) == {"name": "Ben Vale", "rating": 900}
