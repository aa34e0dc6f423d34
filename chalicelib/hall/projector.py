"""What the projector shows of some sections: one list from A to Z of those that are playing, the
standings of the others, and when their rounds start."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from chalicelib.hall import lists
from chalicelib.hall.models import SectionOutline
from chalicelib.hall.read_hall import Hall
from chalicelib.hall.rows import SeatRow, StandingRow, TeamRow
from chalicelib.players.names import PersonName, parse_name


class Called(NamedTuple):
    name: PersonName
    section: SectionOutline
    seat: SeatRow


class Ranking(NamedTuple):
    section: SectionOutline
    rows: Sequence[StandingRow | TeamRow]


class RoundTime(NamedTuple):
    number: int
    starts_at: datetime


@dataclass(frozen=True)
class Projection:
    called: list[Called]
    rankings: list[Ranking]
    timetables: dict[tuple[RoundTime, ...], list[str]]  # with the sections that keep each

    @property
    def round(self) -> int | None:
        """None unless everyone who is called plays the same one."""
        rounds = {each.section.round for each in self.called}
        return rounds.pop() if len(rounds) == 1 else None

    @property
    def names_sections(self) -> bool:
        """Whether a board's number alone would leave someone in doubt."""
        boards = {(each.section.id, each.seat.board) for each in self.called if each.seat.board}
        return not self.round or len(boards) > len({number for _, number in boards})


def project(hall: Hall, sections: Sequence[SectionOutline]) -> Projection:
    called = [
        Called(parse_name(seat.player.name), section, seat)
        for section in sections
        if section.games_going_on
        for seat in hall.rows(lists.by_name(section.id, section.round))
    ]
    resting = [section for section in sections if section.players and not section.games_going_on]
    timetables: dict[tuple[RoundTime, ...], list[str]] = {}
    for section in sections:
        if times := tuple(_round_times(hall, section)):
            timetables.setdefault(times, []).append(section.id)
    return Projection(
        sorted(called, key=lambda each: each.name.sort_key),
        [_ranking(hall, section) for section in resting],
        timetables,
    )


def _ranking(hall: Hall, section: SectionOutline) -> Ranking:
    if hall.outline.scoring.team_event and section.has_teams:
        return Ranking(section, hall.rows(lists.teams(section.id)))
    return Ranking(section, hall.rows(lists.standings(section.id)))


def _round_times(hall: Hall, section: SectionOutline) -> Iterator[RoundTime]:
    """Of the round that is being played, and of the next."""
    if hall.tournament.completed or hall.tournament.cancelled:
        return
    played = hall.tournament.section_even_if_removed(section.id)
    following = played.announced(section.round) * played.games_a_round + 1 if section.rounds else 1
    for number in [section.round, following] if section.games_going_on else [following]:
        if starts_at := hall.starts_at(section.id, number):
            yield RoundTime(number, starts_at)
