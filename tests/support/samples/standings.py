"""What walking the results routes needs."""

from tests.support.results import start_upload


def add_to(stage):
    stage.parameters |= {"round_number": "1", "upload_id": start_upload(stage.event)["id"]}
    entry_id = stage.parameters["entry_id"]
    stage.parameters["player_key"] = entry_id
    stage.bodies |= {
        "NewResultsImport": {"filename": "results.trf"},
        "NewSubstitution": {"replaced_entry_id": entry_id, "entry_id": entry_id, "from_round": 2},
    }
