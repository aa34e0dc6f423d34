"""A section's questions, as the inputs of a form."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from chalicelib.players.grades import GRADES
from chalicelib.players.models import Gender
from chalicelib.registrations.views import EntryBasics
from chalicelib.tournaments.form.answers import USUAL_LENGTH
from chalicelib.tournaments.form.prominence import Fold, fold_of
from chalicelib.tournaments.form.questions import (
    Question,
    built_in_questions,
    custom_questions,
    fields_in_use,
    label_of,
)
from chalicelib.tournaments.models import (
    BuiltIn,
    CustomField,
    FieldType,
    PaymentOption,
    Section,
    Tournament,
)

_KINDS = {
    BuiltIn.TEAM: "team",
    BuiltIn.GRADE: FieldType.PICK_LIST,
    BuiltIn.PHONE: "tel",
    BuiltIn.GENDER: FieldType.PICK_LIST,
    BuiltIn.BIRTH_DATE: FieldType.DATE,
}
_CHOICES = {BuiltIn.GRADE: GRADES, BuiltIn.GENDER: [*Gender]}


@dataclass(frozen=True)
class Input:
    name: str
    label: str
    kind: str
    hint: str | None = None
    required: bool = False
    choices: Sequence[str] = ()
    max_length: int | None = None
    only_for: list[str] = field(default_factory=list)  # ids of options, or of sections
    fold: Fold | None = None
    unfolded_for: list[str] = field(default_factory=list)  # ids of sections


def for_players(
    tournament: Tournament, section: Section, options: Sequence[PaymentOption]
) -> list[Input]:
    """All that any of the options asks, since only JavaScript can follow the choice."""
    asked = {option: _asked(tournament, section, option) for option in _by_id(options)}
    return [
        _merged(
            {option: inputs[name] for option, inputs in asked.items() if name in inputs}, options
        )
        for name in _in_order(tournament, {name for inputs in asked.values() for name in inputs})
    ]


def _by_id(options: Sequence[PaymentOption]) -> list[str | None]:
    return [option.id for option in options] or [None]


def _asked(tournament: Tournament, section: Section, option_id: str | None) -> dict[str, Input]:
    option = tournament.payment_option(option_id) if option_id else None
    inputs = [
        *(_of_question(tournament, section, each) for each in built_in_questions(section, option)),
        *map(_custom, custom_questions(tournament, section.id, option_id)),
    ]
    return {each.name: each for each in inputs}


def _merged(by_option: dict[str | None, Input], options: Sequence[PaymentOption]) -> Input:
    def named(ids: Iterable[str | None]) -> str:
        return " or ".join(f"“{each.description}”" for each in options if each.id in set(ids))

    first = next(iter(by_option.values()))
    requiring = [option for option, each in by_option.items() if each.required]
    is_for_some, is_required = len(by_option) < len(options), len(requiring) == len(by_option)
    # With no fee chosen, such an answer helps to find the best one.
    decides_a_fee = any(first.name in each.limited_by for each in options)
    is_required &= not (decides_a_fee and is_for_some)
    hints = [
        first.hint,
        is_for_some and not decides_a_fee and f"Only with {named(by_option)}.",
        requiring and not is_required and f"Required with {named(requiring)}.",
    ]
    shown_with = [str(option) for option in by_option] + [""] * decides_a_fee
    return replace(
        first,
        required=is_required,
        hint=" ".join(str(hint) for hint in hints if hint),
        only_for=shown_with if is_for_some else [],
    )


def for_directors(
    tournament: Tournament, sections: Sequence[Section], option_id: str | None = None
) -> list[Input]:
    """All that any of the sections uses. A director need answer none."""
    found: dict[str, Input] = {}
    for section in sections:
        inputs = [
            *(_built_in(tournament, section, each) for each in fields_in_use(tournament, section)),
            *map(_custom, custom_questions(tournament, section.id, option_id)),
        ]
        for each in inputs:
            earlier = found.get(each.name, each)
            found[each.name] = replace(
                earlier,
                required=False,
                only_for=[*earlier.only_for, section.id],
                fold=earlier.fold or each.fold,
                unfolded_for=earlier.unfolded_for + ([] if each.fold else [section.id]),
            )
    return [found[name] for name in _in_order(tournament, set(found))]


def _in_order(tournament: Tournament, names: set[str]) -> list[str]:
    every = [*BuiltIn, *(_custom(each).name for each in tournament.custom_fields)]
    return [name for name in every if name in names]


def _built_in(tournament: Tournament, section: Section, name: BuiltIn) -> Input:
    return Input(
        name,
        label_of(section, name),
        _KINDS.get(name, "username"),
        choices=_CHOICES.get(name, ()),
        fold=fold_of(tournament, section, name),
    )


def _of_question(tournament: Tournament, section: Section, question: Question) -> Input:
    asked = _built_in(tournament, section, question.field)
    return replace(asked, hint=question.help, required=question.required)


def _custom(asked: CustomField) -> Input:
    return Input(
        f"answers.{asked.id}",
        asked.name,
        asked.type,
        required=asked.required,
        choices=asked.choices,
        max_length=asked.max_length or USUAL_LENGTH,
    )


def form_of(entry: EntryBasics) -> dict[str, Any]:
    return entry.model_dump(mode="json") | {
        "rounds": boxes_for(entry.rounds),
        "byes": {f"r{bye.round}": bye.kind for bye in entry.byes},
    }


def boxes_for(rounds: Iterable[int]) -> dict[str, bool]:
    return {f"r{number}": True for number in rounds}
