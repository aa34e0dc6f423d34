"""Starting from the last event's list. It names children, so only its own link opens it."""

from typing import Any

from chalicelib.clubs.page.letterhead import send_from_club
from chalicelib.gateways.context import Context, rereading
from chalicelib.notifications.lost_links import ASKED_FOR
from chalicelib.outbox.models import Letter, LetterLink
from chalicelib.outbox.post import post_job
from chalicelib.players.grades import Schooling
from chalicelib.registrations.models import Entry, EntryStatus
from chalicelib.team_orders import store
from chalicelib.team_orders.commands import AskForLists, Billing
from chalicelib.team_orders.invoice import Invoice
from chalicelib.team_orders.models import FindLists, TeamOrder
from chalicelib.team_orders.read_invoice import team_path, team_token
from chalicelib.tournaments.access import announced
from chalicelib.tournaments.dates.club_calendar import show_calendar
from chalicelib.tournaments.models import Tournament
from chalicelib.tournaments.store import get_tournament, list_of_club

MOST_OFFERED = 3
MOST_SEARCHED = 60  # of the club's latest tournaments that took lists

_CARRIED = {"uscf_id", "fide_id", "nwsrs_id", "birth_date", "gender"}


def start_path(ctx: Context, tournament_id: str, team_order_id: str) -> str:
    query = f"start_from={team_order_id}&token={team_token(ctx, team_order_id)}"
    return f"/tournaments/{tournament_id}/team-entry?{query}"


def still_open(ctx: Context, invoice: Invoice) -> list[Tournament]:
    """The club's other tournaments that this list could be entered in."""
    coming = show_calendar(ctx.for_show(), invoice.tournament.club_id, most_past=0).coming
    taking = (each for each in coming if each.team_orders and each.takes_entries_at(ctx.now()))
    return [each for each in taking if each.id != invoice.tournament.id][:MOST_OFFERED]


def as_a_new_list(earlier: Invoice, tournament: Tournament) -> dict[str, Any]:
    """What a form starts with. Children have moved up a grade each August."""

    def row(entry: Entry) -> dict[str, Any]:
        player = entry.player
        then = player.grade and Schooling(grade=player.grade, on=earlier.tournament.starts_on)
        grade = then.grade_on(tournament.starts_on) if then else None
        known = player.model_dump(mode="json", include=_CARRIED, exclude_none=True)
        return known | {"name": str(player.name), "grade": grade}

    never_seated = [each for each in earlier.entries if each.status is EntryStatus.ABANDONED]
    rows = [row(each) for each in earlier.players or never_seated if not each.player.is_erased]
    about = earlier.team.model_dump(
        include={"team", "email", *Billing.model_fields} - {"po_number"}
    )
    return about | {"entries": rows}


@rereading
def ask_for_lists(ctx: Context, tournament_id: str, command: AskForLists) -> None:
    """Does the same for every address, so that it tells nobody who has entered."""
    job = FindLists(
        tournament_id=announced(ctx, tournament_id).id,
        email=command.email,
        minute=ctx.now().isoformat(timespec="minutes"),
    )
    ctx.table.commit(post_job(ctx, job), *ASKED_FOR.spending(ctx, command.email))


def send_lists(ctx: Context, job: FindLists) -> None:
    tournament = get_tournament(ctx.table, job.tournament_id)
    links = [
        LetterLink(label=f"Open your page for {team.team}", url=ctx.url(team_path(ctx, team.id)))
        for team in _lists_of(ctx, tournament, job.email)
    ]
    others = [e for e in list_of_club(ctx.table, tournament.club_id) if e.team_orders]
    for other in sorted(others, key=lambda each: each.starts_on, reverse=True)[:MOST_SEARCHED]:
        if other.id != tournament.id and len(links) < MOST_OFFERED:
            links += [
                LetterLink(
                    label=f"Start from {team.team} at {other.name}",
                    url=ctx.url(start_path(ctx, tournament.id, team.id)),
                )
                for team in _lists_of(ctx, other, job.email)
            ]
    if links:
        letter = Letter(
            to=job.email,
            subject=f"Your lists: {tournament.name}",
            heading="Here are your lists",
            paragraphs=["You can change an earlier list before you enter it again."],
            links=links,
            footnote="If you did not ask for them, you can ignore this email.",
        )
        send_from_club(ctx, tournament.club_id, letter, about=f"lists:{tournament.id}:{job.minute}")


def _lists_of(ctx: Context, tournament: Tournament, email: str) -> list[TeamOrder]:
    return [
        each for each in store.list_team_orders(ctx.table, tournament.id) if each.email == email
    ]
