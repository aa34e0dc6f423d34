"""A scholastic with two schools' invoices, one of them partly paid. Its people are invented."""

from datetime import timedelta

from chalicelib.core.decoding import decode
from chalicelib.gateways.context import Context
from chalicelib.team_orders.commands import PlaceTeamOrder, TeamPayment
from chalicelib.team_orders.enter_list import place_team_order
from chalicelib.team_orders.record_check import record_check
from chalicelib.tournaments.commands import NewPaymentOption, NewTournament
from chalicelib.tournaments.fees.payment_options import add_option
from chalicelib.tournaments.manage import create_tournament

_SCHOOLS = {
    "Birch Hill School": {"Odile Fenwright": "1", "Tobiah Quillfeather": "7"},
    "Alder Street Elementary": {"Wilhelmina Strake": "2", "Jory Pellam": "K", "Neve Ostrow": "5"},
}


def enter_schools(owner: Context, club_id: str, zone: str) -> None:
    details = {
        "name": "Riverbend Scholastic",
        "starts_on": owner.now().date() + timedelta(days=60),
        "timezone": zone,
        "sections": [{"name": "K-3"}, {"name": "4-8"}],
        "team_orders": True,
        "remit_to": "Riverbend Chess Club\nPO Box 64, Riverbend",
    }
    event = create_tournament(owner, club_id, decode(NewTournament, details))
    add_option(owner, event.id, decode(NewPaymentOption, {"description": "Entry", "amount": "20"}))
    for school, grades in _SCHOOLS.items():
        wanted = {
            "team": school,
            "email": f"{school.split()[0].lower()}.coach@example.com",
            "entries": [{"name": name, "grade": grade} for name, grade in grades.items()],
        }
        invoice = place_team_order(owner.acting_as(None), event.id, decode(PlaceTeamOrder, wanted))
    check = {"amount": "50.00", "check_number": "1042"}
    record_check(owner, invoice.team.id, decode(TeamPayment, check))
