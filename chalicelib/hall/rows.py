"""The rows of the hall's lists. They hold only what whoever may follow can see.

They are tuples, with points as they are written, since a view opens hundreds of them. A player's
`key` is their entry's id, or SECTION.START for a line of a file that was kept without an entry.
After changing a row, raise the layout in store.py.
"""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from chalicelib.players.models import Title
from chalicelib.results.boards import ByeResult, Outcome
from chalicelib.results.crosstable import Colour, Result
from chalicelib.tournaments.formats import RatingBody


def entry_id_in(key: str) -> str | None:
    return None if "." in key else key


class EntrantRow(NamedTuple):
    key: str
    section_id: str
    number: int
    name: str
    title: Title | None
    rating: int | None
    provisional: bool
    team: str | None
    byes: list[str]


def numbered(entrants: Iterable[EntrantRow]) -> list[EntrantRow]:
    """From 1 in each section."""
    sections = groupby(entrants, key=lambda row: row.section_id)
    return [row._replace(number=n) for _, rows in sections for n, row in enumerate(rows, 1)]


class NameRow(NamedTuple):
    key: str
    name: str
    team: str | None


class FamilyRow(NamedTuple):
    """The entries that share an address. Only the family's own link shows one."""

    key: str
    entry_ids: list[str]


class Seated(NamedTuple):
    """A player as they sat down to one round."""

    key: str
    start: int
    name: str
    title: Title | None
    rating: int | None
    team: str | None
    points: str


class BoardRow(NamedTuple):
    """A board, or after the last of them a bye, whose player is `white`."""

    number: int | None
    white: Seated
    black: Seated | None = None
    result: Outcome | None = None
    score: str = ""
    bye: ByeResult | None = None
    lacks_colours: bool = False  # it was played, and its file did not say who had White


class SeatRow(NamedTuple):
    """A line of the list by name."""

    player: Seated
    board: int | None = None
    colour: Colour | None = None
    opponent: Seated | None = None
    bye: ByeResult | None = None


class ReplacedRow(NamedTuple):
    key: str
    name: str
    rating: int | None
    last_round: int


class StandingRow(NamedTuple):
    key: str
    quad: int | None
    place: int
    start: int
    name: str
    title: Title | None
    rating: int | None
    team: str | None
    board: int | None
    points: str
    scored: bool
    tiebreaks: list[str]  # in the order of its section's
    performance: int | None
    withdrawn: bool
    replaced: list[ReplacedRow]
    re_entered: bool = False


class ChartCell(NamedTuple):
    text: str
    colour: Colour | None
    points: str  # so far; empty until the game has ended


class ChartRow(NamedTuple):
    key: str
    start: int
    name: str
    title: Title | None
    rating: int | None
    team: str | None
    after: list[str]  # who held the slot before
    cells: list[ChartCell]
    points: str | None


class TeamMember(NamedTuple):
    key: str
    start: int
    name: str
    points: str


class MatchRow(NamedTuple):
    round: int
    opponent: str | None
    scored: str
    conceded: str
    match_points: int | None


class TeamRow(NamedTuple):
    quad: int | None
    place: int
    name: str
    match_points: int | None
    game_points: str
    tiebreak: str
    matches: list[MatchRow]
    members: list[TeamMember]


class TeamBoardRow(NamedTuple):
    """A player's place among those on the same board of every team."""

    key: str
    quad: int | None
    board: int
    place: int
    name: str
    rating: int | None
    team: str
    points: str
    games: int
    percentage: str


class CardGame(NamedTuple):
    round: int
    result: Result
    board: int | None = None
    colour: Colour | None = None
    opponent_key: str | None = None
    opponent: str | None = None
    opponent_rating: int | None = None


class Estimate(NamedTuple):
    rated_by: RatingBody
    speed: str
    before: int | None  # None for a first rating
    after: int


class PlayerCard(NamedTuple):
    key: str
    section_id: str
    name: str
    title: Title | None
    rating: int | None
    team: str | None
    games: list[CardGame]
    round: int | None = None  # the one to tell them of. None until their section is paired.
    points: str | None = None
    place: int | None = None
    out_of: int | None = None
    withdrawn: bool = False
    performance: int | None = None
    estimates: tuple[Estimate, ...] = ()
    re_entered: bool = False

    @property
    def has_standing(self) -> bool:
        """Until their first result, their place is only where the list began."""
        return not self.games or any(game.result is not Result.PENDING for game in self.games)

    @property
    def current(self) -> CardGame | None:
        """None if they are not in that round."""
        return next((game for game in self.games if game.round == self.round), None)
