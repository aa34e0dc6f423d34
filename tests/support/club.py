"""A club and its tournaments, set up through the API."""

import csv
import io
from itertools import count, product

import requests

from infra.sandbox.rating_stand_ins.people import Person as RatedPerson
from tests.support.person import Person, accepted

NOBODY = "99999998"  # an id that no federation knows

_guests = count(1)


class Club:
    def __init__(self, world, *, stripe=True, **details):
        self.world = world
        self.owner = world.person()
        created = {"name": "Riverbend Chess Club", "timezone": "America/Chicago", **details}
        self.id = self.owner.post("/clubs", created)["id"]
        self.path = f"/clubs/{self.id}"
        if stripe:
            link = self.owner.post(f"{self.path}/stripe/onboarding")["url"]
            self.stripe_account = link.rpartition("/")[2]
            world.stripe.finish_onboarding(self.stripe_account)
            world.stripe.deliver_events()

    def member(self, role):
        person = self.world.person()
        self.owner.post(f"{self.path}/invitations", {"email": person.email, "role": role})
        person.post(f"{self.path}/join")
        return person

    def tournament(self, *, capacity=None, fee=None, sections=("Open",), **details):
        wanted = {
            "name": "Spring Open",
            "starts_on": "2027-03-13",
            "sections": [{"name": name, "capacity": capacity} for name in sections],
            **details,
        }
        event = Event(self, self.owner.post(f"{self.path}/tournaments", wanted))
        if fee:
            event.option = event.add_fee(fee)
        return event


class Event:
    def __init__(self, club, created):
        self.club, self.director, self.id = club, club.owner, created["id"]
        self.path = f"/tournaments/{self.id}"
        self.sections = {section["name"]: section["id"] for section in created["sections"]}
        self.section_id = created["sections"][0]["id"]

    def add_fee(self, amount, description="Entry fee", **more):
        option = {"description": description, "amount": amount, **more}
        return self.director.post(f"{self.path}/payment-options", option)

    def change(self, **settings):
        return self.director.patch(self.path, settings)

    def change_section(self, section=None, /, **settings):
        section_id = self.sections[section] if section else self.section_id
        return self.director.patch(f"{self.path}/sections/{section_id}", settings)

    def ask(self, name, **more):
        """Adds a custom field, and gives its id."""
        return self.director.post(f"{self.path}/custom-fields", {"name": name, **more})["id"]

    def try_order(self, entries, *, email="parent@example.com", by=None, headers=None, **more):
        entries = [{"section_id": self.section_id, **entry} for entry in entries]
        self._make_known(*entries)
        order = {"email": email, "entries": entries, **more}
        return (by or Person()).call("POST", f"{self.path}/orders", order, headers)

    def try_enter(self, name=None, *, email="parent@example.com", by=None, **entry):
        entry = {"name": name or f"Guest Number{next(_guests)}", **entry}
        return self.try_order([entry], email=email, by=by)

    def enter(self, name=None, **details):
        return accepted(self.try_enter(name, **details))

    def order(self, order):
        """The order as it stands now."""
        return Person().get(f"/orders/{order['id']}?token={order['token']}")

    def try_as_player(self, order, method="GET", action="", body=None):
        """A call with the token of the order's first entry."""
        entry = order["entries"][0]
        path = f"{self.path}/my-entries/{entry['id']}{action}?token={entry['token']}"
        return Person().call(method, path, body)

    def as_player(self, *call):
        return accepted(self.try_as_player(*call))

    def try_add(self, name, **details):
        entry = {"name": name, "section_id": self.section_id, **details}
        self._make_known(entry)
        return self.director.call("POST", f"{self.path}/entries", entry)

    def _make_known(self, *entries):
        """An unknown id is refused, so any that a test makes up becomes an unrated player's."""
        people = self.club.world.ratings.people
        for entry, field in product(entries, ["uscf_id", "fide_id"]):
            made_up = entry.get(field)
            if made_up not in (None, NOBODY, *(getattr(each, field) for each in people)):
                first, _, last = str(entry.get("name")).rpartition(" ")
                people.append(RatedPerson(first, last, **{field: str(made_up)}))

    def add(self, name, **details):
        return accepted(self.try_add(name, **details))

    def withdraw(self, entry):
        return self.director.post(f"{self.path}/entries/{entry['id']}/withdraw")

    def entries(self):
        return self.director.get(f"{self.path}/entries")["items"]

    def exported(self):
        body = self.director.call("GET", f"{self.path}/entries.csv").data
        return list(csv.DictReader(io.StringIO(body.decode("utf-8-sig"), newline="")))

    def statuses(self):
        return [(entry["name"], entry["status"]) for entry in self.entries()]

    def taken(self):
        return sum(section["taken"] for section in self.director.get(self.path)["sections"])

    def upload(self, content, filename="roster.csv", **wanted):
        """The import, once the upload function has seen its file."""
        started = self.director.post(f"{self.path}/imports", {"filename": filename} | wanted)
        send_file(started, content)
        self.club.world.run_background()
        return self.director.get(f"/imports/{started['id']}") | {"upload": started["upload"]}


def send_file(started, content):
    upload = started["upload"]
    reply = requests.post(upload["url"], upload["fields"], files={"file": content}, timeout=30)
    reply.raise_for_status()
