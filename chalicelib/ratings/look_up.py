"""Checking a player's federation ids."""

from collections.abc import Callable
from datetime import date, timedelta

from chalicelib.gateways.chess_sites.types import RatedPlayer, ServiceUnavailable
from chalicelib.gateways.context import Context
from chalicelib.players.models import PlayerDetails
from chalicelib.ratings import store
from chalicelib.ratings.ask_services import Asker
from chalicelib.ratings.findings import Findings
from chalicelib.ratings.nwsrs import find_listed
from chalicelib.ratings.pacing import Priority as Priority
from chalicelib.ratings.sources import Source

# For `post_job`, when a bulk job has used its share: it goes on at the outbox's next run.
NEXT_SHARE = timedelta(seconds=1)


def look_up(
    ctx: Context,
    club_id: str,
    player: PlayerDetails,
    priority: Priority,
    *,
    supplement: date | None = None,
) -> Findings:
    """It takes at most as long as the priority allows, and costs nothing if there is no id.

    A service that is down, slow or out of turns is `unavailable`, never an error. A bulk job gets
    60 US Chess requests a minute, so it should then post itself again, `after=NEXT_SHARE`.
    """
    return look_up_with(Asker(ctx, priority), club_id, player, supplement)


def look_up_with(
    asker: Asker, club_id: str, player: PlayerDetails, supplement: date | None
) -> Findings:
    findings, ctx = Findings(supplement=supplement), asker.ctx
    if uscf_id := player.uscf_id:
        _note(findings, Source.USCF, lambda: _member(asker, uscf_id, supplement))
    member = findings.found.get(Source.USCF)
    if fide_id := player.fide_id or (member and member.fide_id):
        _note(findings, Source.FIDE, lambda: asker.player(Source.FIDE, fide_id))
        if member and member.fide_id == fide_id and Source.FIDE in findings.unknown:
            # US Chess vouches for it, and Lichess's copy of the list may lag.
            findings.unknown.remove(Source.FIDE)
            named = member.model_dump(include={"given_name", "family_name"})
            findings.found[Source.FIDE] = RatedPlayer(id=fide_id, **named)
    if (nwsrs_id := player.nwsrs_id) and (ratings := store.find_nwsrs_list(ctx.table, club_id)):
        _note(findings, Source.NWSRS, lambda: find_listed(ctx, ratings, nwsrs_id, player.name))
    return findings


def _member(asker: Asker, uscf_id: str, supplement: date | None) -> RatedPlayer | None:
    member = asker.player(Source.USCF, uscf_id)
    return asker.in_supplement(member, supplement) if member and supplement else member


def _note(findings: Findings, source: Source, ask: Callable[[], RatedPlayer | None]) -> None:
    try:
        record = ask()
    except ServiceUnavailable:
        findings.unavailable.append(source)
        return
    if record:
        findings.found[source] = record
    else:
        findings.unknown.append(source)
