"""What a director prints of one section, to pin up and to put on the boards."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from chalicelib.gateways.context import Context
from chalicelib.hall import lists
from chalicelib.hall.models import SectionOutline
from chalicelib.hall.read_hall import Hall, open_hall
from chalicelib.hall.rows import BoardRow, ChartRow, SeatRow
from chalicelib.players.names import parse_name
from chalicelib.tournaments.access import directed


def open_to_print(ctx: Context, tournament_id: str) -> Hall:
    """Paper cannot catch up, so it is worked out as things stand."""
    return open_hall(ctx, directed(ctx, tournament_id).id, exact=True)


@dataclass(frozen=True)
class SectionSheets:
    """Each list is read only if it is printed."""

    hall: Hall
    section: SectionOutline
    round: int

    @property
    def starts_at(self) -> datetime | None:
        return self.hall.starts_at(self.section.id, self.round)

    @cached_property
    def boards(self) -> list[BoardRow]:
        return self.hall.rows(lists.boards(self.section.id, self.round))

    @cached_property
    def by_name(self) -> list[tuple[str, SeatRow]]:
        """With the family name first, as the eye runs down a wall."""
        seats = self.hall.rows(lists.by_name(self.section.id, self.round))
        return [(parse_name(seat.player.name).family_first, seat) for seat in seats]

    @cached_property
    def slips(self) -> list[tuple[int, BoardRow]]:
        """A round and a board for each game with no result, and so two for a double round's."""
        played = self.hall.tournament.section_even_if_removed(self.section.id)
        games = [(self.round, board) for board in self.boards]
        if played.announced(second := self.round + 1) == played.announced(self.round):
            games += [(second, b) for b in self.hall.rows(lists.boards(self.section.id, second))]
        unplayed = [(number, board) for number, board in games if board.black and not board.score]
        return sorted(unplayed, key=lambda game: game[1].number or 0)

    @cached_property
    def chart(self) -> list[ChartRow]:
        return self.hall.rows(lists.wall_chart(self.section.id))
