from collections.abc import Iterable

from chalicelib.core.errors import Conflict


def check_name(name: str, others: Iterable[str]) -> None:
    if name.casefold() in map(str.casefold, others):
        raise Conflict("name_taken", "There is already a category of that name.", field="name")
