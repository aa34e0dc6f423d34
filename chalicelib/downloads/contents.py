"""What goes in the zip: every record as JSON, and each tournament's spreadsheets."""

import io
import json
import re
import zipfile
from collections.abc import Iterable, Iterator
from decimal import Decimal
from itertools import groupby

from chalicelib.clubs.members import list_members
from chalicelib.clubs.store import find_logo
from chalicelib.gateways.context import Context
from chalicelib.gateways.items import Item
from chalicelib.members.browse import all_members, members_csv
from chalicelib.registrations.directing.export import export_entries
from chalicelib.registrations.store import find_order, list_entries
from chalicelib.results.packing import Part, json_of
from chalicelib.seasons.store import find_season
from chalicelib.tournaments.store import get_tournament
from chalicelib.treasury.reports import export_accounts

# Each file, and the kind of partition that it holds. A test names any kind that is in none.
OF_THE_CLUB = {
    "club": "CLUB",
    "news": "NEWS-OF",
    "players": "PLAYERS-OF",
    "memberships": "MEMBERS-OF",
    "dues": "DUES-OF",
    "dues-payments": "CLUB-MONEY-OF",
}
OF_THE_CLUB_RATING = {
    "list": "CLUB-RATINGS-OF",
    "histories": "RATING-HISTORIES-OF",
    "tournaments": "RATED-EVENTS-OF",
    "casual-games": "CASUAL-GAMES-OF",
    "overrides": "RATING-OVERRIDES-OF",
}
OF_A_TOURNAMENT = {
    "settings": "TOURNAMENT",
    "entries": "ENTRIES-OF",
    "history": "ACTIVITY-OF",
    "payments": "MONEY-OF",
    "team-orders": "TEAM-ORDERS-OF",
    "promo-codes": "PROMOS-OF",
    "announcements": "ANNOUNCEMENTS-OF",
    "rating-settings": "RATINGS-OF",
    "pairings": "PAIRINGS-OF",
    "results": "RESULTS-OF",
    "scorers": "SCORERS-OF",
    "rating-reports": "REPORTS-OF",
    "final-standings": "FINAL-STANDINGS",
    "notice": "NOTICE-OF",
    "prizes": "PRIZES-OF",
    "payouts": "PAYOUTS-OF",
}
OF_A_SEASON = {
    "settings": "SEASON",
    "scores": "BOOK-OF-SEASON",
    "results": "RESULTS-OF-SEASON",
    "history": "ACTIVITY-OF-SEASON",
}

_BOOKKEEPING = {"pk", "sk", "ttl", "due_list", "due_at"}
_README = """This is your club's data from Clubknight. It names children, so keep it private.

The .csv files open in any spreadsheet. The .json files hold the records as they are stored,
with money in cents and times in UTC.

To move the club to another Clubknight site, ask whoever runs this one for a backup.
"""

Files = Iterator[tuple[str, bytes]]


def zip_of(ctx: Context, club_id: str) -> bytes:
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in _files(ctx, club_id):
            archive.writestr(name, content)
    return buffer.getvalue()


def _files(ctx: Context, club_id: str) -> Files:
    yield "README.txt", _README.encode()
    yield "people.json", _json(each.model_dump(mode="json") for each in list_members(ctx, club_id))
    yield from _records(ctx, "", OF_THE_CLUB, club_id)
    if members := all_members(ctx, club_id):
        yield "members.csv", members_csv(members)
    yield from _records(ctx, "club-rating/", OF_THE_CLUB_RATING, club_id)
    if logo := find_logo(ctx.table, club_id):
        yield f"logo.{logo.kind}", logo.content
    series_ids: set[str] = set()
    for listed in ctx.table.keys(f"TOURNAMENTS-OF#{club_id}"):
        tournament = get_tournament(ctx.table, listed.sort)
        series_ids.update(filter(None, [tournament.series_id]))
        folder = _folder("tournaments", f"{tournament.starts_on} {tournament.name}", tournament.id)
        yield f"{folder}entries.csv", export_entries(ctx, tournament.id).body
        yield f"{folder}accounts.csv", export_accounts(ctx, tournament.id).body
        yield f"{folder}orders.json", _json(_orders(ctx, tournament.id))
        yield from _records(ctx, folder, OF_A_TOURNAMENT, tournament.id)
    for series_id in sorted(series_ids):
        yield from _records(ctx, "series/", {series_id: "SERIES"}, series_id)
    for listed in ctx.table.keys(f"SEASONS-OF#{club_id}"):
        if season := find_season(ctx.table, listed.sort):
            folder = _folder("seasons", season.name, season.id)
            yield from _records(ctx, folder, OF_A_SEASON, season.id)


def _folder(parent: str, name: str, its_id: str) -> str:
    plain = re.sub(r"[\W_]+", "-", name).strip("-")
    return f"{parent}/{plain}-{its_id}/"


def _orders(ctx: Context, tournament_id: str) -> Iterator[Item]:
    entries = list_entries(ctx.table, tournament_id)
    for order_id in dict.fromkeys(each for entry in entries for each in entry.order_ids):
        if order := find_order(ctx.table, order_id):
            yield order.model_dump(mode="json", exclude={"attempts", "request_hash"})


def _records(ctx: Context, folder: str, kinds: dict[str, str], subject: str) -> Files:
    for name, kind in kinds.items():
        if items := list(_readable(ctx.table.items(f"{kind}#{subject}"))):
            yield f"{folder}{name}.json", _json(items)


def _readable(items: Iterable[Item]) -> Iterator[Item]:
    """A record that was packed into parts is put together again."""
    for key, group in groupby(items, _record_key):
        first, *rest = group
        if _is_part(first):
            yield {"key": key, **json.loads(json_of(list(map(Part.opened, [first, *rest]))))}
        else:
            yield {"key": key, **{name: first[name] for name in first if name not in _BOOKKEEPING}}


def _is_part(item: Item) -> bool:
    return {"count", "text"} <= item.keys()


def _record_key(item: Item) -> str:
    return str(item["sk"].rpartition("#")[0] if _is_part(item) else item["sk"])


def _json(items: Iterable[Item]) -> bytes:
    return json.dumps(list(items), indent=1, ensure_ascii=False, default=_number).encode()


def _number(value: Decimal) -> float:
    return int(value) if value == int(value) else float(value)
