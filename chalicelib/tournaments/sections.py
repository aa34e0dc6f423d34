"""Adding, editing and removing sections."""

from chalicelib.core.errors import Conflict
from chalicelib.core.ids import new_code
from chalicelib.core.models import replacing, without
from chalicelib.gateways.context import Context, rereading
from chalicelib.tournaments import store
from chalicelib.tournaments.access import directed, directed_with_seats
from chalicelib.tournaments.commands import NewSection, SectionChanges
from chalicelib.tournaments.models import MOST_SECTIONS, Seats, Section
from chalicelib.tournaments.views import SectionView


def new_section(command: NewSection) -> tuple[Section, Seats]:
    section = Section(id=new_code(), name=command.name)
    return section, Seats(section_id=section.id, capacity=command.capacity)


@rereading
def add_section(ctx: Context, tournament_id: str, command: NewSection) -> SectionView:
    tournament = directed(ctx, tournament_id)
    if len(tournament.sections) >= MOST_SECTIONS:
        raise Conflict("limit_reached", f"A tournament has at most {MOST_SECTIONS} sections.")
    section, seats = new_section(command)
    ctx.table.commit(
        store.save_tournament(tournament.revised(sections=[*tournament.sections, section])),
        store.create_seats(tournament.id, seats),
    )
    return SectionView.of(section, seats)


@rereading
def edit_section(
    ctx: Context, tournament_id: str, section_id: str, command: SectionChanges
) -> SectionView:
    """Lowering the capacity evicts nobody."""
    tournament, seats = directed_with_seats(ctx, tournament_id)
    section = tournament.section(section_id)
    tournament.check_version(command.version)
    changes = command.changed()
    capacity = changes.pop("capacity", seats[section.id].capacity)
    section = section.but(**changes)
    ctx.table.commit(
        store.save_tournament(tournament.revised(sections=replacing(tournament.sections, section))),
        store.set_capacity(tournament.id, section.id, capacity),
    )
    return SectionView.of(section, seats[section.id].but(capacity=capacity))


@rereading
def remove_section(ctx: Context, tournament_id: str, section_id: str) -> None:
    tournament, seats = directed_with_seats(ctx, tournament_id)
    section = tournament.section(section_id)
    if len(tournament.sections) == 1:
        raise Conflict("last_section", "A tournament needs at least one section.")
    if seats[section.id].taken:
        raise Conflict("section_in_use", f"Withdraw the players in {section.name} first.")
    tournament = tournament.revised(
        sections=without(tournament.sections, section),
        removed_sections=[*tournament.removed_sections, section],
        payment_options=[o for o in tournament.payment_options if o.section_id != section.id],
    )
    ctx.table.commit(
        store.save_tournament(tournament), store.remove_empty_seats(tournament.id, section.id)
    )
