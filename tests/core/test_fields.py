import random

from email_validator import EmailNotValidError, validate_email
from pydantic import TypeAdapter, ValidationError

from chalicelib.core.fields import Email

MAILBOXES = ["ada", "Ada.L+chess", "_-", "a..b", ".a", "a.", "é", "a b", "a@b", "", "a" * 240]
LABELS = ["Example", "org", "a-b", "a--b", "-a", "a_b", "1", "test", "local", "é", "", "a" * 64]


def test_an_email_address_is_read_as_the_full_check_reads_it():
    dice, field, accepted = random.Random(1), TypeAdapter(Email), 0
    for _ in range(1500):
        text = f"{dice.choice(MAILBOXES)}@{'.'.join(dice.choices(LABELS, k=dice.randint(1, 3)))}"
        try:
            full = validate_email(text, allow_smtputf8=False, test_environment=True)
            expected = full.ascii_email.lower()
        except EmailNotValidError:
            expected = None
        try:
            assert field.validate_python(text) == expected
            accepted += 1
        except ValidationError:
            assert expected is None, text
    assert accepted > 30
