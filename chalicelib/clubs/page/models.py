from base64 import b64decode
from enum import StrEnum

from chalicelib.core.models import Record, Value


class TermsKind(StrEnum):
    PRIVACY = "privacy"
    REFUND = "refund"


class ClubFace(Value):
    """The part of a club's record that anyone may see."""

    description: str | None = None
    description_html: str | None = None  # made on saving, so that no visitor waits for it
    accent: str | None = None  # as it was chosen. What is shown comes from `palette_of`.
    logo_stamp: str | None = None  # another for each picture
    address: str | None = None
    contact_email: str | None = None
    contact_phone: str | None = None
    website: str | None = None
    privacy_terms: str | None = None
    refund_terms: str | None = None

    @property
    def terms(self) -> dict[TermsKind, str]:
        written = {TermsKind.PRIVACY: self.privacy_terms, TermsKind.REFUND: self.refund_terms}
        return {kind: text for kind, text in written.items() if text}

    @property
    def contact_lines(self) -> list[str]:
        lines = [self.address, self.contact_email, self.contact_phone, self.website]
        return [line for line in lines if line]


class Logo(Record):
    """In the table, so that backups hold it, and apart from the club, which every order reads."""

    kind: str  # png or jpeg
    base64: str

    @property
    def content(self) -> bytes:
        return b64decode(self.base64)
