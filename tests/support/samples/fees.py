"""What walking the routes for add-ons needs."""


def add_to(stage):
    event, pencil = stage.event, {"name": "Pencil", "amount": "0"}
    stage.parameters["add_on_id"] = event.director.post(f"{event.path}/add-ons", pencil)["id"]
    stage.bodies["NewAddOn"] = pencil
