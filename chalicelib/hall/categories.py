"""Narrowing the hall's lists to one prize category."""

from dataclasses import dataclass
from typing import TypeVar

from chalicelib.core.models import find
from chalicelib.gateways.context import Context
from chalicelib.hall import lists
from chalicelib.hall.models import CategoryOutline
from chalicelib.hall.read_hall import Hall, Leaf
from chalicelib.prizes.categories.category_filter import category_filter

R = TypeVar("R")


@dataclass(frozen=True)
class CategoryChips:
    choices: list[CategoryOutline]
    chosen: CategoryOutline | None


def chips_of(hall: Hall, chosen_id: str | None) -> CategoryChips:
    choices = [each for each in hall.outline.categories if each.is_public or hall.is_director]
    return CategoryChips(choices, find(choices, chosen_id))


def keys_in(ctx: Context, hall: Hall, category_id: str | None) -> set[str] | None:
    """None with no category. The plan itself says who may choose it, so that never lags."""
    if not category_id:
        return None
    category_filter(ctx, hall.tournament, category_id)
    return set(hall.rows(lists.category(category_id)))


def page_from(rows: list[R], number: int, size: int) -> Leaf[R]:
    number = number if (number - 1) * size < len(rows) else 1
    return Leaf(rows[(number - 1) * size : number * size], number, size, len(rows))
