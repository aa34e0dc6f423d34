"""What walking the scorers' routes needs."""


def add_to(stage):
    stage.bodies |= {"ScoreBoard": {"result": "1-0"}}
