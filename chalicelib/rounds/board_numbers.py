"""Board numbers run on across sections, or start where the director says."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count, takewhile

from chalicelib.results.section_results import SectionInPlay
from chalicelib.results.who_plays import RoundField, who_plays
from chalicelib.rounds.models import DraftBoard


def first_board(in_play: SectionInPlay, round_number: int) -> int:
    """A section above that is not paired yet is left room for those who are to play in it."""
    first = 1
    sections = in_play.tournament.sections
    for section in takewhile(lambda each: each.id != in_play.section.id, sections):
        above = replace(in_play, section=section)
        number = _same_round(in_play, above, round_number)
        boards = len(_numbers_in(above, number)) or len(who_plays(above, number).playing) // 2
        first = (section.first_board or first) + boards
    return in_play.section.first_board or first


def numbered(
    in_play: SectionInPlay, field: RoundField, boards: Sequence[DraftBoard]
) -> list[DraftBoard]:
    """A board keeps the number that it has. Then come players' fixed boards, and then the rest."""
    taken = {board.number for board in boards}
    reserved = {entry.fixed_board for entry in in_play.entries.values() if entry.has_seat}
    if not in_play.section.first_board:  # a section with its own numbers may have its own room
        for section in in_play.tournament.sections:
            other = replace(in_play, section=section)
            if section.id != in_play.section.id and not section.first_board:
                taken |= _numbers_in(other, _same_round(in_play, other, field.round))
    start = first_board(in_play, field.round)
    free = (n for n in count(start) if n not in taken and n not in reserved)

    def number_for(board: DraftBoard) -> int:
        fixed = (field.entries[each].fixed_board for each in board.players if each in field.entries)
        number = next((n for n in fixed if n and n not in taken), None) or next(free)
        taken.add(number)
        return number

    return [board if board.number else board.but(number=number_for(board)) for board in boards]


def _same_round(ours: SectionInPlay, theirs: SectionInPlay, round_number: int) -> int:
    return (ours.section.announced(round_number) - 1) * theirs.section.games_a_round + 1


def _numbers_in(in_play: SectionInPlay, round_number: int) -> set[int]:
    games = (line.game(round_number) for line in in_play.results.table.players)
    return {game.board for game in games if game.board}
