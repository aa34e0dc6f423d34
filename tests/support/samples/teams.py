"""What walking a coach's routes needs."""


def add_to(stage):
    event = stage.event
    event.change(team_orders=True)
    player = {"name": "Tia Teammate", "section_id": event.section_id}
    wanted = {"email": "coach@example.com", "team": "Alder Street", "entries": [player]}
    team = event.director.post(f"{event.path}/team-orders", wanted)
    stage.parameters["team_order_id"] = team["id"]
    stage.team_player_id = team["entries"][0]["id"]
    stage.bodies |= {
        "PlaceTeamOrder": wanted | {"entries": [player | {"name": "Uma Teammate"}]},
        "AddToTeam": {"entries": [player | {"name": "Vic Teammate"}]},
        "TeamPlayer": {"name": "Wes Teammate"},
        "TeamPayment": {"amount": "1.00"},
        "AskForLists": {"email": "coach@example.com"},
    }
