"""What walking the routes for a club's own page needs."""

from tests.support.pictures import PNG_IN_BASE64


def add_to(stage):
    stage.club.owner.patch(stage.club.path, {"refund_terms": "No refunds after **round 1**."})
    stage.club.owner.call("PUT", f"{stage.club.path}/logo", {"file": PNG_IN_BASE64})
    stage.bodies["NewLogo"] = {"file": PNG_IN_BASE64}
