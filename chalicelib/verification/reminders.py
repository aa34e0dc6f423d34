"""Emailing the players whose membership or section needs seeing to."""

from functools import partial

from chalicelib.clubs.page.letterhead import send_from_club
from chalicelib.clubs.store import get_club
from chalicelib.core.clock import say_dates
from chalicelib.gateways.context import Context
from chalicelib.outbox.models import Letter, LetterLink
from chalicelib.outbox.post import post_job
from chalicelib.registrations.models import Entry
from chalicelib.registrations.store import list_entries
from chalicelib.registrations.tokens import entry_url
from chalicelib.tournaments.access import directed
from chalicelib.tournaments.models import Tournament
from chalicelib.tournaments.store import get_tournament
from chalicelib.verification.commands import Remind
from chalicelib.verification.concerns import lapsing_membership, misfit
from chalicelib.verification.models import Concern, RemindPlayers
from chalicelib.verification.views import RemindersView

_WORDING = {
    Concern.MEMBERSHIP: (
        "US Chess membership",
        "It must be current through the last day. Please join or renew with US Chess before then.",
    ),
    Concern.SECTION: (
        "section",
        "Please choose another section, or speak to the tournament director before round one.",
    ),
}


def remind(ctx: Context, tournament_id: str, command: Remind) -> RemindersView:
    tournament = directed(ctx, tournament_id)
    concerned = _concerned(ctx, tournament, command.about)
    job = RemindPlayers(tournament_id=tournament.id, about=command.about, asked_at=ctx.now())
    ctx.table.commit(post_job(ctx, job))
    reachable = sum(bool(entry.email) for entry, _ in concerned)
    return RemindersView(emailed=reachable, without_email=len(concerned) - reachable)


def send_reminders(ctx: Context, job: RemindPlayers) -> None:
    """However often the button is pressed, a player gets one such letter a day."""
    tournament = get_tournament(ctx.table, job.tournament_id)
    club, day = get_club(ctx.table, tournament.club_id), job.asked_at.astimezone(tournament.zone)
    topic, advice = _WORDING[job.about]
    for entry, concern in _concerned(ctx, tournament, job.about):
        if entry.email:
            letter = Letter(
                to=entry.email,
                subject=f"{tournament.name}: {entry.player.name}’s {topic}",
                heading=f"Check {entry.player.name}’s {topic}",
                paragraphs=[concern, advice],
                facts=[
                    ("Tournament", f"{tournament.name}, {club.name}"),
                    ("When", say_dates(tournament.starts_on, tournament.ends_on)),
                ],
                button=LetterLink(label="See the entry", url=entry_url(ctx, entry)),
                bulk=True,
            )
            send_from_club(
                ctx, tournament.club_id, letter, about=f"{job.about} {entry.id} {day:%F}"
            )


def _concerned(ctx: Context, tournament: Tournament, about: Concern) -> list[tuple[Entry, str]]:
    rule = partial(lapsing_membership, now=ctx.now()) if about is Concern.MEMBERSHIP else misfit
    active = (entry for entry in list_entries(ctx.table, tournament.id) if entry.is_active)
    return [(entry, concern) for entry in active if (concern := rule(tournament, entry))]
