"""Gives a tournament prizes through the API, and reads who wins them."""

from tests.support.results import place


def finish(event, players, section=None):
    """Enters the players, each a name with their points and any details, and places them."""
    section_id = event.sections[section] if section else event.section_id
    ids = {
        name: event.add(name, section_id=section_id, **details)["id"]
        for name, (_, details) in players.items()
    }
    place(event, {name: points for name, (points, _) in players.items()}, section)
    return ids


def add_list(event, *amounts, category=None, **more):
    if category:
        more |= {"kind": "category", "category_id": category["id"]}
    return event.director.post(f"{event.path}/prize-lists", {"amounts": amounts, **more})


def add_category(event, name, **more):
    return event.director.post(f"{event.path}/categories", {"name": name, **more})


def set_rules(event, **rules):
    return event.director.patch(f"{event.path}/prize-rules", rules)


def awards(event):
    return event.director.get(f"{event.path}/prizes")


def winners(prizes):
    return {
        each["name"]: [(award["name"], award["amount"]) for award in each["awards"]]
        for each in prizes["lists"]
    }
