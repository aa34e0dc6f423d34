"""Finds a stored model by the name that a release knew it by, wherever it lives today."""

from chalicelib.core.discovery import classes_in

RENAMED = {
    "chalicelib.clubs.models:Membership": "ClubRole",
    "chalicelib.gateways.allowances:Tally": "AllowanceUsed",
    "chalicelib.registrations.models:Desk": "CheckInDesk",
    "chalicelib.rosters.models:Outcome": "RowOutcome",
    "chalicelib.standings.models:Progress": "ResultsProgress",
}


CLASSES = classes_in("chalicelib")


def model_named(released):
    name = RENAMED.get(released) or released.partition(":")[2]
    [model] = [each for each in CLASSES if each.__name__ == name]
    return model
