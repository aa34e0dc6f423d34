"""Takes an erased player's details out of results. Every score and place stays."""

from chalicelib.gateways.context import Context, rereading
from chalicelib.players.jobs import PlayerErased
from chalicelib.players.models import Appearance
from chalicelib.registrations.models import Entry
from chalicelib.registrations.store import find_entries
from chalicelib.results import store
from chalicelib.results.crosstable import Participant
from chalicelib.results.imports.store import keys_of_uploads
from chalicelib.standings.current import relinked
from chalicelib.standings.store import find_final, save_final
from chalicelib.standings.tables import SectionStandings


def erase_from_results(ctx: Context, job: PlayerErased) -> None:
    for appearance in job.appearances:
        # The review of an uploaded file has a copy of its lines.
        ctx.table.delete_many(keys_of_uploads(ctx.table, appearance.tournament_id))
        _erase(ctx, appearance)


@rereading
def _erase(ctx: Context, appearance: Appearance) -> None:
    book = store.get_book(ctx.table, tournament_id := appearance.tournament_id)
    for entry in find_entries(ctx.table, tournament_id, [appearance.entry_id]):
        # Revising the progress stops a completion that read the details from freezing them.
        saving = [store.save_progress(book.progress.revised())]
        for results in book.sections.values():
            table = results.table.having(_line(line, entry) for line in results.table.players)
            if table != results.table:
                saving += store.save_results(tournament_id, results.revised(table=table))
        if final := find_final(ctx.table, tournament_id):
            sections = [_section(section, entry) for section in final.sections]
            saving += save_final(final.revised(sections=sections))
        ctx.table.commit(*saving)


def _line(line: Participant, entry: Entry) -> Participant:
    if line.entry_id != entry.id:
        return line
    return Participant(
        start=line.start,
        name=entry.player.name.family_first,
        rating=line.rating,
        games=line.games,
        stated_points=line.stated_points,
        stated_rank=line.stated_rank,
        team=line.team,
        board=line.board,
        quad=line.quad,
        entry_id=entry.id,
    )


def _section(section: SectionStandings, entry: Entry) -> SectionStandings:
    section = relinked(section, {entry.id: entry})
    blank = {"title": None, "gender": None, "birth_date": None, "grade": None}
    players = [each.but(**blank) if each.entry_id == entry.id else each for each in section.players]
    return section.but(players=players)
