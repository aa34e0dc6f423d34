"""Gives a tournament results through the API, and reads its standings."""

from chalicelib.standings.current import standings_of
from chalicelib.tournaments.store import get_tournament
from tests.support.club import send_file


def section_path(event, section=None):
    return f"{event.path}/sections/{event.sections[section] if section else event.section_id}"


def play(event, number, *boards, byes=(), section=None):
    """A round of boards such as ("Ada", "1-0", "Ben"), and byes such as ("Cy", "half_bye")."""
    body = {
        "boards": [{"white": w, "result": result, "black": b} for w, result, b in boards],
        "byes": [{"player": player, "result": result} for player, result in byes],
    }
    event.director.post(f"{section_path(event, section)}/rounds/{number}", body)


def place(event, points, section=None):
    """Final places in the order of `points`, which is by the name of a player who has entered."""
    players = [
        {"player": name, "place": number, "points": str(score)}
        for number, (name, score) in enumerate(points.items(), 1)
    ]
    event.director.post(f"{section_path(event, section)}/places", {"players": players})


def complete(event):
    event.director.post(f"{event.path}/complete")


def reopen(event, reason=None):
    event.director.post(f"{event.path}/reopen", {"reason": reason})


def standings(event):
    """As the packages above standings get them."""
    ctx = event.club.world.ctx
    return standings_of(ctx, get_tournament(ctx.table, event.id))


def scores(event):
    """The first section's names and points, as the API lists them."""
    players = event.director.get(f"{event.path}/standings")["sections"][0]["players"]
    return [(player["name"], player["points"]) for player in players]


def start_upload(event, filename="results.trf"):
    return event.director.post(f"{section_path(event)}/result-imports", {"filename": filename})


def upload(event, content, filename="results.trf"):
    """The import, once the upload function has seen its file."""
    started = start_upload(event, filename)
    send_file(started, content)
    event.club.world.run_background()
    return event.director.get(f"/result-imports/{started['id']}")


def commit(event, review, **answers):
    return event.director.post(f"/result-imports/{review['id']}/commit", answers)
