"""Reading and saving one event's bonuses. Manual ones can change before completion and after."""

from collections.abc import Collection
from decimal import Decimal

from chalicelib.core.errors import EditConflict, Invalid
from chalicelib.core.models import find
from chalicelib.gateways.context import Context, rereading
from chalicelib.history.deeds import Deed
from chalicelib.history.seasons import OfSeason
from chalicelib.registrations.directing.link_players import linked_entries
from chalicelib.registrations.store import list_entries
from chalicelib.seasons import store
from chalicelib.seasons.access import administered, to_change
from chalicelib.seasons.board.columns import EXTRA_COLUMN
from chalicelib.seasons.commands import EventBonusChanges
from chalicelib.seasons.editing.bonus_fields import by_code
from chalicelib.seasons.editing.bonus_sheet import EventBonuses, bonus_sheet
from chalicelib.seasons.editing.link_events import require_linked
from chalicelib.seasons.editing.save_change import commit_change, noting, to_be_read
from chalicelib.seasons.models import BonusChange, Season, SeasonEvent
from chalicelib.seasons.points.decimals import ZERO
from chalicelib.standings.current import standings_of
from chalicelib.tournaments.store import get_tournament

Typed = dict[str, dict[str, Decimal]]


@rereading
def show_bonuses(ctx: Context, season_id: str, tournament_id: str) -> EventBonuses:
    head = administered(ctx, season_id)
    require_linked(head, tournament_id)
    event = store.get_event(ctx.table, season_id, tournament_id)
    tournament = get_tournament(ctx.table, tournament_id)
    entries = list(list_entries(ctx.table, tournament_id))
    return bonus_sheet(head.season, event, tournament, standings_of(ctx, tournament), entries)


@rereading
def save_bonuses(
    ctx: Context, season_id: str, tournament_id: str, command: EventBonusChanges
) -> bool:
    """All or nothing. Says whether anything changed."""
    head = to_change(ctx, season_id)
    require_linked(head, tournament_id)
    event = store.get_event(ctx.table, season_id, tournament_id)
    if command.version not in (None, event.bonuses_version):
        raise EditConflict
    disabled, switched = _switched(head.season, event, command)
    # A field may be filled in and switched off, or switched on and filled in, in one go.
    locked = disabled & set(event.disabled)
    bonuses, changes = _filled_in(ctx, head.season, event, command, locked)
    if not (changes or switched):
        return False
    event = event.revised(
        bonuses=bonuses, disabled=sorted(disabled), bonuses_version=event.bonuses_version + 1
    )
    if event.completed_at and bonuses.keys() - event.entrants.keys():
        head = to_be_read(head, [tournament_id])
    what = OfSeason.SAVED_BONUSES(name=event.label).then(*switched)
    commit_change(ctx, head, *store.save_event(season_id, event), *noting(ctx, head, what, changes))
    return True


def _switched(
    season: Season, event: SeasonEvent, command: EventBonusChanges
) -> tuple[set[str], list[Deed]]:
    """What is then off, and what was switched."""
    wanted = {}
    for code, is_on in command.fields.items():
        field = by_code(season.event_fields, code, at=f"fields.{code}")
        wanted[field.id, field.name] = is_on
    for rule_id, is_on in command.rules.items():
        if not (rule := find(season.scoring_of(event).rules, rule_id)):
            raise Invalid.at(f"rules.{rule_id}", "unknown_rule", "This event has no such rule.")
        wanted[rule.id, rule.name] = is_on
    flipped = {
        part: is_on for part, is_on in wanted.items() if is_on == (part[0] in event.disabled)
    }
    said = [
        OfSeason.SWITCHED(name=name, state="on" if is_on else "off")
        for (_, name), is_on in flipped.items()
    ]
    return set(event.disabled) ^ {part_id for part_id, _ in flipped}, said


def _filled_in(
    ctx: Context,
    season: Season,
    event: SeasonEvent,
    command: EventBonusChanges,
    locked: Collection[str],
) -> tuple[Typed, list[BonusChange]]:
    entries = linked_entries(ctx, event.tournament_id, [cell.entry_id for cell in command.cells])
    players = {entry.id: str(entry.player_id) for entry in entries}
    bonuses = {entry_id: dict(values) for entry_id, values in event.bonuses.items()}
    changes = []
    for number, cell in enumerate(command.cells):
        at = f"cells.{number}"
        if cell.entry_id not in players:
            raise Invalid.at(f"{at}.entry_id", "unknown_entry", "That player is not in this event.")
        field = (
            by_code(season.event_fields, cell.field, at=f"{at}.field")
            if cell.field
            else EXTRA_COLUMN
        )
        values = bonuses.setdefault(cell.entry_id, {})
        before, after = values.pop(field.id, ZERO), cell.value or ZERO
        if after:
            values[field.id] = after
        if after == before:
            continue
        if field.id in locked:
            message = f"{field.name} is switched off for this event."
            raise Invalid.at(f"{at}.value", "field_disabled", message)
        player_id = players[cell.entry_id]
        changes.append(
            BonusChange(player_id=player_id, field=field.name, before=before, after=after)
        )
    return {entry_id: values for entry_id, values in bonuses.items() if values}, changes
