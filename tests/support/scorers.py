"""Scores single boards through the API."""

from tests.support.person import SITE, Person, accepted


def try_to_score(swiss, number, result, by=None, in_round=1, **more):
    path = f"{swiss.path}/rounds/{in_round}/boards/{number}"
    return (by or swiss.director).call("PUT", path, {"result": result, **more})


def score(*where, **more):
    return accepted(try_to_score(*where, **more))


def results_of(swiss, number=1):
    return [each["result"] for each in swiss.show(number)["boards"]]


def given(board):
    return [(each["by"], each["result"]) for each in board["reports"]]


def volunteer_at(event, name="Pat", **allowed):
    """Someone who has opened a new link on their phone, and has its token for the API too."""
    link = event.director.post(f"{event.path}/volunteer-links", {"name": name, **allowed})
    person = Person()
    person.open(link["url"].removeprefix(SITE)).press("Start", {"name": name})
    person.token, person.link = link["token"], f"{event.path}/volunteer-links/{link['id']}"
    return person


def on_screen(event, query=""):
    listed = event.director.get(f"{event.path}/boards{query}")["items"]
    return [(each["round"], each["number"], each["result"]) for each in listed]
