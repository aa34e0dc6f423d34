"""Who has entered, as the public sees it."""

from typing import Self

from pydantic import Field

from chalicelib.core.models import Listing, View
from chalicelib.gateways.context import Context
from chalicelib.players.models import Title
from chalicelib.registrations import store
from chalicelib.registrations.models import Bye, Entry, EntryStatus
from chalicelib.registrations.visibility import Audience, Visibility
from chalicelib.tournaments.access import require_viewer
from chalicelib.tournaments.models import Tournament


class PublicEntry(View):
    """All that anyone but a director may know of a player."""

    name: str
    title: Title | None
    rating: int | None = Field(description="Null is unrated.")
    provisional: bool
    team: str | None = Field(description="Null unless the tournament shows teams.")
    section_id: str
    byes: list[Bye]

    @classmethod
    def of(cls, visible: Visibility, entry: Entry) -> Self:
        player = visible.player(entry)
        return cls.showing(
            player, entry, name=str(player.name), provisional=visible.is_provisional(entry)
        )


def page_of_participants(
    ctx: Context, tournament: Tournament, cursor: str | None, among: set[str] | None = None
) -> Listing[PublicEntry]:
    require_viewer(ctx, tournament)
    visible = Visibility(tournament, Audience.PUBLIC)
    page = store.page_of_entries(ctx.table, tournament.id, cursor)
    listed = page.only(lambda entry: _is_listed(entry, among))
    return listed.shown_as(lambda entry: PublicEntry.of(visible, entry))


def _is_listed(entry: Entry, among: set[str] | None) -> bool:
    return entry.status is EntryStatus.REGISTERED and (among is None or entry.id in among)
