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
    last = max((len(items) - 1) // size + 1, 1)
    number = min(page_asked(request), last)
    start = (number - 1) * size
    return one_page(items[start : start + size], number, size, len(items), request, at)


def page_asked(request: Request) -> int:
    asked = request.query.get("page", "")
    return max(int(asked), 1) if asked.isdecimal() and len(asked) < 6 else 1


def one_page(
    items: Sequence[T], number: int, size: int, total: int, request: Request, at: str = ""
) -> Paged[T]:
    """For a list that is read a page at a time."""
    kept = {name: value for name, value in request.query.items() if name != "edition"}

    def link(to: int) -> str | None:
        return f"{at}?" + urlencode(kept | {"page": to}) if 0 <= (to - 1) * size < total else None

    return Paged(items, number, (number - 1) * size + 1, total, link(number - 1), link(number + 1))
