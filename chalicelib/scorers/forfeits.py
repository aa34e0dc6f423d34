"""Whoever forfeits has often gone home, and would leave another opponent without a game."""

from collections.abc import Iterator
from dataclasses import dataclass

from chalicelib.core.errors import Conflict
from chalicelib.gateways.context import Context, rereading
from chalicelib.history.entries import OfEntry
from chalicelib.registrations.history import note
from chalicelib.registrations.models import Entry, EntryStatus
from chalicelib.registrations.store import find_entries, save_entry
from chalicelib.results.crosstable import Participant
from chalicelib.results.section_results import SectionInPlay
from chalicelib.scorers import store
from chalicelib.scorers.commands import AnswerForfeit
from chalicelib.scorers.hall_boards import games_only, holder_of, latest_rounds
from chalicelib.scorers.models import ForfeitAnswer
from chalicelib.tournaments.access import directed


@dataclass(frozen=True)
class Absence:
    """A forfeit in a section's latest round, or one that has been corrected since its answer."""

    entry: Entry
    forfeited: bool
    answer: ForfeitAnswer

    @property
    def was_withdrawn_for_it(self) -> bool:
        return self.answer.withdrew and self.entry.last_round == self.answer.round

    @property
    def needs_an_answer(self) -> bool:
        if self.forfeited == self.answer.forfeited:
            return False
        plays_on = self.entry.last_round is None or self.entry.last_round > self.answer.round
        return plays_on if self.forfeited else self.was_withdrawn_for_it


def list_questions(ctx: Context, tournament_id: str) -> list[Absence]:
    return questions_in(ctx, games_only(ctx, directed(ctx, tournament_id)))


def questions_in(ctx: Context, sections: list[SectionInPlay]) -> list[Absence]:
    """It authorises nobody."""
    return [each for each in _absences(ctx, sections) if each.needs_an_answer]


def _absences(ctx: Context, sections: list[SectionInPlay]) -> list[Absence]:
    tournament = sections[0].tournament
    if tournament.completed or tournament.cancelled:
        return []
    stored = store.list_forfeit_answers(ctx.table, tournament.id)
    answers = {(each.entry_id, each.round): each for each in stored}
    found = {
        (section_id, entry_id): (forfeited, answers.get((entry_id, number)), number)
        for section_id, entry_id, number, forfeited in _latest_games(sections)
        if forfeited or (entry_id, number) in answers
    }
    absences = []
    for entry in find_entries(ctx.table, tournament.id, (entry_id for _, entry_id in found)):
        if entry.status is EntryStatus.REGISTERED and (entry.section_id, entry.id) in found:
            forfeited, answer, number = found[entry.section_id, entry.id]
            answer = answer or ForfeitAnswer(entry_id=entry.id, round=number)
            absences.append(Absence(entry, forfeited, answer))
    return absences


def _latest_games(sections: list[SectionInPlay]) -> Iterator[tuple[str, str, int, bool]]:
    """Section, entry, announced round, and whether they forfeited."""
    for in_play in (each for each in sections if each.has_rounds_left):
        rounds = latest_rounds(in_play)
        number = in_play.section.announced(rounds.start)
        for line in in_play.results.table.players:
            if entry_id := holder_of(in_play, line, rounds.start):
                yield in_play.section.id, entry_id, number, _forfeited(line, rounds)


def _forfeited(line: Participant, rounds: range) -> bool:
    """Someone who plays the second game of a double round has come after all."""
    ended = [game for game in map(line.game, rounds) if not game.is_pending]
    return bool(ended) and ended[-1].is_forfeit and not ended[-1].points


@rereading
def answer_forfeit(
    ctx: Context, tournament_id: str, entry_id: str, command: AnswerForfeit
) -> Entry:
    absences = _absences(ctx, games_only(ctx, directed(ctx, tournament_id)))
    if not (absence := next((each for each in absences if each.entry.id == entry_id), None)):
        raise Conflict("no_forfeit", "They have no forfeit in the latest round. Nothing changed.")
    entry = absence.entry
    answer = absence.answer.revised(forfeited=absence.forfeited, withdrew=command.withdraw)
    actions = [store.save_forfeit_answer(tournament_id, answer)]
    kept = None if absence.was_withdrawn_for_it else entry.last_round
    if (last_round := answer.round if command.withdraw else kept) != entry.last_round:
        entry = entry.revised(last_round=last_round)
        actions += [save_entry(entry), note(ctx, entry, OfEntry.CHANGED(fields=["last round"]))]
    ctx.table.commit(*actions)
    return entry
