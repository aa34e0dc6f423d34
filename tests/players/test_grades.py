import pytest

from chalicelib.players.grades import read_grade


@pytest.mark.parametrize(
    ("grade", "spellings"),
    [
        ("Pre-K", ["PRE_K", "pre k", "PK", "4K"]),
        ("K", ["k", "Kindergarten", "K5", "K-5"]),
        ("7", ["7", "07", "7.0", "7th", "seventh", "Grade 7", "7th grade"]),
        ("Adult", ["adult"]),
    ],
)
def test_the_usual_spellings_name_one_grade(grade, spellings):
    assert {read_grade(spelling) for spelling in spellings} == {grade}


@pytest.mark.parametrize("typed", ["K-12", "9-12", "1/2", "5+", "10 years", "Freshman", "0", "13"])
def test_anything_else_is_refused_and_not_guessed(typed):
    with pytest.raises(ValueError, match="one grade"):
        read_grade(typed)
