from chalicelib.clubs.manage import show_club
from chalicelib.core.clock import say_dates
from chalicelib.core.money import Money
from chalicelib.gateways.context import Context
from chalicelib.outbox.models import Letter, Link
from chalicelib.outbox.post import send_once
from chalicelib.registrations.jobs import EntriesRegistered
from chalicelib.registrations.store import find_entries
from chalicelib.registrations.views import confirmation_number
from chalicelib.tournaments.store import get_tournament
from chalicelib.tournaments.views import public_url


def confirm_registration(ctx: Context, job: EntriesRegistered) -> None:
    if not job.confirm_to:
        return
    tournament = get_tournament(ctx.table, job.tournament_id)
    club = show_club(ctx, tournament.club_id)
    entries = find_entries(ctx.table, tournament.id, job.entry_ids)
    paid = Money.total((entry.amount_paid for entry in entries), tournament.currency)
    subject_id = job.order_id or job.entry_ids[0]
    facts = [
        *(
            ("Player", f"{entry.player.name} ({tournament.section_name(entry.section_id)})")
            for entry in entries
        ),
        ("Date", say_dates(tournament.starts_on, tournament.ends_on)),
        ("Place", tournament.place),
        ("Paid", str(paid) if paid else None),
        ("Confirmation number", confirmation_number(subject_id)),
    ]
    letter = Letter(
        to=job.confirm_to,
        subject=f"Registered: {tournament.name}",
        heading="You’re registered",
        paragraphs=[f"{club.name} has your entry for {tournament.name}."],
        facts=[(label, value) for label, value in facts if value],
        button=Link(label="See the tournament", url=public_url(ctx, tournament)),
    )
    send_once(ctx, letter, about=f"confirmation:{subject_id}")
