"""Recording that a federation has taken a report, and noticing a correction after that."""

import re

from chalicelib.core.errors import Invalid
from chalicelib.core.ids import digest
from chalicelib.gateways.context import Context, rereading
from chalicelib.history.reports import OfReports
from chalicelib.players.models import ERASED_NAME
from chalicelib.reports import store
from chalicelib.reports.commands import RecordEventId
from chalicelib.reports.event import ReportedEvent, ReportedSection, id_at
from chalicelib.reports.gather import gather
from chalicelib.reports.lines import has_games_to_rate, is_rated_by
from chalicelib.reports.models import Filing
from chalicelib.results.history import recording
from chalicelib.results.store import get_progress
from chalicelib.tournaments.access import directed
from chalicelib.tournaments.formats import RatingBody

# What is kept of an ID, or of the address that was pasted in its place.
_EVENT_IDS = {
    RatingBody.USCHESS: (
        r"(?:\S*uschess\.org/\S*?[/?])?([0-9]{12})(?:[./?#]\S*)?",
        "A US Chess event ID has 12 digits, such as 202703130042.",
    ),
    RatingBody.FIDE: (
        r"(?:\S*fide\.com/\S*?event=)?([0-9]{4,9})(?:&\S*)?",
        "A FIDE event code has 4 to 9 digits. Put commas between those of several sections.",
    ),
    RatingBody.NWSRS: (
        r"(https?://(?:www\.)?ratingsnw\.com/[\w/.%~()'&=?#-]*)",
        "Paste the address of the event’s page at ratingsnw.com.",
    ),
}


@rereading
def record_event_id(ctx: Context, tournament_id: str, command: RecordEventId) -> None:
    """Recording it again says that the federation has been told of every correction so far."""
    tournament, body = directed(ctx, tournament_id), command.format
    if body not in tournament.rated_by:
        raise Invalid.at("format", "not_rated", f"No section is rated by {body.label}.")
    progress = get_progress(ctx.table, tournament.id)  # first, so that no result slips in between
    event, earlier = gather(ctx, tournament), store.find_filing(ctx.table, tournament.id, body)
    filing = Filing(
        version=earlier.version + 1 if earlier else 1,
        tournament_id=tournament.id,
        body=body,
        event_ids=_event_ids(body, command.event_id),
        games=_games_in(event, body),
        ids=_ids_in(event, body),
        recorded_at=ctx.now(),
    )
    what = OfReports.RECORDED(body=body.label, event=", ".join(filing.event_ids))
    ctx.table.commit(store.save_filing(filing), *recording(ctx, progress, what))


def _event_ids(body: RatingBody, typed: str) -> list[str]:
    pattern, advice = _EVENT_IDS[body]
    found = [re.fullmatch(pattern, each) for each in re.findall(r"[^\s,;]+", typed)]
    if not (found and all(found)):
        raise Invalid.at("event_id", "invalid", advice)
    return list(dict.fromkeys(each[1] for each in found if each))


@rereading
def forget_event_id(ctx: Context, tournament_id: str, body: RatingBody) -> None:
    if filing := store.find_filing(ctx.table, directed(ctx, tournament_id).id, body):
        progress, what = get_progress(ctx.table, tournament_id), OfReports.FORGOT(body=body.label)
        ctx.table.commit(store.remove_filing(filing), *recording(ctx, progress, what))


def is_out_of_date(filing: Filing, event: ReportedEvent) -> bool:
    """Erasing a player takes away an ID, and is no correction."""
    sections = _with_games(event, filing.body)
    names = {line.name for section in sections for line in section.table.players}
    return filing.games != _games_in(event, filing.body) or (
        filing.ids != _ids_in(event, filing.body) and ERASED_NAME.family_first not in names
    )


def _with_games(event: ReportedEvent, body: RatingBody) -> list[ReportedSection]:
    rated = (each for each in event.sections if is_rated_by(each, body))
    return sorted((each for each in rated if each.table.rounds_paired), key=lambda each: each.id)


def _games_in(event: ReportedEvent, body: RatingBody) -> str:
    facts = []
    for section in _with_games(event, body):
        facts.append(f"{section.id} {section.time_control if body.needs_time_control else ''}")
        facts += [
            f"{line.start} {number} {game.result} {game.opponent} {game.colour} {game.rated}"
            for line in section.table.players
            for number, game in sorted(line.games.items())
            if game.opponent or (game.halves and number <= section.table.rounds_paired)
        ]
    return digest(*facts)


def _ids_in(event: ReportedEvent, body: RatingBody) -> str:
    if body is RatingBody.NWSRS:
        return ""  # it gives newcomers theirs afterwards
    lines = (line for section in _with_games(event, body) for line in section.table.players)
    return digest(*(id_at(body, line) or "" for line in lines if has_games_to_rate(line)))
