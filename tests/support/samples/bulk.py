"""What walking the routes of bulk changes needs."""


def add_to(stage):
    body = {"action": "check_in", "entry_ids": [stage.parameters["entry_id"]]}
    nobody = {"action": "check_in", "matching": {"q": "Nobody"}}
    started = stage.club.owner.post(f"{stage.event.path}/bulk-changes", nobody)
    stage.parameters["change_id"] = started["id"]
    stage.bodies |= {"ChangeInBulk": body, "Ticked": body}
