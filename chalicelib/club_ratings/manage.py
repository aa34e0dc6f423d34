"""What admins decide: the rating's terms, and which tournaments count."""

from chalicelib.club_ratings import store
from chalicelib.club_ratings.catch_up import catch_up_if_quick, commit_change
from chalicelib.club_ratings.commands import CountEvent, RatingTermsChanges
from chalicelib.club_ratings.models import RatedEvent
from chalicelib.club_ratings.views import RatedEventView
from chalicelib.club_ratings.work_out import is_too_early
from chalicelib.clubs.manage import club_for
from chalicelib.clubs.models import Club, Role
from chalicelib.clubs.store import save_club
from chalicelib.core.errors import NotFound
from chalicelib.gateways.context import Context, rereading
from chalicelib.tournaments.store import list_of_club


@rereading
def edit_terms(ctx: Context, club_id: str, command: RatingTermsChanges) -> Club:
    """Every rating is worked out again from the first game."""
    before = club_for(ctx, club_id, Role.ADMIN)
    before.check_version(command.version)
    club = before.revised(rating=before.rating.but(**command.changed()))
    if club.rating == before.rating:
        return before
    changes = store.get_changes(ctx.table, club_id)
    is_switched_on = club.rating.enabled and not before.rating.enabled
    # Those that are not completed too, since one may be before this is saved.
    unread = [each.id for each in list_of_club(ctx.table, club_id)] if is_switched_on else []
    commit_change(ctx, changes, save_club(club), unread=unread)
    catch_up_if_quick(ctx, club_id)
    return club


def list_rated_events(ctx: Context, club_id: str) -> list[RatedEventView]:
    """The completed tournaments that have games, latest first."""
    club = club_for(ctx, club_id, Role.ADMIN)
    events = [each for each in store.list_events(ctx.table, club_id) if each.bouts]
    events.sort(key=lambda each: (each.on, each.completed_at), reverse=True)
    return [_view(club, each) for each in events] if club.rating.enabled else []


@rereading
def count_event(
    ctx: Context, club_id: str, tournament_id: str, command: CountEvent
) -> RatedEventView:
    club = club_for(ctx, club_id, Role.ADMIN)
    changes = store.get_changes(ctx.table, club_id)
    if not (event := store.find_event(ctx.table, club_id, tournament_id)):
        raise NotFound("rated tournament")
    event = event.revised(counts=command.counts)
    commit_change(ctx, changes, *store.save_event(club_id, event))
    catch_up_if_quick(ctx, club_id)
    return _view(club, event)


def _view(club: Club, event: RatedEvent) -> RatedEventView:
    too_early = is_too_early(club.rating, event)
    return RatedEventView.showing(event, games=len(event.bouts), too_early=too_early)
