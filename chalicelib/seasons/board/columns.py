"""A leaderboard's bonus columns, and what each one's tooltip says."""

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
    forms: dict[str, list[Rule]] = {}
    for scoring in [season.scoring, *editions.values()]:
        for rule in scoring.rules:
            forms.setdefault(rule.id, []).append(rule)
    current = {rule.id for rule in season.scoring.rules}
    columns = []
    for number, (rule_id, rules) in enumerate(forms.items(), 1):
        latest, *earlier = dict.fromkeys(map(say_rule, rules))
        said = [latest if rule_id in current else f"In earlier events: {latest}"]
        said += [f"In earlier events: {sentence}" for sentence in earlier]
        name, description = rules[0].name, " ".join(said)
        columns.append(
            BonusColumn(id=rule_id, label=f"R{number}", name=name, description=description)
        )
    return columns
