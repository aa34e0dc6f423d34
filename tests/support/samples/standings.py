"""What walking the results routes needs."""


def add_to(stage):
    stage.parameters |= {"round_number": "1"}
    entry_id = stage.parameters["entry_id"]
    stage.bodies |= {
        "NewSubstitution": {"replaced_entry_id": entry_id, "entry_id": entry_id, "from_round": 2}
    }
