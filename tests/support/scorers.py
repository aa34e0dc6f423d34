"""Scores single boards through the API."""

from tests.support.person import accepted


def try_to_score(swiss, number, result, by=None, in_round=1, **more):
    path = f"{swiss.path}/rounds/{in_round}/boards/{number}"
    return (by or swiss.director).call("PUT", path, {"result": result, **more})


def score(*where, **more):
    return accepted(try_to_score(*where, **more))


def results_of(swiss, number=1):
    return [each["result"] for each in swiss.show(number)["boards"]]


def given(board):
    return [(each["by"], each["result"]) for each in board["reports"]]
