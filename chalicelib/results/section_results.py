"""What every use case that changes a section's results starts from, and how it ends."""

from dataclasses import dataclass, replace

from chalicelib.clubs.models import RuleBook
from chalicelib.core.errors import Conflict
from chalicelib.core.money import Currency
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context, rereading
from chalicelib.history.deeds import Deed
from chalicelib.outbox.post import post_job
from chalicelib.registrations.models import CheckInDesk
from chalicelib.registrations.store import get_desk
from chalicelib.results import store
from chalicelib.results.boards import current_round
from chalicelib.results.history import recording
from chalicelib.results.models import GamesPlayed, Results, ResultsProgress
from chalicelib.results.played import unmarked
from chalicelib.results.quads import with_quads_kept
from chalicelib.results.slots import Entries, entries_by_id, with_copies_marked
from chalicelib.results.telling import telling
from chalicelib.tournaments.access import directed
from chalicelib.tournaments.formats import PairingRules, SectionFormat
from chalicelib.tournaments.models import MOST_ROUNDS, Section, Tournament


@dataclass(frozen=True)
class SectionInPlay:
    tournament: Tournament
    section: Section
    book: store.ResultsBook
    entries: Entries  # the whole tournament's
    desk: CheckInDesk

    @property
    def results(self) -> Results:
        return self.book.results(self.section.id)

    @property
    def rounds(self) -> int | None:
        """As the crosstable counts them, if they have been announced."""
        announced = self.tournament.as_for(self.section.id).rounds
        return announced and announced * self.section.games_a_round

    @property
    def next_round(self) -> int:
        return self.results.table.rounds_paired + 1

    @property
    def next_announced(self) -> int:
        return self.section.announced(self.next_round)

    @property
    def awaits_check_in(self) -> bool:
        """A weekly event, whose desk has yet to be cleared for the next round."""
        is_weekly = self.desk.round > 1 or bool(self.tournament.nights)
        return is_weekly and self.has_rounds_left and self.desk.round < self.next_announced

    @property
    def may_check_in_again(self) -> bool:
        """Who comes varies over weeks, or with no set number of rounds, and not in a weekend."""
        tournament = self.tournament
        days = ((tournament.ends_on or tournament.starts_on) - tournament.starts_on).days
        return self.desk.round > 1 or bool(tournament.nights) or days >= 7 or not self.rounds

    @property
    def current_round(self) -> int:
        return current_round(self.results.table.players)

    @property
    def has_rounds_left(self) -> bool:
        return not self.is_paired_at_once and self.next_round <= (self.rounds or MOST_ROUNDS)

    @property
    def games_going_on(self) -> int:
        games = (game for line in self.results.table.players for game in line.games.values())
        return sum(game.is_pending for game in games) // 2

    @property
    def is_paired_at_once(self) -> bool:
        """A round robin or quads of individuals. A small Swiss that was imported can look like one,
        but has rounds to come."""
        table = self.results.table
        is_table = self.section.format is not SectionFormat.SWISS or (
            table.round_robin and (self.games_going_on > 0 or not self.rounds)
        )
        return is_table and not self.book.scoring.team_event

    @property
    def usual_pairing_rules(self) -> PairingRules:
        """With no rule book chosen, the currency says which is likelier."""
        chosen = self.tournament.rule_book
        is_us = chosen is RuleBook.USCHESS if chosen else self.tournament.currency is Currency.USD
        return PairingRules.USCHESS if is_us else PairingRules.FIDE_DUTCH

    @property
    def pairing_rules(self) -> PairingRules:
        return self.section.pairing_rules or self.usual_pairing_rules


@rereading
def section_in_play(ctx: Context, tournament_id: str, section_id: str) -> SectionInPlay:
    """For one of the tournament's directors and nobody else."""
    return read_section(ctx, directed(ctx, tournament_id), section_id)


@rereading
def sections_in_play(ctx: Context, tournament_id: str) -> list[SectionInPlay]:
    """For the directors too."""
    tournament = directed(ctx, tournament_id)
    first = read_section(ctx, tournament, tournament.sections[0].id)
    return [replace(first, section=section) for section in tournament.sections]


@rereading
def read_section(ctx: Context, tournament: Tournament, section_id: str) -> SectionInPlay:
    """It authorises nobody."""
    section = tournament.section(section_id)
    book, entries = store.book_of(ctx.table, tournament), entries_by_id(ctx, tournament.id)
    return SectionInPlay(tournament, section, book, entries, get_desk(ctx.table, tournament.id))


def refuse_if_completed(progress: ResultsProgress) -> None:
    if progress.completed_at:
        raise Conflict("completed", "This tournament is completed. Reopen it to change results.")


def saving(ctx: Context, in_play: SectionInPlay, results: Results, what: Deed) -> list[Action]:
    refuse_if_completed(in_play.book.progress)
    table = with_quads_kept(in_play.results.table, results.table)
    lines = (
        with_copies_marked(line, in_play.entries.get(line.entry_id or ""), in_play.section)
        for line in table.players
    )
    results = results.but(table=table.having(lines))
    played = GamesPlayed(tournament_id=in_play.tournament.id, section_id=in_play.section.id)
    scoring = in_play.book.scoring
    return [
        # With the first results, so that a newer edition of the rules never changes this event.
        *(
            []
            if scoring.version
            else [store.save_scoring(in_play.tournament.id, scoring.revised())]
        ),
        *store.save_results(in_play.tournament.id, results.revised()),
        *recording(ctx, in_play.book.progress, what.with_facts(section=in_play.section.name)),
        *([post_job(ctx, played)] if unmarked(results, in_play.entries) else []),
        *telling(ctx, in_play.tournament, in_play.results, results),
    ]
