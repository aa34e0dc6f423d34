"""Every section's boards on one screen, with those that need someone first."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from chalicelib.core.words import say_points
from chalicelib.gateways.context import Context
from chalicelib.players.names import fold
from chalicelib.results.crosstable import total
from chalicelib.results.section_results import SectionInPlay
from chalicelib.results.slots import entries_by_id
from chalicelib.scorers import store, weigh
from chalicelib.scorers.commands import BoardSearch
from chalicelib.scorers.hall_boards import (
    HallBoard,
    boards_just_ended,
    boards_of,
    boards_on_now,
    games_only,
    with_entries_of,
)
from chalicelib.scorers.models import BoardAddress, BoardReports
from chalicelib.scorers.views import ScoredBoardView
from chalicelib.tournaments.access import staffed
from chalicelib.tournaments.models import Tournament


@dataclass(frozen=True)
class RoundScreen:
    sections: list[SectionInPlay]  # with no entries
    listed: list[BoardReports]  # as unsettled, though some may have been overtaken

    @property
    def tournament(self) -> Tournament:
        return self.sections[0].tournament

    @cached_property
    def on_now(self) -> list[HallBoard]:
        return [board for in_play in self.sections for board in boards_on_now(in_play)]

    @property
    def playing(self) -> int:
        return sum(board.is_pending for board in self.on_now)

    @cached_property
    def unsettled(self) -> dict[BoardAddress, tuple[HallBoard, BoardReports]]:
        """Of any round: those with differing results, or a player's to accept."""
        stored = {each.address: each for each in self.listed}
        rounds = {(at.section_id, at.round) for at in stored}
        boards = (
            board
            for in_play in self.sections
            for section_id, number in rounds
            if section_id == in_play.section.id
            for board in boards_of(in_play, number)
        )
        found = (
            (b, weigh.as_of(stored[b.address], b.board)) for b in boards if b.address in stored
        )
        return {board.address: (board, reports) for board, reports in found if reports.others}

    @property
    def disputes(self) -> int:
        return sum(bool(reports.result) for _, reports in self.unsettled.values())

    @property
    def to_pair(self) -> list[SectionInPlay]:
        """The sections whose last result is in, and which have a round to come."""
        waiting = {board.address.section_id for board in self.on_now if board.is_pending}
        waiting |= {at.section_id for at in self.unsettled}
        return [
            in_play
            for in_play in self.sections
            if in_play.next_round > 1
            and in_play.has_rounds_left
            and in_play.section.id not in waiting
            and not (self.tournament.completed or self.tournament.cancelled)
        ]


def open_screen(ctx: Context, tournament_id: str) -> RoundScreen:
    return screen_of(ctx, games_only(ctx, staffed(ctx, tournament_id)))


def screen_of(ctx: Context, sections: list[SectionInPlay]) -> RoundScreen:
    tournament = sections[0].tournament
    is_over = tournament.completed or tournament.cancelled
    listed = [] if is_over else list(store.list_unsettled(ctx.table, tournament.id))
    return RoundScreen(sections, listed)


def find_boards(ctx: Context, screen: RoundScreen, wanted: BoardSearch) -> list[HallBoard]:
    if wanted.round:
        boards = [each for in_play in screen.sections for each in boards_of(in_play, wanted.round)]
    else:
        ended = (each for in_play in screen.sections for each in boards_just_ended(in_play))
        unsettled = (board for board, _ in screen.unsettled.values())
        boards = list({b.address: b for b in (*screen.on_now, *ended, *unsettled)}.values())
    boards = [each for each in boards if wanted.section in (None, each.address.section_id)]
    if wanted.q:
        boards = _matching(ctx, screen, boards, wanted.q)

    def urgency(each: HallBoard) -> tuple[bool, bool, int, int]:
        at = each.address
        return at not in screen.unsettled, not each.is_pending, at.number, at.round

    return sorted(boards, key=urgency)


def _matching(
    ctx: Context, screen: RoundScreen, boards: list[HallBoard], typed: str
) -> list[HallBoard]:
    if typed.isdecimal():
        return [each for each in boards if each.board.number == int(typed)]
    entries = entries_by_id(ctx, screen.tournament.id)
    sections = {each.section.id: replace(each, entries=entries) for each in screen.sections}
    words = [fold(word) for word in typed.split()]

    def matches(found: HallBoard) -> bool:
        found = replace(found, in_play=sections[found.address.section_id])
        text = " ".join(map(fold, [*map(found.name_of, found.lines), *found.teams]))
        return all(word in text for word in words)

    return list(filter(matches, boards))


def show_boards(
    ctx: Context, screen: RoundScreen, boards: Sequence[HallBoard]
) -> list[ScoredBoardView]:
    """It reads their players' entries, so give it a page at a time."""
    sections = {each.section.id: each for each in with_entries_of(ctx, screen.sections, boards)}
    matches: defaultdict[tuple[str, int, frozenset[str]], list[HallBoard]] = defaultdict(list)
    for section_id, number in {each.address[:2] for each in boards if each.teams}:
        for each in boards_of(sections[section_id], number):
            matches[section_id, number, frozenset(each.teams)].append(each)

    def shown(found: HallBoard) -> ScoredBoardView:
        at = found.address
        _, reports = screen.unsettled.get(at, (found, None))
        match = matches[at.section_id, at.round, frozenset(found.teams)]
        named = replace(found, in_play=sections[at.section_id])
        return ScoredBoardView.of(named, reports, _say_match(found, match) if found.teams else None)

    return list(map(shown, boards))


def _say_match(found: HallBoard, match: list[HallBoard]) -> str:
    """With White's team on this board first."""
    lines = [line for each in match for line in each.lines]
    whites, blacks = (
        say_points(total(line.game(found.round).points for line in lines if line.team == team))
        for team in found.teams
    )
    return f"{found.teams[0]} {whites}–{blacks} {found.teams[1]}"
