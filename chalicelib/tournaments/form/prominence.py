"""Which of the fields that are asked a form shows at once, and which wait behind a tap. No I/O.

This changes nothing about what is accepted or required."""

from collections.abc import Iterable
from enum import StrEnum

from chalicelib.clubs.models import RuleBook
from chalicelib.players.models import FEDERATIONS
from chalicelib.tournaments.fees.pricing import options_of
from chalicelib.tournaments.models import Ask, BuiltIn, Section, Tournament

_OLDEST_STUDENT = 19


class Fold(StrEnum):
    STUDENT = "student"
    MORE = "more"


FOLDS = {
    BuiltIn.TEAM: Fold.STUDENT,
    BuiltIn.GRADE: Fold.STUDENT,
    BuiltIn.PHONE: Fold.MORE,
    BuiltIn.CHESSCOM_USERNAME: Fold.MORE,
}


def fold_of(tournament: Tournament, section: Section, field: BuiltIn) -> Fold | None:
    """None for a field that is shown at once, because the director's setup calls for it."""
    fold = FOLDS.get(field)
    is_chosen = section.fields.get(field, Ask.OFF) is not Ask.OFF
    is_for_a_fee = any(
        field in option.fields or field in option.limited_by
        for option in options_of(tournament, section.id)
    )
    has_teams = tournament.show_teams or section.team_label or section.team_help
    if is_chosen or is_for_a_fee or (field is BuiltIn.TEAM and has_teams):
        return None
    return None if fold is Fold.STUDENT and _is_scholastic(tournament, section) else fold


def _is_scholastic(tournament: Tournament, section: Section) -> bool:
    return any(
        [
            BuiltIn.GRADE in section.limited_by,
            section.max_age and section.max_age <= _OLDEST_STUDENT,
            "nwsrs" in _federations_of(section),
            "scholastic" in f"{tournament.name} {section.name}".casefold(),
            tournament.team_orders,
            tournament.schools,
        ]
    )


def main_ids(tournament: Tournament, sections: Iterable[Section]) -> list[str]:
    """The federations whose IDs these sections go by. Without any, the club's own."""
    used = {each for section in sections for each in _federations_of(section)}
    usual = "fide" if tournament.rule_book is RuleBook.FIDE else "uscf"
    return [each for each in FEDERATIONS if each in used] or [usual]


def _federations_of(section: Section) -> set[str]:
    return {each.federation for each in [*section.rated_by, section.rating_system] if each}
