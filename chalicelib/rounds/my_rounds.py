"""A player says which rounds they will miss: a bye, or all that come after one."""

from dataclasses import dataclass
from typing import Self

from pydantic import Field

from chalicelib.core.errors import Conflict, Invalid
from chalicelib.core.models import Changes, Command, View
from chalicelib.gateways.context import Context, rereading
from chalicelib.history.deeds import Deed
from chalicelib.history.entries import OfEntry
from chalicelib.registrations.bye_offers import ByeOnOffer, byes_on_offer
from chalicelib.registrations.byes import byes_from, fault_in_byes
from chalicelib.registrations.commands import MyChanges, Round, WantedByes
from chalicelib.registrations.history import note
from chalicelib.registrations.models import Bye, Entry, EntryStatus, Order
from chalicelib.registrations.self_service.change_my_entry import change_my_entry, confirming
from chalicelib.registrations.self_service.my_entry import MyEntry, show_my_entry
from chalicelib.registrations.store import save_entry
from chalicelib.results.models import ResultsProgress
from chalicelib.results.store import book_of, save_progress
from chalicelib.tournaments.models import MOST_ROUNDS, Tournament


class MyByes(Changes):
    byes: WantedByes = Field([], description="All of them, with those that stay.")


class MyLastRound(Command):
    last_round: Round | None = Field(description="They withdraw after it. Null plays on.")


@dataclass(frozen=True)
class MyRounds:
    mine: MyEntry
    paired: int  # the last round that their section has published, as it was announced

    @property
    def schedule(self) -> Tournament:
        return self.mine.tournament.as_for(self.mine.entry.section_id)

    @property
    def is_on(self) -> bool:
        tournament = self.mine.tournament
        is_over = tournament.cancelled or tournament.completed
        return self.mine.entry.is_active and self.mine.now < tournament.ends_at and not is_over

    @property
    def offers(self) -> dict[int, ByeOnOffer]:
        entry = self.mine.entry
        if not (self.is_on and (self.schedule.bye_limit or entry.byes)):
            return {}
        offers = byes_on_offer(self.schedule, self.mine.now, self.paired)
        return {n: offer for n, offer in offers.items() if n <= (entry.last_round or n)}

    @property
    def can_play_on(self) -> bool:
        """Only a director undoes what a director decided, or a round that has been missed."""
        last = self.mine.entry.last_round
        is_their_own = last is not None and last == self.mine.entry.own_last_round
        return self.is_on and is_their_own and self.paired <= (last or 0)

    @property
    def could_end_after(self) -> range:
        entry, schedule = self.mine.entry, self.schedule
        is_free_to = schedule.self_withdrawal and (entry.last_round is None or self.can_play_on)
        if not (self.is_on and is_free_to and entry.status is EntryStatus.REGISTERED):
            return range(0)
        return range(max(self.paired, 1), schedule.rounds or MOST_ROUNDS)

    @property
    def can_leave_now(self) -> bool:
        """After the round that is being played."""
        return self.paired in self.could_end_after and self.mine.entry.last_round != self.paired


class MyRoundsView(View):
    byes: list[Bye]
    bye_limit: int
    on_offer: list[ByeOnOffer] = Field(description="The rounds whose byes can still be changed.")
    paired: int = Field(description="The last round that is published, or 0.")
    last_round: int | None = Field(description="They withdraw after it.")
    can_leave_now: bool = Field(description="They can withdraw after the round that is `paired`.")
    can_play_on: bool
    version: int

    @classmethod
    def of(cls, rounds: MyRounds) -> Self:
        offers = [*rounds.offers.values()]
        return cls.showing(rounds, rounds.mine.entry, rounds.schedule, on_offer=offers)


def show_my_rounds(ctx: Context, tournament_id: str, entry_id: str, token: str | None) -> MyRounds:
    return _read(ctx, show_my_entry(ctx, tournament_id, entry_id, token))[0]


@rereading
def _read(ctx: Context, mine: MyEntry) -> tuple[MyRounds, ResultsProgress]:
    section = mine.tournament.section_even_if_removed(mine.entry.section_id)
    book = book_of(ctx.table, mine.tournament, only=section.id)
    paired = section.announced(book.results(section.id).table.rounds_paired)
    return MyRounds(mine, paired), book.progress


@rereading
def ask_for_byes(
    ctx: Context, tournament_id: str, entry_id: str, token: str | None, command: MyByes
) -> None:
    rounds, progress = _read(ctx, show_my_entry(ctx, tournament_id, entry_id, token))
    entry, byes = rounds.mine.entry, byes_from(command.byes)
    if byes == entry.byes or "byes" not in command.changed():
        return
    entry.check_version(command.version)
    if not rounds.is_on:
        raise Conflict("changes_closed", "To change this entry now, ask a director.")
    _check_byes(rounds, byes)
    _save(ctx, entry.revised(byes=byes), OfEntry.CHANGED(fields=["byes"]), progress)


def _check_byes(rounds: MyRounds, byes: list[Bye]) -> None:
    mine = rounds.mine
    if fault := fault_in_byes(rounds.schedule, mine.entry, byes, mine.now, rounds.paired):
        raise Invalid.at("byes", "invalid", fault)


def change_entry(
    ctx: Context, tournament_id: str, entry_id: str, token: str | None, command: MyChanges
) -> Order | None:
    """A round can be published before changes close, and its byes close with it."""
    if "byes" in command.changed():
        rounds = show_my_rounds(ctx, tournament_id, entry_id, token)
        entry, byes = rounds.mine.entry, byes_from(command.byes)
        stays = command.section_id in (None, entry.section_id)
        if stays and rounds.paired and rounds.mine.can_change and byes != entry.byes:
            entry.check_version(command.version)
            _check_byes(rounds, byes)
    return change_my_entry(ctx, tournament_id, entry_id, token, command)


@rereading
def set_last_round(
    ctx: Context, tournament_id: str, entry_id: str, token: str | None, command: MyLastRound
) -> None:
    rounds, progress = _read(ctx, show_my_entry(ctx, tournament_id, entry_id, token))
    entry, last = rounds.mine.entry, command.last_round
    if last == entry.last_round:
        return
    if last is None and not rounds.can_play_on:
        raise Conflict("withdrawal_stands", "To play on, ask a director.")
    if last is not None and last < rounds.paired:
        message = f"Round {last + 1} is already paired. If they cannot play it, tell a director."
        raise Conflict("round_paired", message)
    if last is not None and last not in rounds.could_end_after:
        raise Conflict("withdrawal_closed", f"To withdraw after round {last}, ask a director.")
    what = OfEntry.LEAVES_AFTER(round=last) if last else OfEntry.PLAYS_ON()
    _save(ctx, entry.revised(last_round=last, own_last_round=last), what, progress)


def _save(ctx: Context, entry: Entry, what: Deed, progress: ResultsProgress) -> None:
    """With the results' progress, so that this and a Publish at the same moment see each other."""
    ctx.table.commit(
        save_entry(entry),
        save_progress(progress.revised()),
        note(ctx, entry, what),
        *confirming(ctx, entry),
    )
