"""What walking the starting points' routes needs."""


def add_to(stage):
    stage.parameters["starting_point"] = "quads"
    whole = {"name": "Spring Quads", "starts_on": "2027-05-01", "sections": [{"name": "Quads"}]}
    stage.bodies |= {
        "WholeTournament": whole,
        "ShortForm": stage.bodies["NewTournament"],
        "POST /clubs/{club_id}/new-tournament/{starting_point}": whole | {"name": "May Quads"},
    }
