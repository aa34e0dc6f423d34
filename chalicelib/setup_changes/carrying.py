"""Making the change that one date had to another, and leaving the rest of that one as it is."""

from typing import Any

from chalicelib.core.models import Value, find
from chalicelib.series.setup import Setup
from chalicelib.tournaments.models import Tournament

# What belongs to one date, and is no setting.
_ITS_OWN = {"version", "uses", "removed_sections", "removed_fields"}
_ITS_OWN |= {"reminded_of", "cancelled", "completed"}


def with_change(target: Setup, before: Setup, after: Setup) -> Setup:
    is_rezoned = before.tournament.timezone != after.tournament.timezone
    zone = (after if is_rezoned else target).tournament.zone
    # Once all three are on one day and one clock, only real changes are left to compare.
    day = target.tournament.starts_on
    target, before, after = (each.moved(day, zone) for each in (target, before, after))
    pruned = _pruned(target.tournament, before.tournament, after.tournament)
    return target.but(
        tournament=_carried(pruned, before.tournament, after.tournament),
        limits=_carried(target.limits, before.limits, after.limits),
        codes=_carried(target.codes, before.codes, after.codes),
    )


def _pruned(target: Tournament, before: Tournament, after: Tournament) -> Tournament:
    """What is removed takes the target's own fees and questions along, and keeps their answers."""
    gone = _ids(before) - _ids(after)
    for section in target.sections:
        target = target.without_section(section) if section.id in gone else target
    for option in target.payment_options:
        target = target.without_option(option.id) if option.id in gone else target
    return target.not_asking(lambda field: field.id in gone)


def _ids(of: Tournament) -> set[str]:
    return {each.id for each in of.sections} | {
        *(each.id for each in of.payment_options),
        *(each.id for each in of.custom_fields),
    }


def _carried(target: Any, before: Any, after: Any) -> Any:
    if before == after:
        return target
    if _is_a_part(after):
        names = type(after).model_fields.keys() - _ITS_OWN
        versions = (target, before, after)
        return target.but(**{n: _carried(*(getattr(v, n) for v in versions)) for n in names})
    if (
        isinstance(after, list)
        and isinstance(before, list)
        and all(map(_is_a_part, before + after))
    ):
        return _carried_parts(target, before, after)
    if isinstance(after, dict) and isinstance(before, dict):
        keys = target | before | after
        values = {key: _carried(target.get(key), before.get(key), after.get(key)) for key in keys}
        return {key: value for key, value in values.items() if value is not None}
    return after


def _is_a_part(value: object) -> bool:
    return isinstance(value, Value) and hasattr(value, "id")


def _carried_parts(target: list[Any], before: list[Any], after: list[Any]) -> list[Any]:
    """A copy's sections, fees, questions and codes have the ids of the original's."""
    kept = [
        _carried(part, was, find(after, part.id)) if (was := find(before, part.id)) else part
        for part in target
        if find(after, part.id) or not find(before, part.id)
    ]
    return kept + [part for part in after if not find([*before, *target], part.id)]
