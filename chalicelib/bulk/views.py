from datetime import datetime
from typing import Literal

from pydantic import Field

from chalicelib.bulk.models import BulkAction
from chalicelib.core.models import View


class RefusedEntry(View):
    entry_id: str
    name: str | None = Field(description="Null for an entry that has left the list.")
    reason: str


class BulkPreview(View):
    to_do: int = Field(description="Some may yet be refused, as when a section fills.")
    not_needed: int
    refused: list[RefusedEntry]
    total: str = Field(description="Of the payments that would be recorded.")
    summary: list[str]


class BulkChangeView(View):
    id: str
    action: BulkAction
    status: Literal["running", "done"]
    started_at: datetime
    entries: int
    waiting: int
    done: int
    not_needed: int = Field(description="They were already as asked.")
    refused: list[RefusedEntry]
    recorded: str = Field(description="The total of the payments so far.")
