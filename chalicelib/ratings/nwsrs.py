"""A club's copy of the NWSRS list, stored in parts so that a lookup reads only one."""

from collections import defaultdict
from math import ceil
from zlib import crc32

from chalicelib.core.ids import new_id
from chalicelib.gateways.chess_sites.types import RatedPlayer, Rating
from chalicelib.gateways.context import Context, rereading
from chalicelib.players.names import PersonName
from chalicelib.ratings import store
from chalicelib.ratings.models import Listed, NwsrsList, NwsrsPart

PLAYERS_A_PART = 100


def find_listed(
    ctx: Context, ratings: NwsrsList, nwsrs_id: str, name: PersonName
) -> RatedPlayer | None:
    """The school and grade at the front of an id change. Four characters are easily mistyped
    into someone else's, so the family name must agree too."""
    personal_id = nwsrs_id[-4:]
    part = store.find_nwsrs_part(ctx.table, ratings, _part_of(personal_id, ratings))
    listed = part.players.get(personal_id) if part else None
    if not listed or not _share_a_family_name(listed, name):
        return None
    return RatedPlayer(
        id=nwsrs_id,
        given_name=listed.given_name,
        family_name=listed.family_name,
        ratings={"regular": Rating(value=listed.rating)} if listed.rating else {},
    )


def _share_a_family_name(listed: Listed, name: PersonName) -> bool:
    # Either side may have only half of a double name, and the typed one may be back to front.
    halves = PersonName(family=listed.family_name).family_words
    return not halves.isdisjoint(name.family_words | name.words)


def replace_list(ctx: Context, club_id: str, players: dict[str, Listed]) -> NwsrsList:
    """Lookups use the old list until the new one is whole. The caller authorises."""
    ratings = NwsrsList(
        id=new_id(),
        club_id=club_id,
        players=len(players),
        parts=ceil(len(players) / PLAYERS_A_PART),
        uploaded_at=ctx.now(),
    )
    parts: dict[int, dict[str, Listed]] = defaultdict(dict)
    for personal_id, listed in players.items():
        parts[_part_of(personal_id, ratings)][personal_id] = listed
    ctx.table.put_many(
        [store.save_nwsrs_part(ratings, n, NwsrsPart(players=part)) for n, part in parts.items()]
    )
    if old := _put_in_place(ctx, ratings):
        for number in range(old.parts):
            ctx.table.commit(store.remove_nwsrs_part(old, number))
    return ratings


@rereading
def _put_in_place(ctx: Context, ratings: NwsrsList) -> NwsrsList | None:
    old = store.find_nwsrs_list(ctx.table, ratings.club_id)
    ctx.table.commit(store.save_nwsrs_list(ratings.but(version=old.version + 1 if old else 1)))
    return old


def _part_of(personal_id: str, ratings: NwsrsList) -> int:
    return crc32(personal_id.encode()) % ratings.parts
