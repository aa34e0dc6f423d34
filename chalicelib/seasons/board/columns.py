"""A leaderboard's bonus columns, and what each one's tooltip says."""

from chalicelib.core.models import find
from chalicelib.seasons.book import SeasonBook
from chalicelib.seasons.leaderboard import BonusColumn, Columns
from chalicelib.seasons.models import BonusField
from chalicelib.seasons.points.bonus_rules import Rule
from chalicelib.seasons.points.event_points import EXTRA
from chalicelib.seasons.points.sentences import say_rule

EXTRA_COLUMN = BonusColumn(
    id=EXTRA, label="Extra", name="Extra bonus", description="One-off awards and adjustments."
)


def columns_of(book: SeasonBook) -> Columns:
    has_extra = any(EXTRA in typed for event in book.completed for typed in event.bonuses.values())
    return Columns(
        manual=_of_fields("B", book.season.event_fields) + ([EXTRA_COLUMN] if has_extra else []),
        automatic=_of_rules(book),
        outside=_of_fields("O", book.season.outside_fields),
    )


def _of_fields(letter: str, fields: list[BonusField]) -> list[BonusColumn]:
    return [
        BonusColumn(
            id=field.id, label=f"{letter}{n}", name=field.name, description=field.description
        )
        for n, field in enumerate(fields, 1)
    ]


def _of_rules(book: SeasonBook) -> list[BonusColumn]:
    """A removed rule keeps its column for as long as an event is scored by it."""
    season = book.season
    editions = {each.edition: each for each in map(season.scoring_of, reversed(book.completed))}
    used = [rule for scoring in editions.values() for rule in scoring.rules]
    latest: dict[str, Rule] = {}
    for rule in [*season.scoring.rules, *used]:
        latest.setdefault(rule.id, rule)
    return [
        BonusColumn(
            id=key,
            label=f"R{n}",
            name=rule.name,
            description=_describe(book, key, used),
            attendance=rule.always_counts,
        )
        for n, (key, rule) in enumerate(latest.items(), 1)
    ]


def _describe(book: SeasonBook, rule_id: str, used: list[Rule]) -> str:
    """Says of each form of a rule whether it made any of the points."""
    forms = dict.fromkeys(say_rule(rule) for rule in used if rule.id == rule_id)
    rule = find(book.season.scoring.rules, rule_id)
    current = say_rule(rule) if rule else None
    said = [f"In earlier events: {each}" for each in forms if each != current]
    if current and (current in forms or not book.completed):
        said.insert(0, current)
    elif current:
        when = "Used in no event" if book.season.closed else "In events still to come"
        said.append(f"{when}: {current}")
    return " ".join(said)
