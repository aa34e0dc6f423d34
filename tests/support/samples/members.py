"""What walking the routes for members and dues needs."""

from chalicelib.members.store import get_dues


def add_to(stage):
    club, plan = stage.club, {"name": "Adult", "amount": "30.00", "months": 12}
    plan_id = club.owner.post(f"{club.path}/membership-plans", plan)["id"]
    spare = club.owner.post(f"{club.path}/membership-plans", plan | {"name": "Spare"})
    person = {"plan_id": plan_id, "players": [{"name": "Mo Member"}], "email": "mo@example.com"}
    dues = club.owner.post(f"{club.path}/dues", person)
    stored = get_dues(club.world.ctx.table, club.id, dues["id"])
    stage.dues_payment_id = stored.payment.payment_id
    stage.parameters |= {
        "plan_id": spare["id"],
        "dues_id": dues["id"],
        "membership_order_id": club.owner.post(f"{club.path}/membership-orders", person)["id"],
    }
    stage.bodies |= {
        "NewMembershipPlan": plan,
        "JoinClub": person,
        "RecordDues": person,
        "POST /clubs/{club_id}/membership-plans": plan,
        "POST /clubs/{club_id}/add-member": person,
        "POST /clubs/{club_id}/members/{player_id}/dues": {"plan_id": plan_id},
        "TakeDues": {"plan_id": plan_id},
        "SetMembershipEnd": {"expires_on": "2030-06-30"},
        "ImportMembers": {"text": "Name,Expires\nIda Import,2030-06-30"},
    }
