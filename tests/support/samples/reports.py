"""What walking the rating report's routes needs."""


def add_to(stage):
    event = stage.event
    event.change_section(rated_by=["uschess"])
    game = {
        "white_entry_id": event.add("Xan White")["id"],
        "black_entry_id": event.add("Yul Black")["id"],
        "result": "1-0",
    }
    stage.parameters["game_id"] = event.director.post(f"{event.path}/extra-games", game)["id"]
    stage.bodies |= {
        "NewExtraGame": game,
        "ExtraGameForm": game,
        "RecordEventId": {"event_id": "202703130042"},
    }
