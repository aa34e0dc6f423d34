"""The list of entries as a spreadsheet."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from chalicelib.gateways.context import Context
from chalicelib.players.models import PlayerDetails
from chalicelib.registrations import store
from chalicelib.registrations.balance import balance_of
from chalicelib.registrations.models import Entry
from chalicelib.registrations.visibility import Audience, Visibility
from chalicelib.sheets.writing import write_csv
from chalicelib.tournaments.access import directed
from chalicelib.tournaments.models import BuiltIn, Tournament

_PLAYER_COLUMNS = {
    "phone": "Phone",
    "title": "Title",
    "uscf_id": "USCF ID",
    "uscf_rating": "USCF Rating",
    "fide_id": "FIDE ID",
    "fide_rating": "FIDE Rating",
    "nwsrs_id": "NWSRS ID",
    "nwsrs_rating": "NWSRS Rating",
    "rating": "Rating",
    "team": "Team",
    "grade": "Grade",
    "gender": "Gender",
    "birth_date": "Birth Date",
    "chesscom_username": "Chess.com Username",
    "lichess_username": "Lichess Username",
    "notes": "Notes",
}


class ExportColumn(NamedTuple):
    header: str
    cell: Callable[[Entry, PlayerDetails], object]


@dataclass(frozen=True)
class EntriesFile:
    filename: str
    body: bytes


def export_entries(ctx: Context, tournament_id: str) -> EntriesFile:
    tournament = directed(ctx, tournament_id)
    visible = Visibility(tournament, Audience.DIRECTOR)
    entries = list(store.list_entries(ctx.table, tournament_id))
    columns = _columns(tournament, visible, {each for entry in entries for each in entry.answers})

    def row(entry: Entry) -> list[object]:
        player = visible.player(entry)
        return [column.cell(entry, player) for column in columns]

    rows = map(row, entries)
    body = write_csv([[column.header for column in columns], *rows])
    return EntriesFile(f"{tournament.name} entries.csv", body)


def _columns(tournament: Tournament, visible: Visibility, answered: set[str]) -> list[ExportColumn]:
    off = {field.value for field in BuiltIn if not visible.shows(field)}
    balance = partial(balance_of, tournament)
    rounds = ExportColumn("Rounds", lambda entry, _: " ".join(map(str, entry.rounds)))
    byes = ExportColumn("Byes", lambda entry, _: ", ".join(map(str, entry.byes)))
    add_ons = ExportColumn("Add-ons", lambda entry, _: ", ".join(map(str, entry.add_ons)))
    return [
        ExportColumn("Section", lambda entry, _: visible.section_of(entry).name),
        ExportColumn("Name", lambda _, player: str(player.name)),
        ExportColumn("Email", lambda entry, _: entry.email),
        *(_detail(name, header) for name, header in _PLAYER_COLUMNS.items() if name not in off),
        ExportColumn("Status", lambda entry, _: entry.status.label),
        ExportColumn(
            "Registered At",
            lambda entry, _: f"{entry.created_at.astimezone(tournament.zone):%Y-%m-%d %H:%M}",
        ),
        *([rounds] if tournament.per_round else []),
        *([byes] if tournament.bye_limit else []),
        *(_answer(field.id, field.name) for field in tournament.custom_fields),
        *(_answer(gone.id, gone.name) for gone in tournament.removed_fields if gone.id in answered),
        *([add_ons] if tournament.add_ons else []),
        ExportColumn("Payment Type", lambda entry, _: entry.payment_type),
        ExportColumn("Amount Paid", lambda entry, _: balance(entry).paid.decimal),
        ExportColumn("Promo Code", lambda entry, _: entry.redeemed and entry.redeemed.code),
        ExportColumn("Discount", lambda e, _: (e.redeemed or e.sibling) and e.granted.decimal),
        ExportColumn("Amount Refunded", lambda entry, _: balance(entry).refunds.decimal),
        ExportColumn("Amount Owed", lambda entry, _: balance(entry).owed.decimal),
    ]


def _detail(name: str, header: str) -> ExportColumn:
    return ExportColumn(header, lambda _, player: getattr(player, name))


def _answer(field_id: str, header: str) -> ExportColumn:
    return ExportColumn(header, lambda entry, _: entry.answers.get(field_id))
