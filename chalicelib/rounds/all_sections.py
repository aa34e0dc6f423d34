"""Pairing, and publishing, the next round of every section at once."""

from collections.abc import Callable, Iterable
from contextlib import nullcontext

from chalicelib.core.errors import Conflict
from chalicelib.gateways.context import Context, rereading
from chalicelib.gateways.table import Stale
from chalicelib.pairing.limits import MOST_IN_A_REQUEST
from chalicelib.registrations.directing.check_in import is_awaited
from chalicelib.results.boards import RoundStatus
from chalicelib.results.section_results import SectionInPlay, sections_in_play
from chalicelib.results.telling import told_together
from chalicelib.rounds.by_hand import make_tables
from chalicelib.rounds.commands import ChosenRound, ChosenRounds, NewPairings, NewTables, Publish
from chalicelib.rounds.open_round import OpenRound, round_of
from chalicelib.rounds.pair_round import pair_round, why_not_next
from chalicelib.rounds.publish import publish
from chalicelib.tournaments.access import directed
from chalicelib.tournaments.formats import SectionFormat

Refusals = dict[str, str]  # by section id


@rereading
def next_rounds(ctx: Context, tournament_id: str) -> list[OpenRound]:
    sections = sections_in_play(ctx, tournament_id)
    return [round_of(ctx, in_play, in_play.next_round) for in_play in sections]


def can_be_paired(opened: OpenRound) -> bool:
    in_play = opened.in_play
    if in_play.book.progress.completed_at or len(opened.field.playing) < 2:
        return False
    return _needs_tables(in_play) or not why_not_next(in_play, opened.number)


def is_ready(opened: OpenRound) -> bool:
    """To be paired with the others: its last round is over, and it has no good draft."""
    is_outdated = bool(opened.changes) and not opened.stored.adjusted
    is_wanted = opened.status is RoundStatus.UNPAIRED or is_outdated
    return is_wanted and can_be_paired(opened) and not opened.in_play.games_going_on


def not_checked_in(rounds: list[OpenRound]) -> list[str]:
    """Who would be paired in round 1 without having come to a desk that is in use."""
    in_play = rounds[0].in_play
    if in_play.desk.closed_at or not any(each.checked_in_at for each in in_play.entries.values()):
        return []
    return sorted(
        opened.names[start]
        for opened in rounds
        if opened.number == 1 and can_be_paired(opened)
        for start, entry in opened.field.entries.items()
        if start not in opened.field.out and is_awaited(entry, round_number=1)
    )


def _needs_tables(in_play: SectionInPlay) -> bool:
    table = in_play.results.table
    is_open = not (table.rounds_paired or table.has_only_places or in_play.tournament.cancelled)
    return in_play.is_paired_at_once and is_open


def pair_all(ctx: Context, tournament_id: str, command: ChosenRounds) -> Refusals:
    rounds = {each.in_play.section.id: each for each in next_rounds(ctx, tournament_id)}
    spent = 0.0  # of what one request can pair

    def pair(chosen: ChosenRound) -> None:
        nonlocal spent
        opened = rounds.get(chosen.section_id)
        section = opened.in_play.section if opened else None
        if opened and section and opened.in_play.is_paired_at_once:
            if _needs_tables(opened.in_play):
                kind = "quads" if section.format is SectionFormat.QUADS else "round_robin"
                tables = NewTables.model_validate({"kind": kind, "double": section.double_rounds})
                make_tables(ctx, tournament_id, section.id, tables)
            return
        spent += len(opened.field.playing) / MOST_IN_A_REQUEST[opened.rules] if opened else 0
        where = tournament_id, chosen.section_id, chosen.round
        pair_round(ctx, *where, NewPairings(), in_background=spent > 1)

    chosen = command.sections or _chosen(filter(is_ready, rounds.values()))
    return _for_each(ctx, tournament_id, chosen, pair)


def publish_all(ctx: Context, tournament_id: str, command: ChosenRounds) -> Refusals:
    def publish_one(chosen: ChosenRound) -> None:
        seen = Publish(version=chosen.version)
        publish(ctx, tournament_id, chosen.section_id, chosen.round, seen)

    drafts = (each for each in next_rounds(ctx, tournament_id) if each.status is RoundStatus.DRAFT)
    return _for_each(ctx, tournament_id, command.sections or _chosen(drafts), publish_one)


def _chosen(rounds: Iterable[OpenRound]) -> list[ChosenRound]:
    return [ChosenRound(section_id=each.in_play.section.id, round=each.number) for each in rounds]


def _for_each(
    ctx: Context, tournament_id: str, chosen: list[ChosenRound], act: Callable[[ChosenRound], None]
) -> Refusals:
    """One section's trouble does not hold up the hall."""
    refusals = {}
    with told_together(ctx, directed(ctx, tournament_id)) if chosen[1:] else nullcontext():
        for each in chosen:
            try:
                act(each)
            except Stale:
                raise
            except Conflict as refusal:
                refusals[each.section_id] = refusal.message
    return refusals
