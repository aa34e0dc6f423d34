"""Adding, editing and removing sections."""

from collections.abc import Callable, Mapping

from chalicelib.core.errors import Conflict, Invalid
from chalicelib.core.ids import new_code
from chalicelib.core.models import find, replacing
from chalicelib.core.words import counted
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context, rereading
from chalicelib.outbox.post import post_job
from chalicelib.tournaments import store
from chalicelib.tournaments.access import directed, directed_with_seats
from chalicelib.tournaments.club_seeds import asking_for_seeds
from chalicelib.tournaments.commands import NewSection, RatingSetup, SectionChanges, SectionCopy
from chalicelib.tournaments.dates.schedule import minutes_into
from chalicelib.tournaments.eligibility import check_ranges
from chalicelib.tournaments.models import (
    MOST_CUSTOM_FIELDS,
    MOST_PAYMENT_OPTIONS,
    MOST_SECTIONS,
    Ask,
    BuiltIn,
    SeatsMayBeFree,
    Section,
    Tournament,
)
from chalicelib.tournaments.oversights import left_free, shared_names
from chalicelib.tournaments.rated import check_time_controls
from chalicelib.tournaments.seats import Seats
from chalicelib.tournaments.views import SectionView

# What a new section takes from the tournament's others.
ALIKE = (
    "rated_by",
    "rating_system",
    "fields",
    "team_label",
    "format",
    "pairing_rules",
    "team_mates",
    "double_rounds",
    "bye_worth",
    "team_boards",
    "team_bye_wins",
)


def new_section(command: NewSection, at: str = "") -> tuple[Section, Seats]:
    settings = command.model_dump(exclude={"capacity", "fields"})
    section = Section(id=new_code(), fields=chosen_fields(command.fields), **settings)
    check_ranges(section, at)
    return section, Seats(section_id=section.id, capacity=command.capacity)


def chosen_fields(fields: Mapping[BuiltIn, Ask | None]) -> dict[BuiltIn, Ask]:
    return {field: ask for field, ask in fields.items() if ask}


def waking_waitlists(ctx: Context, tournament: Tournament, seats: dict[str, Seats]) -> list[Action]:
    """For an edit that may have made room, or reopened registration."""
    is_awaited = any(each.waiting for each in seats.values())
    return [post_job(ctx, SeatsMayBeFree(tournament_id=tournament.id))] if is_awaited else []


@rereading
def add_section(ctx: Context, tournament_id: str, command: NewSection) -> SectionView:
    tournament = directed(ctx, tournament_id)
    return _add(ctx, tournament, *new_section(command))


@rereading
def add_like_the_others(ctx: Context, tournament_id: str, command: NewSection) -> SectionView:
    """Whatever the command leaves out, and all the sections agree on, it takes from them."""
    tournament = directed(ctx, tournament_id)
    first, *rest = tournament.sections
    shared = {
        name: getattr(first, name)
        for name in {*ALIKE} - command.model_fields_set
        if all(getattr(each, name) == getattr(first, name) for each in rest)
    }
    section, seats = new_section(command)
    return _add(ctx, tournament, section.but(**shared), seats)


@rereading
def duplicate_section(
    ctx: Context, tournament_id: str, section_id: str, command: SectionCopy
) -> SectionView:
    """With its settings, its own fees and its own questions, and no players."""
    tournament, seats = directed_with_seats(ctx, tournament_id)
    copy = tournament.section(section_id).but(id=new_code(), name=command.name, first_board=None)
    fees = {
        each.id: each.but(id=new_code(), section_id=copy.id)
        for each in tournament.payment_options
        if each.section_id == section_id
    }
    questions = [
        each.but(
            id=new_code(),
            section_id=each.section_id and copy.id,
            payment_option_id=fee.id if (fee := fees.get(each.payment_option_id or "")) else None,
        )
        for each in tournament.custom_fields
        if each.section_id == section_id or each.payment_option_id in fees
    ]
    tournament = tournament.but(
        payment_options=[*tournament.payment_options, *fees.values()],
        custom_fields=[*tournament.custom_fields, *questions],
    )
    if (
        tournament.payment_options[MOST_PAYMENT_OPTIONS:]
        or tournament.custom_fields[MOST_CUSTOM_FIELDS:]
    ):
        raise Conflict("limit_reached", "The copy would make too many entry fees or questions.")
    return _add(
        ctx, tournament, copy, Seats(section_id=copy.id, capacity=seats[section_id].capacity)
    )


