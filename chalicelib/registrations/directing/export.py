"""The list of entries as a spreadsheet."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from chalicelib.gateways.context import Context
from chalicelib.players.models import PlayerDetails
from chalicelib.registrations import store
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


class Column(NamedTuple):
    header: str
    cell: Callable[[Entry, PlayerDetails], object]


@dataclass(frozen=True)
class Export:
    filename: str
    body: bytes


def export_entries(ctx: Context, tournament_id: str) -> Export:
    tournament = directed(ctx, tournament_id)
    visible = Visibility(tournament, Audience.DIRECTOR)
    columns = _columns(tournament, visible)

    def row(entry: Entry) -> list[object]:
        player = visible.player(entry)
        return [column.cell(entry, player) for column in columns]

    rows = map(row, store.list_entries(ctx.table, tournament_id))
    body = write_csv([[column.header for column in columns], *rows])
    return Export(f"{tournament.name} entries.csv", body)


def _columns(tournament: Tournament, visible: Visibility) -> list[Column]:
    off = {field.value for field in BuiltIn if not visible.shows(field)}
    rounds = Column("Rounds", lambda entry, _: " ".join(map(str, entry.rounds)))
    byes = Column("Byes", lambda entry, _: ", ".join(map(str, entry.byes)))
    return [
        Column("Section", lambda entry, _: visible.section_of(entry).name),
        Column("Name", lambda _, player: str(player.name)),
        Column("Email", lambda entry, _: entry.email),
        *(_detail(name, header) for name, header in _PLAYER_COLUMNS.items() if name not in off),
        Column("Status", lambda entry, _: entry.status.label),
        Column(
            "Registered At",
            lambda entry, _: f"{entry.created_at.astimezone(tournament.zone):%Y-%m-%d %H:%M}",
        ),
        *([rounds] if tournament.per_round else []),
        *([byes] if tournament.bye_limit else []),
        *(_answer(field.id, field.name) for field in tournament.custom_fields),
        Column("Payment Type", lambda entry, _: entry.payment_type),
        Column("Amount Paid", lambda entry, _: entry.amount_paid.decimal),
        Column("Promo Code", lambda entry, _: entry.redeemed and entry.redeemed.code),
        Column("Discount", lambda entry, _: entry.redeemed and entry.redeemed.discount.decimal),
    ]


def _detail(name: str, header: str) -> Column:
    return Column(header, lambda _, player: getattr(player, name))


def _answer(field_id: str, header: str) -> Column:
    return Column(header, lambda entry, _: entry.answers.get(field_id))
