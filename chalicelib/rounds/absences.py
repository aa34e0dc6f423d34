"""Absences that the crosstable itself has to hold."""

from dataclasses import replace

from chalicelib.core.errors import Conflict, NotFound
from chalicelib.gateways.context import Context, rereading
from chalicelib.history.deeds import Deed
from chalicelib.history.results import OfResults
from chalicelib.registrations.jobs import ByesChanged
from chalicelib.registrations.store import find_entries
from chalicelib.results.crosstable import Game, Participant
from chalicelib.results.section_results import (
    SectionInPlay,
    read_section,
    saving,
    section_in_play,
)
from chalicelib.results.who_plays import byes_asked_for
from chalicelib.rounds.commands import LineWithdrawal
from chalicelib.tournaments.store import get_tournament


@rereading
def follow_byes(ctx: Context, job: ByesChanged) -> None:
    """A bye that is given or taken after its round was paired counts at once."""
    for entry in find_entries(ctx.table, job.tournament_id, [job.entry_id]):
        tournament = get_tournament(ctx.table, job.tournament_id)
        if tournament.completed or all(s.id != entry.section_id for s in tournament.sections):
            return
        in_play = read_section(ctx, tournament, entry.section_id)
        lines = (line for line in in_play.results.table.players if line.entry_id == entry.id)
        if not (line := next(lines, None)):
            return  # a newcomer's byes are stored with their first pairing
        asked, games = byes_asked_for(entry), dict(line.games)
        for number in range(1, in_play.next_round):
            announced, game = in_play.section.announced(number), line.game(number)
            if announced in job.rounds and not (game.opponent or game.is_pairing_bye):
                games.pop(number, None)
                games |= {number: Game(asked[announced])} if announced in asked else {}
        if games != line.games:
            line = replace(line, games=dict(sorted(games.items())), stated_points=None)
            what = OfResults.CHANGED_PAST_BYES(start=line.start)
            _save(ctx.acting_as(job.by), in_play, line, what)


@rereading
def withdraw_line(
    ctx: Context, tournament_id: str, section_id: str, command: LineWithdrawal
) -> None:
    """From the next round on, for an imported player who has no entry to withdraw."""
    in_play = section_in_play(ctx, tournament_id, section_id)
    line = in_play.results.table.by_start.get(command.player)
    if not line:
        raise NotFound("player")
    if line.entry_id in in_play.entries:
        raise Conflict("has_entry", "This player has an entry. Withdraw that.", field="player")
    if command.withdrawn == (line.last_round is not None):
        return
    if command.withdrawn:
        what = OfResults.WITHDREW_LINE(start=line.start, round=in_play.next_round)
        _save(ctx, in_play, replace(line, last_round=in_play.next_round - 1), what)
    else:
        what = OfResults.RETURNED_LINE(start=line.start)
        _save(ctx, in_play, replace(line, last_round=None), what)


def _save(ctx: Context, in_play: SectionInPlay, line: Participant, what: Deed) -> None:
    table = in_play.results.table
    table = table.having((table.by_start | {line.start: line}).values())
    ctx.table.commit(*saving(ctx, in_play, in_play.results.but(table=table), what))
