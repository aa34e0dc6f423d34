"""Who plays for which team, on which board, and in whose place."""

from collections import defaultdict
from dataclasses import replace

from chalicelib.core.errors import Conflict, Invalid, NotFound
from chalicelib.gateways.context import Context, rereading
from chalicelib.history.results import OfResults
from chalicelib.players.names import fold
from chalicelib.registrations.models import Entry
from chalicelib.results.models import Substitution
from chalicelib.results.section_players import SectionPlayers, registered
from chalicelib.results.section_results import SectionInPlay, saving, section_in_play
from chalicelib.results.slots import can_share_a_slot, slots_of
from chalicelib.rounds.commands import LineUps, NewSubstitution


@rereading
def set_line_ups(ctx: Context, tournament_id: str, section_id: str, command: LineUps) -> None:
    in_play = section_in_play(ctx, tournament_id, section_id)
    in_play.results.check_version(command.version)
    roll = SectionPlayers(in_play)
    given = {f"players.{at}.player": each for at, each in enumerate(command.players)}
    starts = roll.find_all({field: each.player for field, each in given.items()})
    lines = dict(in_play.results.table.by_start)
    for start in lines.keys() & starts.values():
        lines[start] = replace(lines[start], team=None, board=None)
    taken = defaultdict(set)
    for line in lines.values():
        taken[fold(line.team or "")].add(line.board or 0)
    for field, each in sorted(given.items(), key=lambda item: item[1].board is None):
        if each.team:
            boards = taken[fold(each.team)]
            if each.board in boards:
                twice = f"{each.team} has two players on board {each.board}."
                raise Invalid.at(field.removesuffix("player") + "board", "board_taken", twice)
            boards.add(board := each.board or max(boards, default=0) + 1)
            lines[starts[field]] = replace(roll.lines[starts[field]], team=each.team, board=board)
    results = in_play.results.but(table=in_play.results.table.having(lines.values()))
    ctx.table.commit(*saving(ctx, in_play, results, OfResults.SET_LINE_UPS()))


def who_can_leave(in_play: SectionInPlay) -> list[Entry]:
    slots = slots_of(in_play.results, in_play.entries, in_play.section)
    return [in_play.entries[line.entry_id] for line in slots.table.players if line.entry_id]


def who_can_take_over(in_play: SectionInPlay) -> list[Entry]:
    changes = in_play.results.substitutions
    used = {each.entry_id for each in changes} | {each.replaced_entry_id for each in changes}
    return [entry for entry in registered(in_play) if entry.id not in used]


@rereading
def substitute(ctx: Context, tournament_id: str, section_id: str, command: NewSubstitution) -> None:
    in_play = section_in_play(ctx, tournament_id, section_id)
    change = Substitution(**command.pick(Substitution))
    slots = slots_of(in_play.results, in_play.entries, in_play.section)
    held = {line.entry_id: line for line in slots.table.players}
    if change.replaced_entry_id not in held:
        raise Conflict("no_slot", "Choose a player from the standings.", field="replaced_entry_id")
    free = {entry.id for entry in who_can_take_over(in_play)} - {change.replaced_entry_id}
    if change.entry_id not in free:
        message = "Choose another player of this section, who is in no other substitution."
        raise Conflict("not_free", message, field="entry_id")
    if not can_share_a_slot(held[change.replaced_entry_id], held.get(change.entry_id)):
        message = "These two are paired in the same round, so they cannot share a slot."
        raise Conflict("both_paired", message, field="entry_id")
    if any(
        change.from_round <= last + 1
        for _, last in slots.replaced.get(change.replaced_entry_id, [])
    ):
        raise Invalid.at("from_round", "too_early", "Choose a round after this player came in.")
    results = in_play.results.but(substitutions=[*in_play.results.substitutions, change])
    # The history is never changed, so it holds no name that an erasure would have to remove.
    what = OfResults.SUBSTITUTED(round=change.from_round)
    ctx.table.commit(*saving(ctx, in_play, results, what))


@rereading
def undo_substitution(ctx: Context, tournament_id: str, section_id: str, entry_id: str) -> None:
    in_play = section_in_play(ctx, tournament_id, section_id)
    changes = in_play.results.substitutions
    if not (change := next((each for each in changes if each.entry_id == entry_id), None)):
        raise NotFound("substitution")
    if any(each.replaced_entry_id == entry_id for each in changes):
        raise Conflict("replaced_since", "Undo the later substitution in this slot first.")
    results = in_play.results.but(substitutions=[each for each in changes if each != change])
    what = OfResults.UNDID_SUBSTITUTION(round=change.from_round)
    ctx.table.commit(*saving(ctx, in_play, results, what))


def say_substitution(in_play: SectionInPlay, change: Substitution) -> str:
    coming, leaving = (
        in_play.entries[each].player.name if each in in_play.entries else "a deleted entry"
        for each in (change.entry_id, change.replaced_entry_id)
    )
    return f"{coming} replaces {leaving} from round {change.from_round}"
