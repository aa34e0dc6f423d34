from datetime import date

from chalicelib.core.models import Value


class RatingTerms(Value):
    """How a club rates its own games, if it does, and who sees the list."""

    enabled: bool = False
    start: int = 1200
    k: int = 32
    provisional_games: int = 10
    starts_from_entry: bool = False  # from the rating that they had in their first tournament
    since: date | None = None  # earlier tournaments do not count
    public_viewing: bool = True
    draft: bool = False

    @property
    def is_published(self) -> bool:
        return self.enabled and not self.draft

    def is_provisional(self, games: int) -> bool:
        return games < self.provisional_games
