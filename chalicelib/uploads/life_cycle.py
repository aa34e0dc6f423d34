"""A file is awaited, read once, perhaps reviewed and imported, and then done or failed."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Self, TypeVar

from chalicelib.core.errors import Conflict, TooLarge
from chalicelib.core.models import Record
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context
from chalicelib.gateways.files import UploadForm
from chalicelib.gateways.table import Stale
from chalicelib.sheets.limits import MOST_BYTES, Unreadable

UPLOAD_TIME = timedelta(minutes=15)
KEPT_FOR = timedelta(days=30)


class ImportStatus(StrEnum):
    UPLOADING = "uploading"
    REVIEW = "review"
    IMPORTING = "importing"
    DONE = "done"
    FAILED = "failed"


class UploadedFile(Record):
    id: str
    filename: str
    created_at: datetime
    status: ImportStatus = ImportStatus.UPLOADING
    failure: str | None = None

    def failed(self, why: str) -> Self:
        return self.revised(status=ImportStatus.FAILED, failure=why)

    def as_of(self, now: datetime) -> Self:
        """An upload that began at the last moment gets as long again to finish."""
        if self.status is ImportStatus.UPLOADING and now > self.created_at + 2 * UPLOAD_TIME:
            never = "The file never arrived. The connection may have dropped, or it is too large."
            return self.but(status=ImportStatus.FAILED, failure=never)
        return self

    def refuse_unless_in_review(self) -> None:
        if self.status is not ImportStatus.REVIEW:
            message = f"This import is not under review: it is {self.status}."
            raise Conflict("not_in_review", message)


U = TypeVar("U", bound=UploadedFile)


def upload_form(ctx: Context, key: str, *, most_bytes: int = MOST_BYTES) -> UploadForm:
    return ctx.files.upload_form(key, most_bytes=most_bytes, valid_for=UPLOAD_TIME)


def receive(
    ctx: Context,
    key: str,
    upload: U | None,
    *,
    reading: Callable[[Context, U, bytes], list[Action]],
    saving: Callable[[U], list[Action]],
) -> None:
    """Only the first file counts: the upload address can be used again, even after the review."""
    if not upload or upload.status is not ImportStatus.UPLOADING:
        return
    with suppress(Stale):  # the same event delivered twice at once, or a newer upload
        try:
            actions = reading(ctx, upload, ctx.files.read(key))
        except Stale:
            raise
        except (Unreadable, TooLarge, Conflict) as refusal:
            actions = saving(upload.failed(refusal.message))
        ctx.table.commit(*actions)
