"""What walking the routes for chess sites needs."""


def add_to(stage):
    stage.parameters["site"] = "lichess"
