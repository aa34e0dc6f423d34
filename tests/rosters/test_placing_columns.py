import pytest

from chalicelib.rosters.reading.open_roster import open_roster

ASK = None


def columns(text, custom=None, remembered=None):
    opened = open_roster(text.encode(), list((custom or {}).values()))
    return opened.layout(2027, custom or {}, remembered or {}).columns


def fields(text, **known):
    return [column.field for column in columns(text, **known)]


PROGRAMS = {
    "Google Forms": (
        "Timestamp,Email Address,What is your child's name?,Which section will you play in?,"
        '"USCF ID (if you have one)",Current grade,Parent name\n'
        "3/4/2027 9:52:33,mum@example.com,Ada Tolbridge,Open,98760011,4th,Meg Tolbridge",
        ["ignore", "email", "name", "section", "uscf_id", "grade", ASK],
    ),
    "A form that splits names": (
        "Student Name - First Name,Student Name - Last Name,Name (Middle),Parent Name - First\n"
        "Ada,Tolbridge,May,Meg",
        ["first_name", "last_name", ASK, ASK],
    ),
    "A German form": (
        "Vorname des Kindes,Nachname des Kindes,Name der Schule,Name der Mutter\nAda,T,Nord,Meg T",
        ["first_name", "last_name", "team", ASK],
    ),
    "Swiss-Manager's groups": ("Name;Typ;Gr\nT Ada;U12;1", ["name", ASK, ASK]),
    "SwissSys": (
        "NAME,ID,RATING,EXP1,TEAM,SEX,WITHDREW\nADA T,98760011,1204,12/31/2027,ALD,F,FALSE",
        ["name", "uscf_id", "rating", "ignore", "team", "gender", "status"],
    ),
    "WinTD": (
        "Name\tID\tUSCF\tExp.\tTtl\tGr\nT, Ada\t98760011\t1204\t12/31/2027\tWCM\t4",
        ["name", "uscf_id", "uscf_rating", "ignore", "title", "grade"],
    ),
    "Swiss-Manager": (
        "Name;FIDE-No;Rating nat;RtgI;Birth;Club/City\nT Ada;99900701;1700;1650;2011;Graz",
        ["name", "fide_id", "rating", "fide_rating", "birth_date", "team"],
    ),
    "Vega": (
        "NAME;G;IDFIDE;ELOFIDE;ELONAT\nT Ada;f;99900701;1650;1700",
        ["name", "gender", "fide_id", "fide_rating", "rating"],
    ),
    "Sharly Chess": (
        "last_name,first_name,year_of_birth,mail,club,fide_id,owed\nT,Ada,2011,a@b.fr,Nice,99900701,0",
        ["last_name", "first_name", "birth_date", "email", "team", "fide_id", "ignore"],
    ),
    "German": (
        "Name;Vorname;Verein;DWZ;Elo;Jahrgang\nTolbridge;Ada;SV Süd;1700;1650;2011",
        ["last_name", "first_name", "team", "rating", "fide_rating", "birth_date"],
    ),
    "French": (
        "Nom;Prénom;Né(e) le;Sexe;Elo;Courriel\nTolbridge;Ada;24/03/2011;F;1399 E;a@b.fr",
        ["last_name", "first_name", "birth_date", "gender", "rating", "email"],
    ),
    "Spanish": (
        "Nombre;Apellidos;Colegio;Teléfono;ID FIDE\nAda;Ruiz Paz;Sol;600 555 014;99900701",
        ["first_name", "last_name", "team", "phone", "fide_id"],
    ),
    "Dutch": (
        "Voornaam;Achternaam;Vereniging;Geboortedatum;KNSB rating\nAda;Dam;SV Oost;24-3-2011;1204",
        ["first_name", "last_name", "team", "birth_date", "rating"],
    ),
}


@pytest.mark.parametrize("source", PROGRAMS)
def test_the_usual_headers_are_known(source):
    text, expected = PROGRAMS[source]
    assert fields(text) == expected


@pytest.mark.parametrize(
    ("header", "values", "field"),
    [
        ("USCF", ["98760011", "NONE"], "uscf_id"),
        ("USCF", ["1204", "unrated", "987P4"], "uscf_rating"),
        ("USCF", ["Yes", "No"], ASK),
        ("USCF #", ["98760011", "none yet"], "uscf_id"),
        ("Child's date of birth", ["3/4/2015"], "birth_date"),
        ("Birth date", ["42087"], "birth_date"),
        ("FIDE", ["99900701"], "fide_id"),
        ("Rating (USCF)", ["1204"], "uscf_rating"),
        ("Rating (Lichess)", ["1204"], ASK),
        ("Rating (USCF or FIDE)", ["1204"], "rating"),
        ("ID", ["98760011"], ASK),
        ("USCF ID", ["1204", "987"], ASK),
        ("USCF ID", ["9876001"], "uscf_id"),
        ("Rating", ["98760011"], ASK),
        ("Grade", ["1650", "1720"], ASK),
        ("Grade", ["K-12", "Freshman"], "grade"),
        ("Parent first name", ["Meg"], ASK),
        ("Emergency phone", ["312 555 0142"], ASK),
        ("3. Verein / Club", ["SV Süd"], "team"),
        ("Name / Email", ["a@example.com"], ASK),
        ("Class", ["4", "5"], ASK),
    ],
)
def test_a_column_is_placed_by_its_values_too_or_else_asked_about(header, values, field):
    rows = "".join(f"Ada Tolbridge;{value}\n" for value in values)
    assert fields(f"Name;{header}\n{rows}")[1] == field


def test_a_parents_name_is_not_taken_for_the_players():
    assert fields("Name,Student name\nMeg Orrel,Ada Orrel") == [ASK, "name"]
    assert fields("First name,Last name,Child\nMeg,Orrel,Ada Orrel") == [ASK, ASK, "name"]
    assert fields("First name,Last name,First name\nMeg,Orrel,Ada") == [ASK, "last_name", ASK]


def test_a_filled_column_wins_its_field_from_an_empty_one():
    assert fields("Name,Team,School\nAda Tolbridge,,Alder") == ["name", "ignore", "team"]


def test_with_no_header_only_what_is_certain_is_placed_and_the_rest_is_offered():
    found = columns("Ada Tolbridge,1204,a@example.com\nBen Orrel,900,b@example.com")
    assert [(each.field, each.suggestion) for each in found] == [
        (ASK, "name"),
        (ASK, "rating"),
        ("email", None),
    ]
    assert fields("Ada Tolbridge\nBen Orrel") == ["name"]


def test_a_column_is_not_offered_as_something_that_its_header_does_not_say():
    found = columns("Name,Paid on,Coach email\nAda Tolbridge,2026-03-04,coach@example.com")
    assert [(each.field, each.suggestion) for each in found[1:]] == [(ASK, None), (ASK, None)]


def test_a_custom_field_has_its_column_unless_that_is_a_built_in_fields_own_name():
    custom = {"answers.a": "School", "answers.b": "Team", "answers.c": "City"}
    found = fields("Name,Team,School,Team,CITY\nAda T,Red,Alder,Bughouse,Graz", custom=custom)
    assert found == ["name", "team", "answers.a", "answers.b", "answers.c"]


def test_an_earlier_answer_is_used_only_while_the_values_fit_it():
    remembered = {"id": "uscf_id"}
    assert fields("Name,ID\nAda T,98760011", remembered=remembered)[1] == "uscf_id"
    assert fields("Name,ID\nAda T,17", remembered=remembered)[1] is ASK
