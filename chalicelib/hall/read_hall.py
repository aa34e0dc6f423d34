"""Reading the hall: one call to open it, and one for each piece or list.

Nothing that a director decides may rest on it, since it can be a few seconds old.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

from chalicelib.clubs.models import Role
from chalicelib.clubs.roles import has_role
from chalicelib.core.errors import NotFound
from chalicelib.core.ids import digest
from chalicelib.core.models import find
from chalicelib.gateways.context import Context
from chalicelib.hall import lists, store
from chalicelib.hall.lists import HallList
from chalicelib.hall.models import HallChanged, Notice, Outline, Piece, Pulse, SectionOutline
from chalicelib.hall.rows import PlayerCard
from chalicelib.outbox.post import post_job
from chalicelib.tournaments.access import announced, require_viewer
from chalicelib.tournaments.models import Tournament

if TYPE_CHECKING:
    from chalicelib.hall.work_out import WorkedOut

R = TypeVar("R")

FEW_PEOPLE = 50  # so few are worked out faster than it is worth waiting for the job


class Leaf(NamedTuple, Generic[R]):
    """One page of a list."""

    rows: list[R]
    number: int
    size: int
    total: int


@dataclass(frozen=True)
class Hall:
    ctx: Context
    tournament: Tournament
    outline: Outline
    notice: Notice
    edition: int  # a page that shows it is out of date once the pulse has another
    is_director: bool
    afresh: "WorkedOut | None" = None  # in place of the stored pieces

    @property
    def shows_teams(self) -> bool:
        """A child's school is published only when a director has chosen that."""
        return self.outline.scoring.team_event or self.tournament.show_teams

    @property
    def is_in_play(self) -> bool:
        """On one of its days, from the first pairings until it is completed."""
        tournament = self.tournament
        is_on = tournament.start_of(tournament.starts_on) <= self.ctx.now() < tournament.ends_at
        is_paired = any(section.rounds for section in self.outline.sections)
        return is_on and is_paired and not (tournament.completed or tournament.cancelled)

    @property
    def stamp(self) -> str | None:
        """The same for as long as guests are shown the same. None if that cannot be told."""
        parts = self.edition, self.tournament.version, self.notice.version
        return None if self.afresh else digest(*map(str, parts))[:16]

    def section(self, section_id: str | None = None) -> SectionOutline:
        """With no section named, the first that has results."""
        known = {each.id: each for each in self.outline.sections}
        listed = [known.get(s.id) or SectionOutline(id=s.id) for s in self.tournament.sections]
        if not section_id:
            return max(listed, key=lambda section: section.players > 0)
        if section := find(listed, section_id):
            return section
        raise NotFound("section")

    def section_of(self, card: PlayerCard) -> SectionOutline:
        return find(self.outline.sections, card.section_id) or SectionOutline(id=card.section_id)

    def starts_at(self, section_id: str, round_number: int) -> datetime | None:
        return self.tournament.round_starts_at(section_id, round_number)

    def paired_in(self, section_id: str) -> int:
        """The section's last published round, as it was announced."""
        outline = find(self.outline.sections, section_id) or SectionOutline(id=section_id)
        return self.tournament.section_even_if_removed(section_id).announced(outline.rounds)

    def page(self, listed: HallList[R], number: int = 1) -> Leaf[R]:
        """Past the end of the list, it is the first."""
        for piece in self._pieces(listed, [number]):
            return Leaf(listed.rows_in(piece), number, listed.size, piece.total)
        return self.page(listed) if number > 1 else Leaf([], 1, listed.size, 0)

    def rows(self, listed: HallList[R]) -> list[R]:
        """The whole list."""
        if self.afresh:
            pieces = self.afresh.pieces_of(listed.name)
        else:
            pieces = store.list_pieces(self.ctx.table, self.tournament.id, listed.name)
        return [row for piece in pieces for row in listed.rows_in(piece)]

    def cards(self, keys: Iterable[str]) -> dict[str, PlayerCard]:
        """Each player's board, games, score and place, by their entry's id, in one call.
        Someone who is not registered and has never been paired has none."""
        wanted = dict.fromkeys(keys)
        numbers = {lists.piece_with_card(key, self.outline.people) for key in wanted}
        listed = lists.cards(self.outline.people)
        pieces = self._pieces(listed, numbers)
        found = {card.key: card for piece in pieces for card in listed.rows_in(piece)}
        return {key: found[key] for key in wanted if key in found}

    def card(self, key: str) -> PlayerCard:
        if card := self.cards([key]).get(key):
            return card
        raise NotFound("player")

    def family(self, family_id: str) -> list[str]:
        """Its entries' ids."""
        listed = lists.families(self.outline.people)
        pieces = self._pieces(listed, [lists.piece_with_card(family_id, self.outline.people)])
        rows = (row for piece in pieces for row in listed.rows_in(piece))
        return next((row.entry_ids for row in rows if row.key == family_id), [])

    def _pieces(self, listed: HallList[R], numbers: Iterable[int]) -> list[Piece]:
        if self.afresh:
            wanted = set(numbers)
            return [each for each in self.afresh.pieces_of(listed.name) if each.number in wanted]
        return store.find_pieces(self.ctx.table, self.tournament.id, listed.name, numbers)


