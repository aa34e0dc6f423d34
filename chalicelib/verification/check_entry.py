"""Bringing one entry up to date with what the federations say."""

from dataclasses import dataclass
from datetime import date, datetime

from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context, rereading
from chalicelib.history.entries import OfEntry
from chalicelib.outbox.post import post_job
from chalicelib.ratings.ask_services import Asker
from chalicelib.ratings.look_up import look_up_with
from chalicelib.ratings.online import cards_for
from chalicelib.ratings.pacing import Priority
from chalicelib.ratings.sources import Source
from chalicelib.ratings.store import get_event_ratings
from chalicelib.ratings.views import OnlineCard
from chalicelib.registrations.history import note
from chalicelib.registrations.jobs import EntriesEdited
from chalicelib.registrations.models import Entry
from chalicelib.registrations.seats import one_seat_each
from chalicelib.registrations.store import get_entry, save_entry
from chalicelib.registrations.visibility import Audience, Visibility
from chalicelib.tournaments.access import directed
from chalicelib.tournaments.models import Tournament
from chalicelib.verification.search import NoAnswer


@dataclass(frozen=True)
class Checked:
    entry: Entry
    unavailable: list[Source]
    actions: list[Action]  # none if nothing changed


def freezes_at(tournament: Tournament) -> datetime:
    """Round one, or else the start of the first day."""
    return next(iter(tournament.round_times), None) or tournament.start_of(tournament.starts_on)


def check(asker: Asker, tournament: Tournament, entry: Entry, supplement: date | None) -> Checked:
    ctx = asker.ctx
    findings = look_up_with(asker, tournament.club_id, entry.player, supplement)
    player = findings.applied_to(entry.player, frozen=ctx.now() >= freezes_at(tournament))
    if player == entry.player:
        return Checked(entry, findings.unavailable, [])
    checked = entry.revised(player=player)
    sources = " and ".join(source.label for source in [*findings.found, *findings.unknown])
    actions = [
        save_entry(checked),
        note(ctx, checked, OfEntry.VERIFIED(sources=sources or "nobody")),
    ]
    if checked.identities != entry.identities:
        actions += _known_by_more(ctx, checked)
    return Checked(checked, findings.unavailable, actions)


def _known_by_more(ctx: Context, entry: Entry) -> list[Action]:
    """A FIDE id has turned up on their US Chess record, and counts from now on."""
    edited = post_job(ctx, EntriesEdited(tournament_id=entry.tournament_id, entry_ids=[entry.id]))
    claim = one_seat_each.claim(ctx, [entry])
    if claim.clashes:
        return [edited, note(ctx, entry, OfEntry.SHARES_FIDE_ID())]
    return [edited, *(claim.actions if entry.is_active else [])]


@rereading
def check_again(ctx: Context, tournament_id: str, entry_id: str) -> Entry:
    """For someone who has just renewed at the desk. Frozen ratings stay as they are."""
    tournament = directed(ctx, tournament_id)
    entry = get_entry(ctx.table, tournament_id, entry_id)
    supplement = get_event_ratings(ctx.table, tournament_id).supplement
    checked = check(Asker(ctx, Priority.FORM, since=ctx.now()), tournament, entry, supplement)
    ctx.table.commit(*checked.actions)
    if checked.unavailable:
        raise NoAnswer(checked.unavailable[0])
    return checked.entry


def online_ratings(ctx: Context, tournament_id: str, entry_id: str) -> list[OnlineCard]:
    """Only for the usernames that the entry's section asks for."""
    visible = Visibility(directed(ctx, tournament_id), Audience.DIRECTOR)
    return cards_for(ctx, visible.player(get_entry(ctx.table, tournament_id, entry_id)))
