"""Who a section is for. Age counts on the tournament's first day."""

from datetime import date

from chalicelib.core.errors import Invalid
from chalicelib.players.grades import GRADES
from chalicelib.players.models import PlayerDetails
from chalicelib.tournaments.models import BuiltIn, Section, Tournament
from chalicelib.tournaments.questions import LABELS, asked_by_anyone

_RATING = "rating"


def rules_of(section: Section) -> dict[str, str]:
    """Each rule in words, by the field that it rests on."""
    rating = _span("rated", section.min_rating, section.max_rating)
    if rating and section.admits_unrated:
        rating += ", or unrated"
    rules = {
        _RATING: rating or (None if section.admits_unrated else "rated"),
        BuiltIn.BIRTH_DATE: _span("aged", section.min_age, section.max_age),
        BuiltIn.GRADE: _span("in grade", section.min_grade, section.max_grade),
        BuiltIn.GENDER: section.only_gender and section.only_gender.lower(),
    }
    return {field: words for field, words in rules.items() if words}


def explained(section: Section) -> str | None:
    rules = rules_of(section)
    return f"For players who are {'; '.join(rules.values())}." if rules else None


def _span(verb: str, least: object, most: object) -> str | None:
    if least and most:
        return f"{verb} {least}" if least == most else f"{verb} {least} to {most}"
    return f"{verb} {least} or above" if least else f"{verb} {most} or below" if most else None


def unmet_rules(section: Section, player: PlayerDetails, starts_on: date) -> dict[str, str]:
    """The rules that the player is known to break. One whose answer is missing is not known."""
    rating, gender = section.rating_of(player), player.gender_on_record.gender
    ages = _possible_ages(player.birth_date, starts_on) if player.birth_date else None
    met = {
        _RATING: _within(rating, section.min_rating, section.max_rating)
        if rating
        else section.admits_unrated or player.is_unverified,
        BuiltIn.BIRTH_DATE: not ages
        or any(_within(n, section.min_age, section.max_age) for n in ages),
        BuiltIn.GRADE: not player.grade
        or _within(GRADES.index(player.grade), *_grade_range(section)),
        BuiltIn.GENDER: gender in (None, section.only_gender),
    }
    return {field: words for field, words in rules_of(section).items() if not met[field]}


def _grade_range(section: Section) -> list[int | None]:
    return [GRADES.index(each) if each else None for each in (section.min_grade, section.max_grade)]


def _within(value: int, least: int | None, most: int | None) -> bool:
    return (least is None or least <= value) and (most is None or value <= most)


def _possible_ages(birth_date: str, on: date) -> list[int]:
    years = on.year - int(birth_date[:4])
    if len(birth_date) == 4:
        return [years - 1, years]
    return [years - (f"{on:%m-%d}" < birth_date[5:])]


def warnings_for(tournament: Tournament, section: Section) -> list[str]:
    """Rules and prizes that rest on a question which nobody is asked."""
    asked = asked_by_anyone(tournament, section)
    warnings = [
        f"{LABELS[field]} is not asked, so “{words}” cannot be checked."
        for field in BuiltIn
        if field not in asked and (words := rules_of(section).get(field))
    ]
    if (tournament.best_female_prize or section.best_female_prize) and BuiltIn.GENDER not in asked:
        warnings.append("Gender is not asked, so the Best Female prize has little to go on.")
    return warnings


def check_ranges(section: Section, at: str = "") -> None:
    ranges = {
        "max_rating": [section.min_rating, section.max_rating],
        "max_age": [section.min_age, section.max_age],
        "max_grade": _grade_range(section),
    }
    for field, (least, most) in ranges.items():
        if least is not None and most is not None and most < least:
            raise Invalid.at(at + field, "empty_range", "The upper limit is below the lower one.")
