import pytest

from chalicelib.core.ids import digest
from chalicelib.players.identity import identities
from chalicelib.players.models import PlayerDetails
from chalicelib.players.names import parse_name
from chalicelib.players.spelling import fold, has_words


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


@pytest.mark.parametrize(
    ("typed", "name"),
    [("soren", "Søren"), ("lukasz", "Łukasz"), ("dorde", "Đorđe"), ("yildiz", "Yıldız")],
)
def test_a_letter_with_a_stroke_is_found_by_the_plain_one(typed, name):
    assert has_words(typed, name)


def test_the_keys_that_the_first_release_stored_still_lead_to_a_name_with_a_stroke():
    details = PlayerDetails(name=parse_name("Søren Ré"))
    assert identities(details, "a@example.com") == [digest("person:a@example.com:sørenre")[:32]]


@pytest.mark.parametrize(
    ("one", "other", "is_like"),
    [
        ("Ana Garcia Lopez", "Garcia Lopez, Luis", False),
        ("Ana Garcia Lopez", "Luis Garcia Lopez", False),
        ("Anna van der Berg", "Piet van der Meer", False),
        ("Anna van der Berg", "Anna van der Meer", False),
        ("Maria Elena Ruiz", "Maria Sofia Ruiz", False),
        ("Sam Orrel", "Sara Orrel", False),
        ("Sam Orrel Jr.", "Sam Orrel Sr.", False),
        ("Ana Garcia", "Garcia Lopez, Ana", True),
        ("Ana Garcia Lopez", "Garcia, Ana Maria", True),
        ("Anna Berg", "Anna van der Berg", True),
        ("Kate Quist", "Katherine Quist", True),
        ("Pryia Velanki", "Priya Vellanki", True),
        ("Li Xiao Ming", "Li, Xiao-Ming", True),
    ],
)
def test_given_and_family_names_must_each_agree(one, other, is_like):
    one, other = parse_name(one), parse_name(other)
    assert (one.is_like(other), other.is_like(one)) == (is_like, is_like)
