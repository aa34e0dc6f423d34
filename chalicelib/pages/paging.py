from collections.abc import Callable, Sequence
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


class Pager(Generic[T]):
    """Like `paged`, for items that come one at a time and are too large to keep them all."""

    def __init__(self, request: Request, wanted: Callable[[T], bool]) -> None:
        self._request, self._wanted, self._asked = request, wanted, page_asked(request)
        self._items: list[T] = []
        self._number, self._total = 1, 0

    def offer(self, item: T) -> None:
        if not self._wanted(item):
            return
        self._total += 1
        if len(self._items) < PER_PAGE:
            self._items.append(item)
        elif self._number < self._asked:
            self._items, self._number = [item], self._number + 1

    def page(self) -> Paged[T]:
        return one_page(self._items, self._number, PER_PAGE, self._total, self._request)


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