def open_hall(
    ctx: Context,
    tournament_id: str,
    *,
    seats_taken: int | None = None,
    exact: bool = False,
    is_update: bool = False,
) -> Hall:
    """For whoever may follow the tournament. With `exact`, a director's is worked out now.
    A page that updates itself will be told of the next edition, and so takes the stored one."""
    glance = store.glance_at(ctx.table, tournament_id)
    require_viewer(ctx, glance.tournament)
    return _opened(ctx, glance, seats_taken, exact, is_update)


def hall_of(ctx: Context, tournament_id: str) -> Hall:
    """It authorises nobody: for a player's own page, which shows only their `cards`."""
    return _opened(ctx, store.glance_at(ctx.table, tournament_id), None, False)


def hall_with_family(ctx: Context, tournament_id: str, family_id: str) -> tuple[Hall, list[str]]:
    """With its entries' ids. A family's first mail can come before the job has stored it."""
    glance = store.glance_at(ctx.table, tournament_id)
    hall = _opened(ctx, glance, None, False)
    if (entry_ids := hall.family(family_id)) or hall.afresh or glance.pulse.is_settled:
        return hall, entry_ids
    afresh = _work_out(ctx, glance, for_directors=False)
    hall = replace(hall, afresh=afresh, outline=afresh.outline)
    return hall, hall.family(family_id)


def _opened(
    ctx: Context,
    glance: store.Glance,
    seats_taken: int | None,
    exact: bool,
    is_update: bool = False,
) -> Hall:
    tournament, outline, afresh = glance.tournament, glance.outline, None
    is_director = has_role(ctx, tournament.club_id, Role.TD)
    exact = exact and is_director
    is_behind = not exact and _is_behind(glance, seats_taken)
    if is_behind:
        _ask_for_the_job(ctx, tournament.id, glance.pulse)
    if (
        exact
        or outline is None
        or (outline.show_teams and not tournament.show_teams)
        or (is_behind and ((is_director and not is_update) or outline.people <= FEW_PEOPLE))
    ):
        afresh = _work_out(ctx, glance, for_directors=exact)
        outline = afresh.outline
    return Hall(ctx, tournament, outline, glance.notice, glance.pulse.edition, is_director, afresh)


def _ask_for_the_job(ctx: Context, tournament_id: str, pulse: Pulse) -> None:
    if store.ask_again(ctx.table, tournament_id, pulse, ctx.now()):
        ctx.table.commit(post_job(ctx, HallChanged(tournament_id=tournament_id)))


def _is_behind(glance: store.Glance, seats_taken: int | None) -> bool:
    outline = glance.outline
    return not (
        outline
        and glance.pulse.is_settled
        and outline.tournament_version == glance.tournament.version
        and outline.results_version == glance.results_version
        and seats_taken in (None, outline.seats_taken)
    )


def _work_out(ctx: Context, glance: store.Glance, *, for_directors: bool) -> "WorkedOut":
    # Imported here because most views never need it, and their cold start would pay.
    from chalicelib.hall.work_out import work_out_for_a_view

    return work_out_for_a_view(ctx, glance, for_directors=for_directors)


def read_pulse(ctx: Context, tournament_id: str) -> Pulse:
    """For anyone, in one small read. It says only that something has changed."""
    pulse = store.find_pulse(ctx.table, tournament_id)
    if not pulse or pulse.is_draft:
        announced(ctx, tournament_id)
    if not pulse:
        _ask_for_the_job(ctx, tournament_id, Pulse())
    return pulse or Pulse()