def _add(ctx: Context, tournament: Tournament, section: Section, seats: Seats) -> SectionView:
    if len(tournament.sections) >= MOST_SECTIONS:
        raise Conflict("limit_reached", f"A tournament has at most {MOST_SECTIONS} sections.")
    changed = tournament.revised(sections=[*tournament.sections, section])
    check_time_controls(tournament, changed)
    saving = store.save_tournament(changed), store.create_seats(tournament.id, seats)
    ctx.table.commit(*saving, *asking_for_seeds(ctx, tournament, changed))
    return SectionView.of(tournament, section, seats)


@rereading
def edit_section(
    ctx: Context,
    tournament_id: str,
    section_id: str,
    command: SectionChanges,
    also: Callable[[Tournament, Tournament], list[Action]],
) -> SectionView:
    """Lowering the capacity evicts nobody. `also` is given the tournament before and after."""
    tournament, seats = directed_with_seats(ctx, tournament_id)
    changed = with_section_changed(tournament, section_id, command)
    capacity = command.changed().get("capacity", seats[section_id].capacity)
    ctx.table.commit(
        store.save_tournament(changed),
        store.set_capacity(tournament.id, section_id, capacity),
        *asking_for_seeds(ctx, tournament, changed),
        *waking_waitlists(ctx, tournament, seats),
        *also(tournament, changed),
    )
    section = changed.section(section_id)
    return SectionView.of(tournament, section, seats[section_id].but(capacity=capacity))


def with_section_changed(
    tournament: Tournament, section_id: str, command: SectionChanges
) -> Tournament:
    section = tournament.section(section_id)
    tournament.check_version(command.version)
    not_its_own = ("capacity", "email_entrants")
    changes = {name: new for name, new in command.changed().items() if name not in not_its_own}
    if "round_times" in changes:
        changes["round_minutes"] = minutes_into(tournament, changes.pop("round_times"))
    if changes.get("rounds") and tournament.per_round:
        message = "Where entry is by the round, every section has the tournament's rounds."
        raise Invalid.at("rounds", "per_round", message)
    fields = chosen_fields(section.fields | changes.get("fields", {}))
    section = section.but(**changes | {"fields": fields})
    check_ranges(section)
    changed = tournament.revised(sections=replacing(tournament.sections, section))
    check_time_controls(tournament, changed)
    return changed


@rereading
def set_up_rating(ctx: Context, tournament_id: str, command: RatingSetup) -> Tournament:
    """Every section's federations and time control at once, with the place and the officials."""
    tournament = directed(ctx, tournament_id)
    tournament.check_version(command.version)
    sections = [
        each.but(**wanted.pick(type(wanted))) if (wanted := command.sections.get(each.id)) else each
        for each in tournament.sections
    ]
    changed = tournament.revised(**command.changed() | {"sections": sections})
    check_time_controls(tournament, changed, "sections.{id}.")
    ctx.table.commit(store.save_tournament(changed))
    return changed


@rereading
def preview_section(
    ctx: Context, tournament_id: str, section_id: str | None, command: NewSection
) -> list[str]:
    """What to know before adding a section, or before changing the one with this id."""
    tournament, seats = directed_with_seats(ctx, tournament_id)
    if not command.name:
        return []
    same = [each for each in tournament.sections if each.name.casefold() == command.name.casefold()]
    found = [] if find(same, section_id) else shared_names([*(e.name for e in same), command.name])
    if not section_id:
        added = [*tournament.sections, new_section(command)[0]]
        found += left_free(tournament, tournament.but(sections=added))
    its = seats.get(section_id or "")
    limit = None if tournament.per_round else command.capacity
    if its and limit and limit != its.capacity and limit < its.taken:
        found.append(f"It has {its.taken} players for {counted(limit, 'seat')}. They all stay.")
    return found


@rereading
def remove_section(ctx: Context, tournament_id: str, section_id: str) -> None:
    tournament, seats = directed_with_seats(ctx, tournament_id)
    section = tournament.section(section_id)
    check_removable(tournament, section, seats[section.id])
    ctx.table.commit(
        store.save_tournament(tournament.revised().without_section(section)),
        store.remove_empty_seats(tournament.id, section.id),
    )


def check_removable(tournament: Tournament, section: Section, seats: Seats) -> None:
    if len(tournament.sections) == 1:
        raise Conflict("last_section", "A tournament needs at least one section.")
    if seats.taken or seats.waiting:
        raise Conflict("section_in_use", f"Withdraw the players in {section.name} first.")
