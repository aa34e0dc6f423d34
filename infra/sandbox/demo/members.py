"""The demo club's plans and members. One who has lapsed is entered, so the desk shows it."""

from datetime import timedelta

from chalicelib.core.decoding import decode
from chalicelib.gateways.context import Context
from chalicelib.members.commands import NewMembershipPlan, RecordDues, SetMembershipEnd
from chalicelib.members.plans import add_plan
from chalicelib.members.record_dues import record_dues, set_end

_PLANS: list[dict[str, object]] = [
    {"name": "Adult", "amount": "40.00"},
    {"name": "Junior", "amount": "20.00"},
    {"name": "Family", "amount": "60.00", "covers": 4},
]
_ADULTS = [
    {"name": "Ottilie Brandvold", "uscf_id": "99200001"},
    {"name": "Desmond Achterberg", "uscf_id": "99200002"},
]


def sign_up_members(owner: Context, club_id: str) -> None:
    plans = (decode(NewMembershipPlan, each | {"months": 12}) for each in _PLANS)
    adult, *_ = [add_plan(owner, club_id, plan) for plan in plans]
    *_, last = [
        record_dues(owner, club_id, decode(RecordDues, {"plan_id": adult.id, "players": [each]}))
        for each in _ADULTS
    ]
    ended = SetMembershipEnd(expires_on=last.paid_on - timedelta(days=40))
    set_end(owner, club_id, str(last.people[0].player_id), ended)
