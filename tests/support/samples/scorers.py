"""What walking the scorers' routes needs."""


def add_to(stage):
    link = stage.club.owner.post(f"{stage.event.path}/volunteer-links", {})
    stage.parameters |= {"link_id": link["id"], "link_token": link["token"]}
    stage.bodies |= {
        "AnswerForfeit": {"withdraw": False},
        "ReportMyGame": {"round": 1, "outcome": "won"},
        "ScoreBoard": {"result": "1-0"},
        "StartHelping": {"name": "Pat"},
        "TakeCash": {"due": "25.00"},
    }
