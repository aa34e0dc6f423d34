"""All that a club holds about one player, for when they or their parent ask."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from typing import Any, Self

from pydantic import Field

from chalicelib.club_ratings.read_ratings import export_rating
from chalicelib.club_ratings.views import ExportedClubRating
from chalicelib.clubs.models import Role
from chalicelib.core.errors import NotFound
from chalicelib.core.models import View, find
from chalicelib.core.money import Currency
from chalicelib.directory.browse import entries_of, show_player, with_results
from chalicelib.directory.views import ClubPlayerView, PlayerEntry
from chalicelib.gateways.context import Context
from chalicelib.members.browse import dues_of, payments_for, show_member
from chalicelib.members.views import MembershipView
from chalicelib.payments.models import Payment
from chalicelib.payments.store import find_payments
from chalicelib.players.models import Player
from chalicelib.prizes.payouts.payout_ledger import ledger_of
from chalicelib.prizes.payouts.views import PayoutView
from chalicelib.prizes.plan import plan_of
from chalicelib.prizes.winners.award_prizes import award_prizes
from chalicelib.registrations.history import history_of
from chalicelib.registrations.models import Entry
from chalicelib.registrations.views import ActivityView
from chalicelib.registrations.visibility import Audience, Visibility
from chalicelib.results.crosstable import Colour, Result
from chalicelib.seasons.board.read_leaderboard import follow, season_of_player
from chalicelib.seasons.board.views import PlayerSeason
from chalicelib.seasons.store import seasons_of_club
from chalicelib.standings.current import standings_of
from chalicelib.standings.tables import Standings
from chalicelib.tournaments.store import get_tournament


class ExportedRefund(View):
    amount: str
    reason: str | None
    created_at: datetime


class ExportedPayment(View):
    amount: str
    currency: Currency
    method: str
    note: str | None
    paid_at: datetime
    refunds: list[ExportedRefund]

    @classmethod
    def of(cls, payment: Payment, entry_id: str) -> Self:
        """Only this entry's part, since an order can be for several players."""
        refunds = [
            ExportedRefund.showing(refund, amount=refund.shares[entry_id].decimal)
            for refund in payment.refunds
            if refund.stands and entry_id in refund.shares
        ]
        amount, currency = payment.shares[entry_id].decimal, payment.amount.currency
        return cls.showing(payment, amount=amount, currency=currency, refunds=refunds)


class ExportedGame(View):
    round: int
    opponent: str | None
    colour: Colour | None
    result: Result


class ExportedEntry(PlayerEntry):
    email: str | None
    details: dict[str, Any] = Field(description="All of them, whatever the section shows.")
    answers: list[tuple[str, str]]
    byes: list[str]
    payments: list[ExportedPayment]
    games: list[ExportedGame]
    winnings: PayoutView | None
    excluded_because: str | None = Field(description="Why they can win no prize.")
    history: list[ActivityView]


class ExportedSeason(PlayerSeason):
    season: str


class PlayerExport(View):
    exported_at: datetime
    player: ClubPlayerView
    club_rating: ExportedClubRating
    entries: list[ExportedEntry]
    seasons: list[ExportedSeason]
    membership: MembershipView
    dues: list[ExportedPayment]


def export_player(ctx: Context, club_id: str, player_id: str) -> PlayerExport:
    """For admins, since it holds answers that a section hides from its directors."""
    player = show_player(ctx, club_id, player_id, Role.ADMIN)
    entries = entries_of(ctx, player)
    exported = [
        _exported(ctx, *pair) for pair in zip(entries, with_results(ctx, entries), strict=True)
    ]
    member = show_member(ctx, club_id, player.id)
    paid = payments_for(ctx, dues_of(ctx, member))
    return PlayerExport(
        membership=MembershipView.of(member),
        dues=[ExportedPayment.of(payment, dues_id) for dues_id, payment in paid.items()],
        exported_at=ctx.now(),
        player=ClubPlayerView.of(player),
        club_rating=export_rating(ctx, player),
        entries=exported,
        seasons=list(_seasons(ctx, player)),
    )


def _exported(ctx: Context, entry: Entry, summary: PlayerEntry) -> ExportedEntry:
    tournament = get_tournament(ctx.table, entry.tournament_id)
    settlement = award_prizes(tournament, plan_of(ctx, tournament), standings_of(ctx, tournament))
    won = (each for each in ledger_of(ctx, settlement) if each.is_known_as(entry.id))
    excluded = find(settlement.plan.exclusions, entry.id)
    payments = find_payments(ctx.table, tournament.id, entry.payment_ids)
    return ExportedEntry.showing(
        summary,
        email=entry.email,
        details=entry.player.model_dump(mode="json", exclude_defaults=True),
        answers=Visibility(tournament, Audience.DIRECTOR).answers(entry),
        byes=[str(bye) for bye in entry.byes],
        payments=[ExportedPayment.of(payment, entry.id) for payment in payments],
        games=list(_games(settlement.standings, entry)),
        winnings=next(map(PayoutView.of, won), None),
        excluded_because=excluded and excluded.reason,
        history=[ActivityView.showing(activity) for activity in history_of(ctx, entry)],
    )


def _games(standings: Standings, entry: Entry) -> Iterator[ExportedGame]:
    for section in standings.sections:
        by_start = {line.start: line for line in section.players}
        for line in section.players:
            for number, game in line.games.items():
                if line.held_in(number).entry_id == entry.id:
                    against = by_start.get(game.opponent or 0)
                    opponent = against and against.held_in(number).name
                    yield ExportedGame.showing(game, round=number, opponent=opponent)


def _seasons(ctx: Context, player: Player) -> Iterator[ExportedSeason]:
    for season in seasons_of_club(ctx.table, player.club_id):
        with suppress(NotFound):  # they are not in it
            theirs = season_of_player(ctx, follow(ctx, season.id), player.id)
            yield ExportedSeason.showing(theirs, season=season.name)
