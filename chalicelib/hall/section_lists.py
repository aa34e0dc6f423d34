"""One section's part of the hall. It keeps what it has made, so that the job can use it again
while the results come from other sections. No I/O."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import Any, NamedTuple, Self

from chalicelib.hall import lists
from chalicelib.hall.lists import HallList
from chalicelib.hall.models import Piece
from chalicelib.hall.new_ratings import NewRatings
from chalicelib.hall.rows import PlayerCard
from chalicelib.hall.section_rows import SectionRows
from chalicelib.results.models import Results, Scoring
from chalicelib.results.slots import Entries
from chalicelib.results.store import ResultsBook
from chalicelib.standings.tables import Standings
from chalicelib.tournaments.formats import SectionFormat
from chalicelib.tournaments.models import MOST_ROUNDS, Section, Tournament


class SectionSources(NamedTuple):
    """All that a section's lists are made from."""

    tournament: Tournament
    section: Section
    scoring: Scoring
    results: Results
    entries: Entries  # those that the results name
    for_directors: bool

    @classmethod
    def of(
        cls,
        tournament: Tournament,
        section: Section,
        book: ResultsBook,
        entries: Entries,
        for_directors: bool,
    ) -> Self:
        results = book.results(section.id)
        ids = [line.entry_id for line in results.table.players]
        ids += (id_ for it in results.substitutions for id_ in (it.entry_id, it.replaced_entry_id))
        named = {id_: entries[id_] for id_ in filter(None, ids) if id_ in entries}
        return cls(tournament, section, book.scoring, results, named, for_directors)


class SectionLists:
    def __init__(self, sources: SectionSources, standings: Standings) -> None:
        section, team_event = sources.section, standings.scoring.team_event
        is_table = section.format is not SectionFormat.SWISS and not team_event
        is_table = is_table or sources.results.table.round_robin
        self.sources = sources
        self.rows = SectionRows(
            section.id,
            standings.of_section(section.id),
            at_once=MOST_ROUNDS if is_table else section.games_a_round,
            with_teams=team_event or sources.tournament.show_teams or sources.for_directors,
        )
        self._made: dict[str, list[Piece]] = {}

    @cached_property
    def cards(self) -> list[PlayerCard]:
        sources = self.sources
        ratings = NewRatings(sources.tournament, sources.section, sources.entries)
        return [*self.rows.cards_with(ratings)]

    def makers(self) -> dict[str, Callable[[], list[Piece]]]:
        """By the list's name."""
        rows = self.rows
        wanted: list[tuple[HallList[Any], Callable[[], Sequence[object]]]] = [
            (lists.standings(rows.id), rows.standings),
            (lists.wall_chart(rows.id), rows.wall_chart),
            (lists.teams(rows.id), rows.teams),
            (lists.team_boards(rows.id), rows.team_boards),
        ]
        for number in range(1, rows.rounds + 1):
            wanted.append((lists.boards(rows.id, number), partial(rows.boards, number)))
            wanted.append((lists.by_name(rows.id, number), partial(rows.by_name, number)))
        return {listed.name: partial(self._pieces, listed, make) for listed, make in wanted}

    def _pieces(self, listed: HallList[Any], make: Callable[[], Sequence[object]]) -> list[Piece]:
        if listed.name not in self._made:
            self._made[listed.name] = listed.pieces(make())
        return self._made[listed.name]
