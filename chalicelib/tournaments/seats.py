"""A section's counters: the only item that its entrants compete for."""

from collections.abc import Mapping

from pydantic import model_validator

from chalicelib.core.models import Record

# A counter's name is its attribute on the item.
TAKEN = "taken"
WAITING = "waiting"
_ROUND = "round_"

Counts = Mapping[str, int]  # a change, by counter


def round_counter(number: int) -> str:
    return f"{_ROUND}{number}"


class Seats(Record):
    section_id: str
    capacity: int | None = None
    taken: int = 0
    waiting: int = 0
    by_round: dict[str, int] = {}
    per_round: bool = False  # copied from the tournament when read

    @model_validator(mode="before")
    @classmethod
    def _gather_rounds(cls, item: dict[str, object]) -> dict[str, object]:
        # DynamoDB can add to a missing attribute only at the top level of an item.
        rounds = {name: count for name, count in item.items() if name.startswith(_ROUND)}
        return item | {"by_round": rounds} if rounds else item

    @property
    def left(self) -> int | None:
        """For a newcomer. None is no limit, which is also so of a section entered by the round."""
        if self.waiting:
            return 0
        return None if self.capacity is None or self.per_round else self._left(TAKEN)

    def left_in_round(self, number: int) -> int | None:
        return None if self.capacity is None else self._left(round_counter(number))

    def _left(self, counter: str) -> int:
        taken = self.taken if counter == TAKEN else self.by_round.get(counter, 0)
        return max((self.capacity or 0) - taken, 0)

    def short_of(self, wanted: int) -> int:
        """How many of `wanted` more players would be beyond the capacity."""
        return 0 if self.capacity is None or self.per_round else max(wanted - self._left(TAKEN), 0)

    def limited(self, change: Counts) -> dict[str, int]:
        """The part of a change that competes for the capacity."""
        kind = _ROUND if self.per_round else TAKEN
        return {name: by for name, by in change.items() if by > 0 and name.startswith(kind)}

    def fits(self, change: Counts) -> bool:
        wanted = self.limited(change)
        if wanted and self.waiting and not comes_from_the_line(change):
            return False
        return self.capacity is None or all(by <= self._left(name) for name, by in wanted.items())


def comes_from_the_line(change: Counts) -> bool:
    return change.get(WAITING, 0) < 0
