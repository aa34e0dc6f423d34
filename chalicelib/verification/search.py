"""The lookup on the form: anyone may find a federation's record by its id or by name."""

import re

from chalicelib.core.decoding import decode
from chalicelib.core.errors import Invalid, NotFound, Problem
from chalicelib.gateways.allowances import Allowance
from chalicelib.gateways.chess_sites.types import RatedPlayer, ServiceUnavailable
from chalicelib.gateways.context import Context
from chalicelib.players.commands import Identity
from chalicelib.players.models import FEDERATIONS
from chalicelib.players.names import parse_name
from chalicelib.ratings.ask_services import Asker
from chalicelib.ratings.nwsrs import find_listed
from chalicelib.ratings.pacing import Priority
from chalicelib.ratings.sources import Source
from chalicelib.ratings.store import find_nwsrs_list, get_event_ratings
from chalicelib.tournaments.store import get_tournament
from chalicelib.verification.commands import PlayerSearch

LOOK_UPS = Allowance("rating lookups", per_guest=2)
SHORTEST_NAME = 3


class NoAnswer(Problem):
    status = 503

    def __init__(self, source: Source) -> None:
        message = f"We cannot check with {source.label} just now. You can still enter."
        super().__init__("ratings_unavailable", message)


def federation_called(name: str) -> Source:
    if name not in FEDERATIONS:
        raise NotFound("federation")
    return Source(name)


def find_players(ctx: Context, federation: str, query: PlayerSearch) -> list[RatedPlayer]:
    source = federation_called(federation)
    if not query.q:
        raise Invalid.at("q", "required", "Enter an ID or a name.")
    LOOK_UPS.spend(ctx)
    try:
        if source is Source.NWSRS:
            found = _on_clubs_list(ctx, _checked_id(source, query.q), query)
        elif re.search(r"[0-9/]", query.q):
            found = _by_id(ctx, source, _checked_id(source, query.q), query.tournament_id)
        else:
            return Asker(ctx, Priority.FORM).search(source, _checked_name(query.q))
    except ServiceUnavailable:
        raise NoAnswer(source) from None
    return [found] if found else []


def _checked_id(source: Source, typed: str) -> str:
    try:
        return str(getattr(decode(Identity, {"name": "A", f"{source}_id": typed}), f"{source}_id"))
    except Invalid as refusal:
        raise Invalid.at("q", "invalid", refusal.message) from None


def _checked_name(typed: str) -> str:
    if sum(map(str.isalpha, typed)) < SHORTEST_NAME:
        raise Invalid.at("q", "too_short", f"Enter at least {SHORTEST_NAME} letters of the name.")
    return typed


def _by_id(
    ctx: Context, source: Source, player_id: str, tournament_id: str | None
) -> RatedPlayer | None:
    asker = Asker(ctx, Priority.FORM)
    found = asker.player(source, player_id)
    if found and source is Source.USCF and tournament_id:
        month = get_event_ratings(ctx.table, tournament_id).supplement
        return asker.in_supplement(found, month) if month else found
    return found


def _on_clubs_list(ctx: Context, nwsrs_id: str, query: PlayerSearch) -> RatedPlayer | None:
    """It lists children, so it cannot be searched, and answers only whoever knows the name."""
    if not (query.tournament_id and query.name):
        raise Invalid.at("name", "required", "An NWSRS ID is checked with the player's name.")
    ratings = find_nwsrs_list(ctx.table, get_tournament(ctx.table, query.tournament_id).club_id)
    if not ratings:
        raise ServiceUnavailable
    return find_listed(ctx, ratings, nwsrs_id, parse_name(query.name))
