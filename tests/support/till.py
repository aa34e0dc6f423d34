"""A tournament's money, as its director handles it through the API."""

import csv
import io

from tests.support.person import accepted


class Till:
    def __init__(self, world, event):
        self.world, self.event, self.director = world, event, event.director

    def paid(self, *names, **more):
        """The entries of one order that has been paid by card."""
        order = accepted(self.event.try_order([{"name": name} for name in names], **more))
        self.intent = self.world.pay(order)["payment_intent"]
        return order["entries"]

    def owing(self, name, **details):
        return self.event.add(name, payment_option_id=self.event.option["id"], **details)

    def in_cash(self, name, amount="25.00", **details):
        entry = self.owing(name, **details)
        return self.director.post(f"{self.path(entry)}/payments", {"amount": amount})

    def add_code(self, code="CLUB", **details):
        return self.director.post(f"{self.event.path}/promo-codes", {"code": code, **details})

    def path(self, entry):
        return f"{self.event.path}/entries/{entry['id']}"

    def page(self, entry):
        return self.director.open(f"{self.event.path}/registrations/{entry['id']}")

    def entry(self, entry, *fields):
        found = self.director.get(self.path(entry))
        return tuple(found[field] for field in fields)

    def payments(self, entry):
        return self.director.get(f"{self.path(entry)}/payments")["items"]

    def try_refund(self, entry, **body):
        return self.director.call("POST", f"{self.path(entry)}/refunds", body)

    def refund(self, entry, **body):
        made = accepted(self.try_refund(entry, **body))
        self.world.run_background()
        return made

    def refunded_by_stripe(self):
        return [each["amount"] for each in self.world.stripe.all("refund")]

    def report(self):
        return self.director.get(f"{self.event.path}/money")

    def tasks(self):
        club_id = self.director.get(self.event.path)["club_id"]
        return [each["message"] for each in self.director.get(f"/clubs/{club_id}/tasks")["items"]]

    def sheet(self, name):
        body = self.director.call("GET", f"{self.event.path}/{name}").data
        return list(csv.DictReader(io.StringIO(body.decode("utf-8-sig"))))

    def subjects_to(self, address):
        return [each["subject"].partition(":")[0] for each in self.world.mail_to(address)]
