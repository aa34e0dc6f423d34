"""Recording that a federation has taken a report."""

import re

from chalicelib.core.errors import Invalid
from chalicelib.gateways.context import Context, rereading
from chalicelib.history.reports import OfReports
from chalicelib.reports import store
from chalicelib.reports.commands import RecordEventId
from chalicelib.reports.corrections import fingerprints_of
from chalicelib.reports.gather import gather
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
    """The federation is taken to have the last download, until it is sent a correction."""
    tournament, body = directed(ctx, tournament_id), command.format
    if body not in tournament.rated_by:
        raise Invalid.at("format", "not_rated", f"No section is rated by {body.label}.")
    progress = get_progress(ctx.table, tournament.id)  # first, so that no result slips in between
    earlier = store.find_filing(ctx.table, tournament.id, body)
    sent = earlier or store.find_download(ctx.table, tournament.id, body)
    if sent and not command.correction_sent:
        held = sent.held
    else:
        held = fingerprints_of(gather(ctx, tournament), body)
    filing = Filing(
        version=earlier.version + 1 if earlier else 1,
        tournament_id=tournament.id,
        body=body,
        event_ids=_event_ids(body, command.event_id),
        held=held,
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
