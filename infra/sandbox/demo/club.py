"""Makes the demo club, through the same use cases as any other."""

from datetime import timedelta
from zoneinfo import ZoneInfo

from chalicelib.accounts import credentials, profile, sign_in
from chalicelib.accounts.commands import AccountChanges, ExchangeLink, RequestLink
from chalicelib.clubs import connect, manage
from chalicelib.clubs.commands import ClubChanges, ConnectStripe, NewClub
from chalicelib.clubs.store import find_clubs
from chalicelib.core.decoding import decode
from chalicelib.gateways.context import Context
from chalicelib.promos.commands import NewPromoCode
from chalicelib.promos.manage import add_code
from chalicelib.registrations.commands import AddPlayer, PlaceOrder
from chalicelib.registrations.directing.add_player import add_player
from chalicelib.registrations.orders.place_order import place_order
from chalicelib.tournaments.commands import NewCustomField, NewPaymentOption, NewTournament
from chalicelib.tournaments.fees.payment_options import add_option
from chalicelib.tournaments.form.custom_fields import add_field
from chalicelib.tournaments.manage import create_tournament
from chalicelib.tournaments.views import TournamentView
from infra.sandbox.demo.club_nights import plan_club_nights
from infra.sandbox.demo.club_rating import keep_a_rating
from infra.sandbox.demo.members import sign_up_members
from infra.sandbox.demo.mishaps import cancel_one, correct_one
from infra.sandbox.demo.money import take_some_money
from infra.sandbox.demo.prizes import award_prizes
from infra.sandbox.demo.results import play_a_swiss
from infra.sandbox.demo.roster import upload_sign_ups
from infra.sandbox.demo.season import run_a_season
from infra.sandbox.provision import OPERATOR
from infra.sandbox.stripe_stand_in.ledger import Ledger

CLUB = "demo"
OPEN = "Riverbend Open"  # the paid tournament that a newcomer is sent to
OWNER = OPERATOR
ZONE = "America/Chicago"

# Each with the place of their section. The rating stand-ins know their ids.
_ADDED = [
    (0, {"name": "Ottilie Brandvold", "uscf_id": "99200001", "chesscom_username": "ottilie_b"}),
    (0, {"name": "Desmond Achterberg", "uscf_id": "99200002"}),
    (1, {"name": "Priya Vellanki", "uscf_id": "99200003"}),
    (2, {"name": "Milo Fenwright", "uscf_id": "99200004", "team": "Alder Street", "grade": "4"}),
]
_PAID_ONLINE = [
    (0, {"name": "Tobias Okonkwo-Reyes", "uscf_id": "99200005"}),
    (1, {"name": "Hannelore Quist", "uscf_id": "99200006"}),
    (2, {"name": "Juniper Castellane", "team": "Lakeview Elementary", "grade": "3"}),
]

_ITS_PAGE = {
    "description": "We meet on **Tuesdays at 7 pm**. All ages and strengths are welcome.",
    "address": "12 Mill Street, Riverbend",
    "contact_email": "hello@example.com",
    "refund_terms": "Withdraw before round 1, and we refund your entry fee.",
}


def sign_in_link(ctx: Context) -> str:
    url, saving = sign_in.new_link(ctx, decode(RequestLink, {"email": OWNER}))
    ctx.table.commit(saving)
    return url


def owner_token(ctx: Context, earlier: str | None) -> str:
    if earlier and credentials.identify(ctx, "TOKEN", earlier):
        return earlier
    link_token = sign_in_link(ctx).rpartition("/")[2]
    return sign_in.exchange_link(ctx, ExchangeLink(link_token=link_token, name="Sandbox")).secret


def ensure_club(ctx: Context, token: str, stripe: Ledger) -> None:
    if find_clubs(ctx.table, [CLUB]):
        return
    profile.edit_account(
        ctx.acting_as(credentials.identify(ctx, "TOKEN", token)),
        decode(AccountChanges, {"name": "Dana Marlowe"}),
    )
    owner = ctx.acting_as(credentials.identify(ctx, "TOKEN", token))
    club = {"id": CLUB, "name": "Riverbend Chess Club", "timezone": ZONE}
    officials = {"uscf_affiliate_id": "A9900001", "chief_td_id": "99200010"}
    manage.create_club(owner, decode(NewClub, club | officials))
    manage.edit_club(owner, CLUB, decode(ClubChanges, _ITS_PAGE))
    connect.start_onboarding(owner, CLUB, decode(ConnectStripe, {}))
    stripe.finish_onboarding(str(manage.show_club(ctx, CLUB).stripe_account))
    connect.check_connection(owner, CLUB)
    tournament = _open_tournament(owner)
    _enter_players(owner, tournament, stripe)
    sign_up_members(owner, CLUB)
    upload_sign_ups(owner, tournament.id)
    play_a_swiss(owner, CLUB, ZONE)
    award_prizes(owner, CLUB, ZONE)
    run_a_season(owner, CLUB, ZONE)
    keep_a_rating(owner, CLUB)
    correct_one(owner, CLUB, ZONE)
    cancel_one(owner, CLUB, ZONE, stripe)
    plan_club_nights(owner, CLUB, ZONE)


def _open_tournament(owner: Context) -> TournamentView:
    today = owner.now().astimezone(ZoneInfo(ZONE)).date()
    saturday = today + timedelta(days=28 + (5 - today.weekday()) % 7)
    details = {
        "name": OPEN,
        "starts_on": saturday,
        "place": "Riverbend Library, 12 Mill Street",
        "description": "A one-day Swiss for all ages. Boards and sets are provided; bring a clock.",
        "time_control": "G/45 d5",
        "round_times": [f"{saturday}T{hour}:00" for hour in (10, 12, 14, 16)],
        "registration_deadline": f"{saturday}T09:00",
        "bye_limit": 1,
        "sections": [
            {"name": "Open", "capacity": 40},
            {"name": "Under 1600", "capacity": 40, "max_rating": 1599},
            {"name": "Scholastic", "capacity": 24, "team_label": "School"},
        ],
    }
    tournament = create_tournament(owner, CLUB, decode(NewTournament, details))
    for fee in (
        {"description": "Entry fee", "amount": "25.00"},
        {"description": "Junior entry", "amount": "15.00", "section_id": tournament.sections[2].id},
    ):
        add_option(owner, tournament.id, decode(NewPaymentOption, fee))
    lunch = {"name": "Lunch", "type": "pick_list", "choices": ["Pizza", "Salad", "I bring my own"]}
    add_field(owner, tournament.id, decode(NewCustomField, lunch))
    add_code(owner, tournament.id, decode(NewPromoCode, {"code": "MEMBER", "percent_off": "20"}))
    return tournament


def _enter_players(owner: Context, tournament: TournamentView, stripe: Ledger) -> None:
    for place, player in _ADDED:
        entry = {**player, "section_id": tournament.sections[place].id}
        add_player(owner, tournament.id, decode(AddPlayer, entry))
    for place, guest in _PAID_ONLINE:
        wanted = {
            "email": f"{guest['name'].split()[0]}@example.com",
            "entries": [{**guest, "section_id": tournament.sections[place].id}],
        }
        order = place_order(owner.acting_as(None), tournament.id, decode(PlaceOrder, wanted))
        stripe.pay(str(order.attempts[-1].session_id))
    take_some_money(owner, tournament.id, stripe)
    stripe.deliver_events()
