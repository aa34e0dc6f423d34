"""What walking the pairing routes needs."""


def add_to(stage):
    stage.bodies |= {
        "Adjustment": {"action": "flip", "players": [1]},
        "CheckInRound": {"round": 2},
        "KeepApart": {"entry_id": stage.parameters["entry_id"]},
        "LineWithdrawal": {"player": 1},
        "SectionCopy": {"name": "Copy"},
    }
