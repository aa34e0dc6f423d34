"""What importing a file changes, in words."""

from collections.abc import Iterator

from chalicelib.core.words import say_points
from chalicelib.players.names import name_key
from chalicelib.results.crosstable import Crosstable, Participant, Result

_MOST_CHANGES = 100
_SAID = {
    Result.WIN: "a win",
    Result.DRAW: "a draw",
    Result.LOSS: "a loss",
    Result.FORFEIT_WIN: "a forfeit win",
    Result.FORFEIT_LOSS: "a forfeit loss",
    Result.PAIRING_BYE: "a full-point bye",
    Result.FULL_BYE: "a full-point bye",
    Result.HALF_BYE: "a half-point bye",
    Result.ZERO_BYE: "no game",
    Result.PENDING: "no result",
}


def changes_between(old: Crosstable, new: Crosstable) -> list[str]:
    changes = [*_rounds(old, new), *(_players(old, new) if old.players else [])]
    if len(changes) > _MOST_CHANGES:
        changes[_MOST_CHANGES:] = [f"There are {len(changes) - _MOST_CHANGES:,} more changes."]
    return changes


def _rounds(old: Crosstable, new: Crosstable) -> Iterator[str]:
    if not old.players:
        yield "These are the section's first results."
    if any(line.quad for line in old.players) and not any(line.quad for line in new.players):
        yield "The quads are gone: the whole section is ranked together."
    for number in range(1, max(old.rounds_paired, new.rounds_paired) + 1):
        ended, ended_before = _games_ended(new, number), _games_ended(old, number)
        if number > new.rounds_paired:
            yield f"Round {number} is taken away. Is this an older file?"
        elif ended > ended_before:
            more = (ended - ended_before + 1) // 2
            yield f"Round {number} has {more:,} new {'result' if more == 1 else 'results'}."
        elif number > old.rounds_paired:
            yield f"Round {number} is paired."


def _games_ended(table: Crosstable, number: int) -> int:
    games = (line.game(number) for line in table.players)
    return sum(bool(game.opponent) and not game.is_pending for game in games)


def _players(old: Crosstable, new: Crosstable) -> Iterator[str]:
    before = {_who(line): line for line in old.players}
    for line in new.players:
        if was := before.pop(_who(line), None):
            yield from _corrections(old, was, new, line)
        else:
            yield f"{line.name} is new."
    yield from (f"{line.name} is no longer listed." for line in before.values())


def _who(line: Participant) -> str:
    return line.entry_id or name_key(line.name)


def _corrections(
    old: Crosstable, was: Participant, new: Crosstable, line: Participant
) -> Iterator[str]:
    if not (old.rounds_paired and new.rounds_paired):
        if (before := old.points_of(was)) != (after := new.points_of(line)):
            yield f"{line.name} goes from {say_points(before)} to {say_points(after)} points."
        return
    for number in range(1, min(old.rounds_paired, new.rounds_paired) + 1):
        said, now = _SAID[was.game(number).result], _SAID[line.game(number).result]
        met, meets = _opponent(old, was, number), _opponent(new, line, number)
        if met and meets and _who(met) != _who(meets):
            yield f"In round {number}, {line.name} now meets {meets.name}, and not {met.name}."
        elif said != now and not (was.game(number).is_pending and meets):
            yield f"In round {number}, {line.name} now has {now}, and had {said}."


def _opponent(table: Crosstable, line: Participant, number: int) -> Participant | None:
    return table.by_start.get(line.game(number).opponent or 0)
