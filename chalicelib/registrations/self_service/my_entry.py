"""What a player can do through the signed link in their confirmation."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from chalicelib.core.errors import Conflict, NotFound
from chalicelib.core.models import find
from chalicelib.gateways.context import Context, rereading
from chalicelib.history.entries import OfEntry
from chalicelib.registrations import store
from chalicelib.registrations.balance import Balance, balance_of
from chalicelib.registrations.directing.withdraw import following_withdrawal, withdraw
from chalicelib.registrations.models import Entry, EntryStatus
from chalicelib.registrations.visibility import Audience, Visibility
from chalicelib.tournaments.applicants import as_applicant
from chalicelib.tournaments.fees.claims import Applicant
from chalicelib.tournaments.models import BuiltIn, Tournament
from chalicelib.tournaments.store import find_tournaments, get_tournament


@dataclass(frozen=True)
class MyEntry:
    tournament: Tournament
    entry: Entry
    now: datetime
    applicant: Applicant | None = None  # for choosing another fee

    @property
    def visible(self) -> Visibility:
        return Visibility(self.tournament, Audience.PLAYER)

    @property
    def balance(self) -> Balance:
        return balance_of(self.tournament, self.entry)

    @property
    def can_withdraw(self) -> bool:
        """Anyone may give up a place that they have not yet taken."""
        allowed = self.tournament.self_withdrawal or self.entry.is_unconfirmed
        is_on = self.now < self.tournament.ends_at and not self.tournament.cancelled
        return self.entry.is_active and allowed and is_on

    @property
    def can_change(self) -> bool:
        closes_at = self.tournament.as_for(self.entry.section_id).changes_close_at
        is_open = self.now < closes_at and not self.tournament.cancelled
        return self.entry.is_active and is_open

    @property
    def can_say_who(self) -> bool:
        """A name or an id that has games on record is for a director to correct."""
        return self.can_change and not self.entry.has_played

    @property
    def can_move(self) -> bool:
        is_free_to = self.entry.status is EntryStatus.REGISTERED and not self.entry.has_played
        return self.can_change and is_free_to and not self.tournament.td_managed

    @property
    def rounds_to_add(self) -> list[int]:
        tournament = self.tournament
        is_on_sale = tournament.per_round and tournament.takes_entries_at(self.now)
        if not is_on_sale or self.entry.status is not EntryStatus.REGISTERED:
            return []
        return [
            each for each in tournament.rounds_to_come(self.now) if each not in self.entry.rounds
        ]

    def as_new_order(self) -> dict[str, Any]:
        """The same entry again, for a copy of the tournament, which keeps all its ids."""
        entry, player = self.entry, self.visible.player(self.entry)
        fields = {"uscf_id", "fide_id", "nwsrs_id", "rating", "profile_id", *map(str, BuiltIn)}
        again = player.model_dump(mode="json", include=fields, exclude_none=True) | {
            "name": str(player.name),
            "section_id": entry.section_id,
            "answers": entry.answers,
            "rounds": entry.rounds,
        }
        return {"email": entry.email, "entries": [again]}


def show_my_entry(ctx: Context, tournament_id: str, entry_id: str, token: str | None) -> MyEntry:
    if not ctx.is_signed(token, "entry", entry_id):
        raise NotFound("entry")
    entry = store.get_entry(ctx.table, tournament_id, entry_id)
    tournament = get_tournament(ctx.table, tournament_id)
    applicant = as_applicant(ctx, tournament, entry.player, entry.email)
    fee = find(tournament.payment_options, entry.payment_option_id)
    entered_as_one = fee and fee.only_for and fee.only_for.members  # their link needs no sign-in
    applicant = replace(applicant, is_member=bool(applicant.is_member or entered_as_one))
    return MyEntry(tournament, entry, ctx.now(), applicant)


@rereading
def withdraw_myself(ctx: Context, tournament_id: str, entry_id: str, token: str | None) -> None:
    mine = show_my_entry(ctx, tournament_id, entry_id, token)
    entry = mine.entry
    if mine.tournament.cancelled:
        return  # there is nothing left to withdraw from
    if entry.is_active and not mine.can_withdraw:
        raise Conflict("withdrawal_closed", "To withdraw from this tournament, ask a director.")
    following = following_withdrawal(ctx, mine.tournament, entry, by_director=False)
    withdraw(ctx, entry, OfEntry.WITHDREW(), *following)


def my_history(ctx: Context) -> list[MyEntry]:
    """Every entry made by or for the signed-in account, or with its confirmed address. The latest
    tournament comes first."""
    actor = ctx.require_actor()
    by_address = store.entries_of_address(ctx.table, actor.email) if actor.email else []
    by_account = store.entries_of_account(ctx.table, actor.id)
    entries = {each.id: each for each in [*by_account, *by_address]}.values()
    found = find_tournaments(ctx.table, (entry.tournament_id for entry in entries))
    tournaments = {each.id: each for each in found}
    mine = [MyEntry(tournaments[entry.tournament_id], entry, ctx.now()) for entry in entries]
    return sorted(mine, key=lambda each: each.tournament.starts_on, reverse=True)
