import re
from typing import Annotated

from pydantic import AfterValidator, Field

from chalicelib.core.fields import Email, Line, LongLine, Prose, matching
from chalicelib.core.models import Command

MOST_LOGO_BYTES = 200_000


def _colour(typed: str) -> str:
    digits = typed.removeprefix("#").lower()
    if not re.fullmatch("([0-9a-f]{3}){1,2}", digits):
        raise ValueError("Give a color as six digits, such as #17634a.")
    return "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))


def _website(typed: str) -> str:
    found = re.fullmatch(r"(https?://)?([\w-]+(?:\.[\w-]+)+(?:[/?#]\S*)?)", typed, re.IGNORECASE)
    if not found:
        raise ValueError("Enter a web address, like example.org.")
    return (found[1] or "https://").lower() + found[2]


Phone = Annotated[Line, matching(r"(\D*\d){5}.*", "Enter a phone number, like 312-555-0142.")]


class PageDetails(Command):
    description: Prose | None = Field(None, description="Markdown.")
    accent: Annotated[str, AfterValidator(_colour)] | None = Field(
        None, title="accent color", description="Such as #17634a. A pale one is shown darker."
    )
    address: LongLine | None = None
    contact_email: Email | None = Field(None, description="Public. Replies to mail go there.")
    contact_phone: Phone | None = None
    website: Annotated[LongLine, AfterValidator(_website)] | None = None
    privacy_terms: Prose | None = Field(None, description="Markdown. The forms link to it.")
    refund_terms: Prose | None = Field(None, description="Markdown. The forms link to it.")


class NewLogo(Command):
    file: str = Field(title="picture", description="A PNG or JPEG of at most 200 KB, in base64.")
