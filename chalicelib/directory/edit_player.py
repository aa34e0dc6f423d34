"""A director corrects a player's details, once for all their entries."""

from chalicelib.core.ids import digest
from chalicelib.directory.browse import entries_of, show_player
from chalicelib.directory.commands import ClubPlayerChanges
from chalicelib.directory.jobs import CorrectEntries
from chalicelib.directory.redraw import redraw
from chalicelib.directory.views import ClubPlayerView
from chalicelib.gateways.context import Context, rereading
from chalicelib.history.entries import OfEntry
from chalicelib.outbox.post import post_job
from chalicelib.players.grades import Schooling
from chalicelib.players.jobs import PlayerRenamed
from chalicelib.players.models import Player
from chalicelib.players.names import parse_name
from chalicelib.players.recognise import player_now
from chalicelib.players.store import save_player
from chalicelib.registrations.history import note
from chalicelib.registrations.jobs import EntriesEdited
from chalicelib.registrations.models import Entry
from chalicelib.registrations.seats import one_seat_each
from chalicelib.registrations.store import save_entry, unlisting_old_address


def as_edited(ctx: Context, player: Player) -> ClubPlayerView:
    """What an edit starts from, with the grade that they are in today."""
    return ClubPlayerView.of(player).but(grade=player.grade_on(ctx.now().date()))


@rereading
def edit_player(ctx: Context, club_id: str, player_id: str, command: ClubPlayerChanges) -> Player:
    before, today = show_player(ctx, club_id, player_id), ctx.now().date()
    before.check_version(command.version)
    shown = as_edited(ctx, before)
    changes = {name: new for name, new in command.changed().items() if new != getattr(shown, name)}
    if not changes:
        return before
    if "name" in changes:
        changes["name"] = parse_name(command.name)
    if "grade" in changes:
        grade = changes.pop("grade")
        changes["schooling"] = grade and Schooling(grade=grade, on=today)
    set_by_hand = sorted({*before.set_by_hand, *changes})
    player = before.revised(set_by_hand=set_by_hand, edited_on=today, **changes)
    job = CorrectEntries(
        club_id=club_id,
        player_id=player.id,
        is_renamed="name" in changes,
        email_was=digest(before.email or "") if "email" in changes else None,
    )
    ctx.table.commit(save_player(player), post_job(ctx, job))
    return player


@rereading
def correct_entries(ctx: Context, job: CorrectEntries) -> None:
    player = player_now(ctx, job.club_id, job.player_id)
    if not player or player.erased:
        return
    entries = [entry for entry in entries_of(ctx, player) if entry.status.is_listed]
    for entry in entries:
        name = player.name if job.is_renamed else entry.player.name
        email = player.email if job.email_was == digest(entry.email or "") else entry.email
        _save(ctx, entry, entry.revised(player=entry.player.but(name=name), email=email))
    redraw(ctx, job.club_id, player.id)
    if job.is_renamed:
        renamed = PlayerRenamed(club_id=job.club_id, appearances=[e.appearance for e in entries])
        ctx.table.commit(post_job(ctx, renamed))


def _save(ctx: Context, before: Entry, after: Entry) -> None:
    changed = {"name": before.player != after.player, "email": before.email != after.email}
    if not (fields := [name for name, differs in changed.items() if differs]):
        return
    claim = one_seat_each.claim(ctx, [after])
    ctx.table.commit(
        save_entry(after),
        *unlisting_old_address(before, after),
        *(claim.actions if after.is_active and not claim.clashes else []),
        note(ctx, after, OfEntry.CHANGED(fields=fields)),
        post_job(ctx, EntriesEdited(tournament_id=after.tournament_id, entry_ids=[after.id])),
    )
