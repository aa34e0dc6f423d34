"""What was found in a row, and what that makes of it."""

from collections.abc import Iterable, Sequence
from enum import StrEnum

from chalicelib.core.models import Value


class RowState(StrEnum):
    """From best to worst."""

    READY = "ready"
    WARNING = "warning"
    ERROR = "error"
    SKIPPED = "skipped"


_ORDER = list(RowState)


class Finding(Value):
    state: RowState
    text: str
    field: str | None = None  # the cell that it is about
    unticks: bool = False  # the row waits for the director to tick it

    def overruled(self) -> "Finding":
        """As it stands in a row that the director has ticked."""
        return self.but(state=RowState.WARNING) if self.state is RowState.SKIPPED else self


def warning(text: str, field: str | None = None) -> Finding:
    return Finding(state=RowState.WARNING, text=text, field=field)


def error(text: str, field: str | None = None) -> Finding:
    return Finding(state=RowState.ERROR, text=text, field=field)


def held_back(text: str, field: str | None = None) -> Finding:
    return Finding(state=RowState.WARNING, text=text, field=field, unticks=True)


def skipped(text: str) -> Finding:
    return Finding(state=RowState.SKIPPED, text=text)


def left_out(text: str) -> Finding:
    """Skipped, unless the director ticks the row."""
    return Finding(state=RowState.SKIPPED, text=text, unticks=True)


def state_of(findings: Iterable[Finding]) -> RowState:
    return max((each.state for each in findings), key=_ORDER.index, default=RowState.READY)


def can_import(findings: Iterable[Finding]) -> bool:
    return all(
        each.unticks or each.state in (RowState.READY, RowState.WARNING) for each in findings
    )


def is_ticked(findings: Sequence[Finding], *, chosen: bool | None) -> bool:
    """`chosen` is None until the director ticks or unticks the row."""
    wanted = not any(each.unticks for each in findings) if chosen is None else chosen
    return wanted and can_import(findings)


def quoted(cell: str) -> str:
    return f"“{' '.join(cell[:60].split())}{'…' * (len(cell) > 60)}”"
