"""All that a club holds about one player, for when they or their parent ask."""

from datetime import datetime
from typing import Any

from pydantic import Field

from chalicelib.clubs.models import Role
from chalicelib.core.models import View
from chalicelib.directory.browse import entries_at, show_player, with_results
from chalicelib.directory.views import PlayerEntry, PlayerView
from chalicelib.gateways.context import Context
from chalicelib.payments.store import list_payments
from chalicelib.players.store import list_appearances
from chalicelib.registrations.activity import history_of
from chalicelib.registrations.models import Entry
from chalicelib.registrations.views import ActivityView
from chalicelib.registrations.visibility import Audience, Visibility
from chalicelib.tournaments.store import get_tournament


class ExportedPayment(View):
    amount: str
    method: str
    note: str | None
    paid_at: datetime


class ExportedEntry(PlayerEntry):
    email: str | None
    details: dict[str, Any] = Field(description="All of them, whatever the section shows.")
    answers: list[tuple[str, str]]
    byes: list[str]
    payments: list[ExportedPayment]
    refunded: str
    history: list[ActivityView]


class PlayerExport(View):
    exported_at: datetime
    player: PlayerView
    entries: list[ExportedEntry]


def export_player(ctx: Context, club_id: str, player_id: str) -> PlayerExport:
    """For admins, since it holds answers that a section hides from its directors."""
    player = show_player(ctx, club_id, player_id, Role.ADMIN)
    entries = list(entries_at(ctx, list_appearances(ctx.table, player.id)))
    exported = [
        _exported(ctx, *pair) for pair in zip(entries, with_results(ctx, entries), strict=True)
    ]
    return PlayerExport(exported_at=ctx.now(), player=PlayerView.of(player), entries=exported)


def _exported(ctx: Context, entry: Entry, summary: PlayerEntry) -> ExportedEntry:
    visible = Visibility(get_tournament(ctx.table, entry.tournament_id), Audience.DIRECTOR)
    paid = list_payments(ctx.table, entry.tournament_id) if entry.amount_paid else []
    return ExportedEntry.showing(
        summary,
        email=entry.email,
        details=entry.player.model_dump(mode="json", exclude_defaults=True),
        answers=visible.answers(entry),
        byes=[str(bye) for bye in entry.byes],
        payments=[
            ExportedPayment.showing(each, amount=str(share), method=each.in_person or "card")
            for each in paid
            if (share := each.shares.get(entry.id))
        ],
        refunded=str(entry.amount_refunded or entry.nothing),
        history=[ActivityView.showing(activity) for activity in history_of(ctx, entry)],
    )
