"""What walking the results routes needs."""


def add_to(stage):
    stage.parameters |= {}
