"""Who plays a round, and who sits out for what. Pairing, typed rounds and exports all ask here."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from chalicelib.registrations.models import ByeKind, Entry, EntryStatus, MissedRounds
from chalicelib.results.crosstable import Crosstable, Game, Participant, Result
from chalicelib.results.section_players import new_line, newcomers, registered
from chalicelib.results.section_results import SectionInPlay
from chalicelib.results.slots import slots_of

_BYES = {ByeKind.HALF: Result.HALF_BYE, ByeKind.ZERO: Result.ZERO_BYE}
_BYES_BY_HALVES = Result.ZERO_BYE, Result.HALF_BYE, Result.FULL_BYE


class WhyOut(StrEnum):
    BYE = "bye"
    ROUND_NOT_BOUGHT = "round_not_bought"
    NOT_CHECKED_IN = "not_checked_in"
    NOT_NEEDED = "not_needed"  # a house player, when the number is even
    NO_SHOW = "no_show"
    WITHDRAWN = "withdrawn"
    MOVED = "moved"

    @property
    def is_for_good(self) -> bool:
        return self in (WhyOut.NO_SHOW, WhyOut.WITHDRAWN, WhyOut.MOVED)


class SittingOut(NamedTuple):
    why: WhyOut
    result: Result = Result.ZERO_BYE


@dataclass(frozen=True)
class RoundField:
    round: int
    table: Crosstable  # with a line for each newcomer, and the byes granted for missed rounds
    entries: dict[int, Entry]  # by start number: whose line it is in this round
    out: dict[int, SittingOut]

    @property
    def playing(self) -> list[int]:
        return [line.start for line in self.table.players if line.start not in self.out]

    @property
    def byes(self) -> dict[int, Result]:
        return {start: out.result for start, out in self.out.items() if out.why is WhyOut.BYE}


def who_plays(
    in_play: SectionInPlay, round_number: int, numbered: Mapping[int, str] | None = None
) -> RoundField:
    """`numbered` has the start numbers that a draft has given to entries, which they keep."""
    slots = slots_of(in_play.results, in_play.entries, in_play.section)
    lines = [*slots.table.players, *_newcomers(in_play, numbered or {})]
    entries = {}
    for line in lines:
        earlier = slots.replaced.get(line.entry_id or "", [])
        holder = next((before for before, last in earlier if round_number <= last), line)
        if entry := in_play.entries.get(holder.entry_id or ""):
            entries[line.start] = entry
    out = {
        line.start: sitting
        for line in lines
        if (sitting := sitting_out(in_play, line, entries.get(line.start), round_number))
    }
    house = [start for start, entry in entries.items() if entry.house_player and start not in out]
    is_odd = (len(lines) - len(out) - len(house)) % 2
    out |= dict.fromkeys(house[is_odd:], SittingOut(WhyOut.NOT_NEEDED))
    table = slots.table.having(
        _with_granted_byes(in_play, line, entries.get(line.start), round_number) for line in lines
    )
    return RoundField(round_number, table, entries, out)


def sitting_out(
    in_play: SectionInPlay, line: Participant, entry: Entry | None, round_number: int
) -> SittingOut | None:
    """A bye that a file booked holds too, except that an entry answers for its own absences."""
    booked = line.games.get(round_number)
    is_booked = booked and not booked.opponent and (booked.points or not entry)
    was_odd_one_out = booked and booked.is_pairing_bye and round_number < in_play.next_round
    is_bye = is_booked and not was_odd_one_out
    bye = SittingOut(WhyOut.BYE, booked.result) if booked and is_bye else None
    if not entry:
        has_left = line.last_round is not None and line.last_round < round_number
        return SittingOut(WhyOut.WITHDRAWN) if has_left else bye
    number = in_play.section.announced(round_number)
    if why := _why_gone(in_play, entry, number):
        return SittingOut(why)
    if asked := byes_asked_for(entry).get(number):
        return SittingOut(WhyOut.BYE, asked)
    if entry.rounds and number not in entry.rounds:
        return SittingOut(WhyOut.ROUND_NOT_BOUGHT)
    if not bye and in_play.desk.is_missing(entry, number):
        return SittingOut(WhyOut.NOT_CHECKED_IN)
    return bye


def _why_gone(in_play: SectionInPlay, entry: Entry, round_number: int) -> WhyOut | None:
    if entry.section_id != in_play.section.id:
        return WhyOut.MOVED
    if entry.status is EntryStatus.NO_SHOW:
        return WhyOut.NO_SHOW
    has_left = entry.last_round is not None and entry.last_round < round_number
    return WhyOut.WITHDRAWN if has_left or entry.status is not EntryStatus.REGISTERED else None


def _newcomers(in_play: SectionInPlay, numbered: Mapping[int, str]) -> Iterator[Participant]:
    table = in_play.results.table
    free = {
        line.entry_id
        for line in newcomers(in_play, filter(None, map(in_play.entries.get, numbered.values())))
    }
    kept = {id_: n for n, id_ in numbered.items() if id_ in free and n not in table.by_start}
    yield from (new_line(in_play, in_play.entries[id_], start) for id_, start in kept.items())
    rest = newcomers(in_play, (each for each in registered(in_play) if each.id not in kept))
    first = max([0, *table.by_start, *kept.values()]) + 1
    yield from (replace(line, start=start) for start, line in enumerate(rest, first))


def byes_asked_for(entry: Entry) -> dict[int, Result]:
    return {bye.round: _BYES[bye.kind] for bye in entry.byes}


def _with_granted_byes(
    in_play: SectionInPlay, line: Participant, entry: Entry | None, round_number: int
) -> Participant:
    """For the rounds that a late entry missed."""
    if not entry or not (entry.byes or entry.re_entry_of):
        return line
    missed = [n for n in range(1, round_number) if n not in line.games]
    granted = {} if line.games else _for_re_entering(in_play, entry, missed)
    granted |= {
        number: Game(out.result)
        for number in missed
        if (out := sitting_out(in_play, line, entry, number)) and out.why is WhyOut.BYE
    }
    return replace(line, games=dict(sorted((granted | line.games).items())))


def _for_re_entering(in_play: SectionInPlay, entry: Entry, missed: list[int]) -> dict[int, Game]:
    """Points that are carried over are byes, so that no game is counted or rated twice."""
    if entry.missed_rounds is MissedRounds.HALF_BYES:
        return dict.fromkeys(missed, Game(Result.HALF_BYE))
    first = in_play.entries.get(entry.re_entry_of or "")
    if not first or entry.missed_rounds is not MissedRounds.FIRST_ENTRY:
        return {}
    lines = in_play.book.results(first.section_id).table.players
    line = next((each for each in lines if each.entry_id == first.id), Participant(0, ""))
    return {n: Game(_BYES_BY_HALVES[line.game(n).halves]) for n in missed}


def still_in(in_play: SectionInPlay, *, checked_in_only: bool = False) -> list[Entry]:
    """By rating: those with rounds to come. Whoever sits out the next is not due at the desk."""

    def is_in(entry: Entry) -> bool:
        out = sitting_out(in_play, Participant(0, ""), entry, in_play.next_round)
        if out and out.why is not WhyOut.NOT_CHECKED_IN:
            return not out.why.is_for_good
        return not checked_in_only or (not out and entry.checked_in_at is not None)

    return list(filter(is_in, registered(in_play)))
