"""Takes an erased player's details out of results. Every score and place stays."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from chalicelib.gateways.context import Context, rereading
from chalicelib.players.jobs import PlayerErased
from chalicelib.players.models import ERASED_NAME, PlayerDetails
from chalicelib.players.names import PersonName, name_key
from chalicelib.results import store
from chalicelib.results.crosstable import Participant
from chalicelib.results.imports.models import Upload
from chalicelib.results.imports.store import keys_of_upload, list_uploads
from chalicelib.standings.store import find_final, save_final
from chalicelib.standings.tables import Person, SectionStandings, Standing
from chalicelib.tournaments.store import list_of_club

P = TypeVar("P", bound=Person)


def erase_from_results(ctx: Context, job: PlayerErased) -> None:
    """In all the club's tournaments, since a line may have been kept without an entry."""
    for tournament in list_of_club(ctx.table, job.club_id):
        is_theirs = partial(_is_theirs, job, tournament.id)
        # The review of an uploaded file has a copy of its lines.
        for upload in list_uploads(ctx.table, tournament.id):
            if _is_in(job, upload):
                ctx.table.delete_many(keys_of_upload(ctx.table, upload))
        _erase(ctx, job, tournament.id, is_theirs)


def _is_in(job: PlayerErased, upload: Upload) -> bool:
    reading = upload.reading
    # Other sections' rows are kept too, and so are rows that wait for a question's answer.
    unread = reading.rows if reading.sections or reading.question else []
    return (
        not job.entry_ids.isdisjoint(upload.answers.values())
        or job.is_in_file(((_named(x), None) for x in reading.table.players), upload.tournament_id)
        or job.is_in_cells((row.cells for row in unread), upload.tournament_id)
    )


def _is_theirs(job: PlayerErased, tournament_id: str, line: Participant) -> bool:
    if line.entry_id:
        return line.entry_id in job.entry_ids
    return job.is_about(_named(line), None, tournament_id)


def _named(line: Participant) -> PlayerDetails:
    return PlayerDetails(
        name=PersonName(family=line.name), uscf_id=line.uscf_id, fide_id=line.fide_id
    )


@rereading
def _erase(
    ctx: Context, job: PlayerErased, tournament_id: str, is_theirs: Callable[[Participant], bool]
) -> None:
    book, saving, names = store.get_book(ctx.table, tournament_id), [], set()
    for results in book.sections.values():
        lines = results.table.players
        names |= {name_key(x.name) for x in lines if is_theirs(x) and not x.entry_id}
        table = results.table.having(_blank(line) if is_theirs(line) else line for line in lines)
        if table != results.table:
            saving += store.save_results(tournament_id, results.revised(table=table))
    if not names and all(each.tournament_id != tournament_id for each in job.appearances):
        return
    if final := find_final(ctx.table, tournament_id):
        sections = [_section(section, job.entry_ids, names) for section in final.sections]
        saving += save_final(final.revised(sections=sections))
    # Revising the progress stops a completion that read the details from freezing them.
    ctx.table.commit(store.save_progress(book.progress.revised()), *saving)


def _blank(line: Participant) -> Participant:
    blank = Participant(
        start=line.start,
        name=ERASED_NAME.family_first,
        rating=line.rating,
        games=line.games,
        stated_points=line.stated_points,
        stated_rank=line.stated_rank,
        team=line.team,
        board=line.board,
        quad=line.quad,
        entry_id=line.entry_id,
    )
    return blank if line.entry_id else replace(blank, **_for_prizes(line))


def _for_prizes(line: Participant | Standing) -> dict[str, Any]:
    """A prize category can keep an entry by its id, but a line without one only by these."""
    born = line.birth_date and line.birth_date[:4]
    return {"gender": line.gender, "grade": line.grade, "birth_date": born}


def _section(section: SectionStandings, entry_ids: set[str], names: set[str]) -> SectionStandings:
    def is_theirs(person: Person) -> bool:
        return person.entry_id in entry_ids if person.entry_id else name_key(person.name) in names

    def unnamed(person: P) -> P:
        return person.but(name=str(ERASED_NAME)) if is_theirs(person) else person

    def blank(line: Standing) -> Standing:
        if is_theirs(line):
            kept = dict.fromkeys(_for_prizes(line)) if line.entry_id else _for_prizes(line)
            line = line.but(title=None, **kept)
        return unnamed(line).but(replaced=[*map(unnamed, line.replaced)])

    return section.but(
        players=[*map(blank, section.players)],
        boards={board: [*map(unnamed, ranked)] for board, ranked in section.boards.items()},
    )
