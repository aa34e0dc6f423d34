"""What walking the routes of a family's page and its mail needs."""


def add_to(stage):
    stage.parameters |= {"family_id": "nobody", "mail_kind": "rounds", "address_id": "nobody"}
    stage.bodies |= {"MyLastRound": {"last_round": 1}, "WantMail": {"wanted": False}}
