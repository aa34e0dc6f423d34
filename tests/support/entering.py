"""A guest's entry, for whatever counts or times it."""

from itertools import count

from tests.support.faults import recording_calls
from tests.support.person import Person, accepted

_numbers = count(1)


def through_the_pages(event, button="Register"):
    """The event's page, the form, the submit and where that leads."""
    return Person().open(event.path).follow("Register").press(button, _newcomer())


def calls_for_a_submit(world, event):
    """DynamoDB's operations for one free entry through the API, and for one through the form."""
    form, key = Person().open(f"{event.path}/register"), {"Idempotency-Key": str(next(_numbers))}
    with world.set_to(guests_per_network=300):
        with recording_calls(world.ctx) as by_api:
            accepted(event.try_order([{"name": f"Script {next(_numbers)}"}], headers=key))
        with recording_calls(world.ctx) as by_form:
            sent = form.person.request(
                "POST", form.path, data=form.values("Register") | _newcomer()
            )
    assert sent.status_code == 303, sent.text
    return [[call["model"].name for call in calls] for calls in (by_api, by_form)]


def _newcomer():
    number = next(_numbers)
    return {"entries.0.name": f"Walk In{number}", "email": f"walk.in{number}@example.com"}
