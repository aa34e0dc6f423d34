"""What walking the routes for refunds and canceling needs."""


def add_to(stage):
    event = stage.event
    payments = f"{event.path}/entries/{stage.parameters['entry_id']}/payments"
    event.director.post(payments, {"amount": "5.00"})
    stage.parameters["payment_id"] = payment_id = event.director.get(payments)["items"][0]["id"]
    stage.bodies["NewRefund"] = {"payment_id": payment_id, "amount": "0.01"}
    # With the right name, the routes after it would be walked on a cancelled tournament.
    stage.bodies["CancelTournament"] = {"name": "Not its name"}
