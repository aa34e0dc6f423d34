"""The one answer to which fields are asked, and which are in use."""

from dataclasses import dataclass

from chalicelib.tournaments.fees.pricing import options_of
from chalicelib.tournaments.formats import RatingBody
from chalicelib.tournaments.models import (
    Ask,
    BuiltIn,
    CustomField,
    PaymentOption,
    Section,
    Tournament,
)

LABELS = {
    BuiltIn.TEAM: "Team or school",
    BuiltIn.GRADE: "Grade",
    BuiltIn.PHONE: "Phone",
    BuiltIn.CHESSCOM_USERNAME: "Chess.com username",
    BuiltIn.LICHESS_USERNAME: "Lichess username",
    BuiltIn.GENDER: "Gender",
    BuiltIn.BIRTH_DATE: "Birth date",
}
GENDER_HELP = "Some memberships and prizes depend on this. Only the directors see it."
_OFF_AT_FIRST = {BuiltIn.LICHESS_USERNAME, BuiltIn.GENDER, BuiltIn.BIRTH_DATE}


@dataclass(frozen=True)
class Question:
    field: BuiltIn
    label: str
    help: str | None
    required: bool
    by_option: bool  # the payment option asks for more than the section does


def section_asks(section: Section) -> dict[BuiltIn, Ask]:
    defaults = {field: Ask.OFF if field in _OFF_AT_FIRST else Ask.OPTIONAL for field in BuiltIn}
    return defaults | section.fields


def label_of(section: Section, field: BuiltIn) -> str:
    return section.team_label if field is BuiltIn.TEAM and section.team_label else LABELS[field]


def built_in_questions(section: Section, option: PaymentOption | None) -> list[Question]:
    """Whichever of the section and the option asks for more has its way. A question that the
    section's limits rest on is never optional: leaving it blank would get anyone in."""
    questions = []
    for field, own in section_asks(section).items():
        ask = max(own, option.fields.get(field, own) if option else own, key=list(Ask).index)
        if option and field in option.limited_by:
            ask = Ask.REQUIRED
        if ask is not Ask.OFF:
            is_a_limit = field in section.limited_by
            required = ask is Ask.REQUIRED or is_a_limit
            help_text = _help(section, field, required)
            label = label_of(section, field)
            by_option = ask is not own and not is_a_limit
            questions.append(Question(field, label, help_text, required, by_option))
    return questions


def _help(section: Section, field: BuiltIn, required: bool) -> str | None:
    if field is BuiltIn.TEAM:
        # Otherwise "None" becomes a team.
        blank = None if required else "Leave this blank if there is none."
        return " ".join(filter(None, [section.team_help, blank])) or None
    return section.gender_help or GENDER_HELP if field is BuiltIn.GENDER else None


def asked_by_anyone(tournament: Tournament, section: Section) -> set[BuiltIn]:
    options = [None, *options_of(tournament, section.id)]
    return {each.field for option in options for each in built_in_questions(section, option)}


def fields_in_use(tournament: Tournament, section: Section) -> set[BuiltIn]:
    """What a section's entries show. A field that one option asks is in use for them all."""
    fields = asked_by_anyone(tournament, section)
    if tournament.best_female_prize or section.best_female_prize:
        fields.add(BuiltIn.GENDER)
    if RatingBody.FIDE in section.rated_by:
        fields.add(BuiltIn.BIRTH_DATE)  # for the report, where the look-up gives no year
    return fields


def custom_questions(
    tournament: Tournament, section_id: str, option_id: str | None
) -> list[CustomField]:
    return [
        field
        for field in tournament.custom_fields
        if field.section_id in (None, section_id) and field.payment_option_id in (None, option_id)
    ]
