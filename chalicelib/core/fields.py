"""Field types that commands share, each with the message it refuses with."""

import re
import unicodedata
from datetime import date, datetime
from decimal import Decimal
from functools import cache
from importlib import resources
from typing import Annotated, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, WithJsonSchema

Dated = TypeVar("Dated", date, datetime)

# Control characters, and the overrides that make text run backwards.
_INVISIBLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ufeff]")


def tidy_line(text: str) -> str:
    return " ".join(visible(" ".join(text.split())).split())


def visible(text: str) -> str:
    return _INVISIBLE.sub("", unicodedata.normalize("NFC", text))


def _line(text: str) -> str:
    if not (line := tidy_line(text)):
        raise ValueError("Use at least one visible character.")
    return line


def matching(pattern: str, message: str) -> AfterValidator:
    def check(text: str) -> str:
        if not re.fullmatch(pattern, text):
            raise ValueError(message)
        return text

    return AfterValidator(check)


def _email(text: str) -> str:
    from email_validator import EmailNotValidError, validate_email  # slow, and few requests need it

    try:
        # SES takes ASCII addresses only.
        address = validate_email(text, allow_smtputf8=False, test_environment=True)
    except EmailNotValidError:
        raise ValueError("Enter an email address, like name@example.com.") from None
    return str(address.ascii_email).lower()


@cache
def time_zones() -> frozenset[str]:
    return frozenset(resources.files("tzdata").joinpath("zones").read_text().split())


def _time_zone(name: str) -> str:
    if name not in time_zones():
        raise ValueError("Choose a time zone, such as America/Chicago.")
    return name


def _amount(typed: object) -> Decimal:
    found = re.fullmatch(r"[$€£]? ?([0-9]{1,5})(?:\.([0-9]{1,6})|,([0-9]{2}))?", str(typed))
    if not found:
        raise ValueError("Enter an amount from 0 to 99999, such as 25.00.")
    return Decimal(f"{found[1]}.{found[2] or found[3] or 0}")


def _written_out(value: object) -> object:
    # Left alone, pydantic reads a bare number as seconds since 1970.
    if not isinstance(value, date) and not re.match(r"\d{4}-", str(value)):
        raise ValueError("Start with the year, as in 2027-03-14.")
    return value


def _this_era(value: Dated) -> Dated:
    if not 1970 <= value.year <= 2200:
        raise ValueError("Check the year.")
    return value


Id = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,64}$")]
Line = Annotated[str, Field(max_length=120), AfterValidator(_line)]
LongLine = Annotated[str, Field(max_length=300), AfterValidator(_line)]
Note = Annotated[str, Field(max_length=1000), AfterValidator(visible)]
Prose = Annotated[str, Field(max_length=5000), AfterValidator(visible)]
StateCode = Annotated[
    str, AfterValidator(str.upper), matching("[A-Z]{2}", "A state has two letters, such as IL.")
]
FederationCode = Annotated[
    str,
    AfterValidator(str.upper),
    matching("[A-Z]{3}", "A federation has three letters, such as USA."),
]
Email = Annotated[str, Field(max_length=254), AfterValidator(_email)]
TimeZone = Annotated[str, AfterValidator(_time_zone)]
Day = Annotated[date, BeforeValidator(_written_out), AfterValidator(_this_era)]
Moment = Annotated[
    datetime,
    BeforeValidator(_written_out),
    AfterValidator(_this_era),
    WithJsonSchema(
        {
            "type": "string",
            "description": "ISO 8601. With no offset, it is in the tournament's time zone.",
            "examples": ["2027-03-14T09:30"],
        }
    ),
]
Amount = Annotated[
    Decimal, BeforeValidator(_amount), WithJsonSchema({"type": "string", "examples": ["25.00"]})
]


def ticked_names(typed: object) -> object:
    """For a list of choices, of which a form has a box for each."""
    if isinstance(typed, dict):
        return [name for name, box in typed.items() if box == "true"]
    return [] if typed is None else typed
