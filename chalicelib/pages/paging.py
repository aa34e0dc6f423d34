from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar
from urllib.parse import urlencode

from chalicelib.web.messages import Request

T = TypeVar("T")

PER_PAGE = 200


@dataclass(frozen=True)
class Paged(Generic[T]):
    """The part of a long list that one page shows, with links to the parts on either side."""

    items: Sequence[T]
    number: int
    first: int
    total: int
    previous: str | None
    next: str | None


def paged(items: Sequence[T], request: Request, size: int = PER_PAGE, at: str = "") -> Paged[T]:
    """`at` is the page's own address, for one that may be shown at that of a refused form."""
    asked = request.query.get("page", "")
    last = max((len(items) - 1) // size + 1, 1)
    number = min(max(int(asked), 1), last) if asked.isdecimal() and len(asked) < 6 else 1

    def link(to: int) -> str | None:
        return f"{at}?" + urlencode(request.query | {"page": to}) if 1 <= to <= last else None

    start = (number - 1) * size
    shown = items[start : start + size]
    return Paged(shown, number, start + 1, len(items), link(number - 1), link(number + 1))
