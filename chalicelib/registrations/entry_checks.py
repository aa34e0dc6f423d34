"""Checks what was filled in for an entry against what its section asks. No I/O."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime

from chalicelib.core.errors import FieldError, Invalid
from chalicelib.players.models import PlayerDetails
from chalicelib.registrations.byes import byes_from, fault_in_byes
from chalicelib.registrations.commands import NotAMember, Requests
from chalicelib.registrations.models import Entry
from chalicelib.tournaments.eligibility import unmet_rules
from chalicelib.tournaments.form.answers import read_answers
from chalicelib.tournaments.form.questions import built_in_questions, custom_questions
from chalicelib.tournaments.models import BuiltIn, PaymentOption, Section, Tournament


def refuse(errors: Iterable[FieldError], at: str = "") -> None:
    if found := [FieldError(at + each.field, each.code, each.message) for each in errors]:
        raise Invalid.fields(found)


def only_as_asked(
    player: PlayerDetails,
    earlier: PlayerDetails | None,
    section: Section,
    option: PaymentOption | None,
) -> PlayerDetails:
    """An answer to a question that was not asked is not kept."""
    asked = {question.field for question in built_in_questions(section, option)}
    return player.but(**{str(name): getattr(earlier, name, None) for name in set(BuiltIn) - asked})


def unanswered(
    player: PlayerDetails, section: Section, option: PaymentOption | None
) -> Iterator[FieldError]:
    for question in built_in_questions(section, option):
        if question.required and not getattr(player, question.field):
            asker = (
                f"the “{option.description}” entry fee"
                if option and question.by_option
                else f"the {section.name} section"
            )
            yield FieldError(
                question.field, "required", f"{question.label} is required for {asker}."
            )


def missing_ids(player: PlayerDetails, section: Section, said: NotAMember) -> Iterator[FieldError]:
    """Scripts that were written before sections were rated say nothing, and are not held to it."""
    excused = section.rated_by if said.not_a_member_yet is None else said.not_a_member_yet
    for body in section.rated_by:
        if body.federation not in player.federation_ids and body not in excused:
            message = f"{section.name} is rated. Enter the {body.label} ID, or check the box below."
            yield FieldError(f"{body.federation}_id", "required", message)


def ineligible(tournament: Tournament, entry: Entry, before: Entry | None) -> Iterator[FieldError]:
    """A rule that they already broke in this section was overridden, and stays so."""
    section = tournament.section_even_if_removed(entry.section_id)
    stayed = before is not None and before.section_id == section.id
    excused = unmet_rules(section, before.player, tournament.starts_on) if before and stayed else {}
    for field, words in unmet_rules(section, entry.player, tournament.starts_on).items():
        if field not in excused:
            yield FieldError(
                field, "not_eligible", f"{section.name} is for players who are {words}."
            )


def with_requests(
    tournament: Tournament, entry: Entry, wanted: Requests, *, player_at: datetime | None
) -> tuple[Entry, list[FieldError]]:
    """Lays answers and byes over the entry's. `player_at` is the time, if the player asks;
    a director is bound by no limit, and need answer nothing."""
    answers, errors = read_answers(
        custom_questions(tournament, entry.section_id, entry.payment_option_id),
        wanted.answers,
        earlier=entry.answers,
        by_player=player_at is not None,
    )
    byes = byes_from(wanted.byes) if "byes" in wanted.model_fields_set else entry.byes
    if byes != entry.byes and (
        fault := fault_in_byes(tournament.as_for(entry.section_id), entry, byes, player_at)
    ):
        errors.append(FieldError("byes", "invalid", fault))
    return entry.but(answers=answers, byes=byes), errors


def chosen_rounds(
    tournament: Tournament, wanted: Sequence[int], *, player_at: datetime | None, at: str = ""
) -> list[int]:
    rounds, every = sorted(set(wanted)), range(1, (tournament.rounds or 0) + 1)
    if not tournament.per_round:
        return []
    if not rounds:
        raise Invalid.at(f"{at}rounds", "required", "Choose at least one round.")
    for number in rounds:
        if number not in every:
            raise Invalid.at(f"{at}rounds", "invalid", f"There is no round {number}.")
        if player_at and number not in tournament.rounds_to_come(player_at):
            raise Invalid.at(f"{at}rounds", "round_begun", f"Round {number} has begun.")
    return rounds
