"""Categories by criteria: who is in, going by what was true of them at the start."""

from collections.abc import Iterable, Iterator
from datetime import date
from typing import Annotated, Literal, NamedTuple

from pydantic import AfterValidator, Field

from chalicelib.core.errors import Conflict, Invalid
from chalicelib.core.fields import Line
from chalicelib.core.models import Command
from chalicelib.players.grades import GRADES, read_grade

Grade = Annotated[str, Field(max_length=30), AfterValidator(read_grade)]


class Traits(NamedTuple):
    """What criteria can ask about a player. None is unknown, or for a rating, unrated."""

    birth_date: str | None = None  # YYYY-MM-DD, or the year alone
    rating: int | None = None
    gender: str | None = None  # the one on record, which a decline makes neither male nor female
    team: str | None = None
    grade: str | None = None


class Criteria(Command):
    """A player must meet all that are given. Each limit is included in its range."""

    min_age: int | None = Field(None, ge=0, le=120, title="lowest age")
    max_age: int | None = Field(None, ge=0, le=120, title="highest age")
    min_rating: int | None = Field(None, ge=0, le=4000, title="lowest rating")
    max_rating: int | None = Field(None, ge=0, le=4000, title="highest rating")
    unrated: Literal["admitted", "excluded", "only"] | None = Field(
        None,
        title="rule for the unrated",
        description="Null admits them unless a rating is asked for.",
    )
    gender: Literal["Female", "Male"] | None = None
    team: Line | None = Field(None, title="club or team", description="In any letter case.")
    min_grade: Grade | None = Field(None, title="lowest grade")
    max_grade: Grade | None = Field(None, title="highest grade")

    def admits(self, player: Traits, on: date) -> bool:
        return all(self._verdicts(player, on))

    def cannot_tell(self, player: Traits, on: date) -> bool:
        """Whether the player is left out only for want of an answer."""
        verdicts = set(self._verdicts(player, on))
        return None in verdicts and False not in verdicts

    def check(self, at: str = "criteria.") -> None:
        ranges = {
            "max_age": (self.min_age, self.max_age),
            "max_rating": (self.min_rating, self.max_rating),
            "max_grade": (_year_of(self.min_grade), _year_of(self.max_grade)),
        }
        for field, (least, most) in ranges.items():
            if least is not None and not _within(least, None, most):
                raise Invalid.at(at + field, "empty_range", "The highest is below the lowest.")
        if self.unrated == "only" and self._asks_for_a_rating:
            message = "A category for the unrated alone takes no rating limits."
            raise Invalid.at(at + "unrated", "empty_range", message)

    @property
    def in_words(self) -> str:
        rating = _span("rated", self.min_rating, self.max_rating)
        unrated = {"admitted": rating and f"{rating} or unrated", "only": "unrated"}
        parts = [
            self.gender and self.gender.lower(),
            _span("aged", self.min_age, self.max_age),
            _span("in grade", self.min_grade, self.max_grade),
            unrated.get(self.unrated or "", rating or (self.unrated and "rated")),
            self.team and f"from {self.team}",
        ]
        words = ", ".join(filter(None, parts)) or "everyone"
        return words[0].upper() + words[1:]

    @property
    def _asks_for_a_rating(self) -> bool:
        return self.min_rating is not None or self.max_rating is not None

    def _verdicts(self, player: Traits, on: date) -> Iterator[bool | None]:
        yield self._admits_rating(player.rating)
        if self.gender:
            yield player.gender == self.gender if player.gender else None
        if self.team:
            yield _plain(player.team or "") == _plain(self.team)
        if self.min_age is not None or self.max_age is not None:
            verdicts = {_within(age, self.min_age, self.max_age) for age in _ages(player, on)}
            yield verdicts.pop() if len(verdicts) == 1 else None
        if self.min_grade or self.max_grade:
            grade, least, most = map(_year_of, (player.grade, self.min_grade, self.max_grade))
            yield None if grade is None else _within(grade, least, most)

    def _admits_rating(self, rating: int | None) -> bool:
        if rating:
            return self.unrated != "only" and _within(rating, self.min_rating, self.max_rating)
        return self.unrated != "excluded" if self.unrated else not self._asks_for_a_rating


def check_name(name: str, others: Iterable[str]) -> None:
    if name.casefold() in map(str.casefold, others):
        raise Conflict("name_taken", "There is already a category of that name.", field="name")


def _ages(player: Traits, on: date) -> list[int]:
    """Every age that the player might be. A year of birth alone leaves two."""
    if not player.birth_date:
        return []
    years = on.year - int(player.birth_date[:4])
    birthdays = [player.birth_date[5:]] if player.birth_date[5:] else ["01-01", "12-31"]
    return [years - (f"{on.month:02}-{on.day:02}" < birthday) for birthday in birthdays]


def _year_of(grade: str | None) -> int | None:
    return GRADES.index(grade) if grade else None


def _plain(team: str) -> list[str]:
    return team.casefold().split()


def _within(value: int, least: int | None, most: int | None) -> bool:
    return (least is None or least <= value) and (most is None or value <= most)


def _span(verb: str, least: object, most: object) -> str | None:
    if least is None:
        return None if most is None else f"{verb} {most} or below"
    if most is None:
        return f"{verb} {least} or above"
    return f"{verb} {least}" if least == most else f"{verb} {least} to {most}"
