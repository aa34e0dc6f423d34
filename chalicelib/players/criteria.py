"""Who a section or a prize category is for, going by what is true of them on the first day."""

from datetime import date
from typing import Annotated, Literal, NamedTuple

from pydantic import AfterValidator, Field

from chalicelib.core.errors import Invalid
from chalicelib.core.fields import Line
from chalicelib.core.models import Command
from chalicelib.players.grades import GRADES, read_grade
from chalicelib.players.models import PlayerDetails

Grade = Annotated[str, Field(max_length=30), AfterValidator(read_grade)]
MaleOrFemale = Literal["Male", "Female"]


class Traits(NamedTuple):
    """What criteria can ask about a player. None is unknown, or for a rating, unrated."""

    birth_date: str | None = None  # YYYY-MM-DD, or the year alone
    rating: int | None = None
    gender: str | None = None  # the one on record, which a decline makes neither male nor female
    team: str | None = None
    grade: str | None = None

    @classmethod
    def of(cls, player: PlayerDetails, rating: int | None) -> "Traits":
        """Which of their ratings counts depends on the section."""
        gender = player.gender_on_record.gender
        return cls(player.birth_date, rating, gender, player.team, player.grade)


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
    gender: MaleOrFemale | None = None
    team: Line | None = Field(None, title="club or team", description="In any letter case.")
    min_grade: Grade | None = Field(None, title="lowest grade")
    max_grade: Grade | None = Field(None, title="highest grade")

    def admits(self, player: Traits, on: date) -> bool:
        return all(self.verdicts(player, on).values())

    def cannot_tell(self, player: Traits, on: date) -> bool:
        """Whether the player is left out only for want of an answer."""
        verdicts = set(self.verdicts(player, on).values())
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

    def rules(self, before_or: str = "") -> dict[str, str]:
        """Each in words, by the trait that it rests on."""
        rating = _span("rated", self.min_rating, self.max_rating)
        unrated = {"admitted": rating and f"{rating}{before_or} or unrated", "only": "unrated"}
        rules = {
            "gender": self.gender and self.gender.lower(),
            "birth_date": _span("aged", self.min_age, self.max_age),
            "grade": _span("in grade", self.min_grade, self.max_grade),
            "rating": unrated.get(self.unrated or "", rating or (self.unrated and "rated")),
            "team": self.team and f"from {self.team}",
        }
        return {trait: words for trait, words in rules.items() if words}

    @property
    def in_words(self) -> str:
        words = ", ".join(self.rules().values()) or "everyone"
        return words[0].upper() + words[1:]

    @property
    def _asks_for_a_rating(self) -> bool:
        return self.min_rating is not None or self.max_rating is not None

    def verdicts(self, player: Traits, on: date) -> dict[str, bool | None]:
        """Whether each rule is met, by its trait. None where the player's answers cannot tell."""
        met: dict[str, bool | None] = {"rating": self._admits_rating(player.rating)}
        if self.gender:
            met["gender"] = player.gender == self.gender if player.gender else None
        if self.team:
            met["team"] = _plain(player.team or "") == _plain(self.team)
        if self.min_age is not None or self.max_age is not None:
            by_age = {_within(age, self.min_age, self.max_age) for age in _ages(player, on)}
            met["birth_date"] = by_age.pop() if len(by_age) == 1 else None
        if self.min_grade or self.max_grade:
            grade, least, most = map(_year_of, (player.grade, self.min_grade, self.max_grade))
            met["grade"] = None if grade is None else _within(grade, least, most)
        return met

    def _admits_rating(self, rating: int | None) -> bool:
        if rating:
            return self.unrated != "only" and _within(rating, self.min_rating, self.max_rating)
        return self.unrated != "excluded" if self.unrated else not self._asks_for_a_rating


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
