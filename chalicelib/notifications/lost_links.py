"""Sending a guest the links to their entries again."""

from typing import ClassVar

from pydantic import Field

from chalicelib.clubs.page.letterhead import send_from_club
from chalicelib.core.fields import Email
from chalicelib.core.models import Command
from chalicelib.gateways.allowances import MailAllowance
from chalicelib.gateways.context import Context, rereading
from chalicelib.notifications import wording
from chalicelib.outbox.models import Job, Letter, LetterLink
from chalicelib.outbox.post import post_job
from chalicelib.registrations.directing.link_players import index_entries
from chalicelib.registrations.store import list_entries
from chalicelib.registrations.tokens import entry_url
from chalicelib.tournaments.access import announced
from chalicelib.tournaments.store import get_tournament

ASKED_FOR = MailAllowance("lost links", 10, "Look for the latest one, or sign in with it.")


class AskForLinks(Command):
    email: Email = Field(title="email address")


class SendLinks(Job):
    kind: ClassVar[str] = "send_links"

    tournament_id: str
    email: str
    minute: str  # in which they asked, so that a second tap sends no second letter


@rereading
def ask_for_links(ctx: Context, tournament_id: str, command: AskForLinks) -> None:
    """Does the same for every address, so that it tells nobody who has entered."""
    job = SendLinks(
        tournament_id=announced(ctx, tournament_id).id,
        email=command.email,
        minute=ctx.now().isoformat(timespec="minutes"),
    )
    ctx.table.commit(post_job(ctx, job), *ASKED_FOR.spending(ctx, command.email))


def send_links(ctx: Context, job: SendLinks) -> None:
    entries = [e for e in list_entries(ctx.table, job.tournament_id) if e.email == job.email]
    if not entries:
        return
    tournament = get_tournament(ctx.table, job.tournament_id)
    index_entries(ctx, tournament, entries)  # an earlier release did not list them by address
    letter = Letter(
        to=job.email,
        subject=f"Your entry: {tournament.name}",
        heading="Here is your link again",
        paragraphs=["It opens the entry, to see it, pay for it or change it."],
        facts=wording.known(wording.when_and_where(tournament)),
        button=wording.family_link(ctx, entries[0]) if entries[1:] else None,
        links=[
            LetterLink(
                label=f"{each.player.name}, {tournament.section_name(each.section_id)} "
                f"({each.status.label})",
                url=entry_url(ctx, each),
            )
            for each in entries
        ],
        footnote="If you did not ask for it, you can ignore this email.",
    )
    send_from_club(ctx, tournament.club_id, letter, about=f"links:{tournament.id}:{job.minute}")
