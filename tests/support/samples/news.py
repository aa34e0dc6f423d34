"""What walking the routes for mail to the club needs. Its member comes from members.py."""


def add_to(stage):
    letter = {"to": ["members"], "subject": "Picnic", "message": "On Sunday."}
    sent = stage.club.owner.post(f"{stage.club.path}/news", letter)
    stage.parameters["newsletter_id"] = sent["id"]
    stage.bodies["WriteNews"] = letter | {"subject": "Simul"}
