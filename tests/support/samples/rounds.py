"""What walking the pairing routes needs."""


def add_to(stage):
    [other] = stage.order["entries"]
    stage.bodies |= {
        "Adjustment": {"action": "flip", "players": [1]},
        "CheckInRound": {"round": 2},
        "KeepApart": {"entry_id": other["id"]},
        "LineWithdrawal": {"player": 1},
        "SectionCopy": {"name": "Copy"},
    }
