import pytest

from chalicelib.players.names import fold, parse_name


@pytest.mark.parametrize(
    ("typed", "shown", "family_first"),
    [
        ("Ada Lovelace", "Ada Lovelace", "Lovelace, Ada"),
        ("Lovelace, Ada", "Ada Lovelace", "Lovelace, Ada"),
        ("Sammy Davis, Jr.", "Sammy Davis Jr.", "Davis, Sammy, Jr."),
        ("Davis Jr., Sammy", "Sammy Davis Jr.", "Davis, Sammy, Jr."),
        ("Davis, Sammy, III", "Sammy Davis III", "Davis, Sammy, III"),
        ("Jorden van der Berg", "Jorden van der Berg", "van der Berg, Jorden"),
        ("Van Nguyen", "Van Nguyen", "Nguyen, Van"),
        ("Naoki Ii", "Naoki Ii", "Ii, Naoki"),
        ("García Márquez, Ana", "Ana García Márquez", "García Márquez, Ana"),
        ("Sukarno", "Sukarno", "Sukarno"),
    ],
)
def test_a_name_keeps_its_family_name_apart(typed, shown, family_first):
    name = parse_name(typed)
    assert (str(name), name.family_first) == (shown, family_first)


def test_case_accents_and_punctuation_do_not_make_another_person():
    assert fold("José  O'Neil") == fold("JOSE ONEIL")


@pytest.mark.parametrize(("one", "other"), [("राम", "रमा"), ("王伟", "王芳"), ("?", "!")])
def test_names_in_other_scripts_stay_apart(one, other):
    assert fold(one) != fold(other)
