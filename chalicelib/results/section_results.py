"""What every use case that changes a section's results starts from, and how it ends."""

from dataclasses import dataclass

from chalicelib.core.errors import Conflict
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context, rereading
from chalicelib.history.deeds import Deed
from chalicelib.outbox.post import post_job
from chalicelib.results import store
from chalicelib.results.history import recording
from chalicelib.results.models import GamesPlayed, Results, ResultsProgress
from chalicelib.results.played import unmarked
from chalicelib.results.quads import with_quads_kept
from chalicelib.results.slots import Entries, entries_by_id, with_copies_marked
from chalicelib.tournaments.access import directed
from chalicelib.tournaments.models import Section, Tournament


@dataclass(frozen=True)
class SectionInPlay:
    tournament: Tournament
    section: Section
    book: store.ResultsBook
    entries: Entries  # the whole tournament's

    @property
    def results(self) -> Results:
        return self.book.results(self.section.id)


@rereading
def section_in_play(ctx: Context, tournament_id: str, section_id: str) -> SectionInPlay:
    """For one of the tournament's directors and nobody else."""
    tournament = directed(ctx, tournament_id)
    section = tournament.section(section_id)
    book = store.get_book(ctx.table, tournament.id)
    return SectionInPlay(tournament, section, book, entries_by_id(ctx, tournament.id))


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
    ]
