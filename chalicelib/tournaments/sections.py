"""Adding, editing and removing sections."""

from chalicelib.core.errors import Conflict
from chalicelib.core.ids import new_code
from chalicelib.core.models import replacing, without
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context, rereading
from chalicelib.outbox.post import post_job
from chalicelib.tournaments import store
from chalicelib.tournaments.access import directed, directed_with_seats
from chalicelib.tournaments.commands import NewSection, SectionChanges
from chalicelib.tournaments.eligibility import check_ranges
from chalicelib.tournaments.models import MOST_SECTIONS, SeatsMayBeFree, Section, Tournament
from chalicelib.tournaments.seats import Seats
from chalicelib.tournaments.views import SectionView


def new_section(command: NewSection, at: str = "") -> tuple[Section, Seats]:
    section = Section(id=new_code(), **command.model_dump(exclude={"capacity"}))
    check_ranges(section, at)
    return section, Seats(section_id=section.id, capacity=command.capacity)


def waking_waitlists(ctx: Context, tournament: Tournament, seats: dict[str, Seats]) -> list[Action]:
    """For an edit that may have made room, or reopened registration."""
    is_awaited = any(each.waiting for each in seats.values())
    return [post_job(ctx, SeatsMayBeFree(tournament_id=tournament.id))] if is_awaited else []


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
    return SectionView.of(tournament, section, seats)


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
    section = section.but(**changes | {"fields": section.fields | changes.get("fields", {})})
    check_ranges(section)
    ctx.table.commit(
        store.save_tournament(tournament.revised(sections=replacing(tournament.sections, section))),
        store.set_capacity(tournament.id, section.id, capacity),
        *waking_waitlists(ctx, tournament, seats),
    )
    return SectionView.of(tournament, section, seats[section.id].but(capacity=capacity))


@rereading
def remove_section(ctx: Context, tournament_id: str, section_id: str) -> None:
    tournament, seats = directed_with_seats(ctx, tournament_id)
    section = tournament.section(section_id)
    if len(tournament.sections) == 1:
        raise Conflict("last_section", "A tournament needs at least one section.")
    if seats[section.id].taken or seats[section.id].waiting:
        raise Conflict("section_in_use", f"Withdraw the players in {section.name} first.")
    gone = {option.id for option in tournament.payment_options if option.section_id == section.id}
    tournament = tournament.revised(
        custom_fields=[
            field
            for field in tournament.custom_fields
            if field.section_id != section.id and field.payment_option_id not in gone
        ],
        sections=without(tournament.sections, section),
        removed_sections=[*tournament.removed_sections, section],
        payment_options=[o for o in tournament.payment_options if o.id not in gone],
    )
    ctx.table.commit(
        store.save_tournament(tournament), store.remove_empty_seats(tournament.id, section.id)
    )
