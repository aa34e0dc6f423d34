"""Finds a stored model by the name that a release knew it by, wherever it lives today."""

import inspect
from functools import cache
from importlib import import_module
from pkgutil import walk_packages

import chalicelib

RENAMED = {
    "chalicelib.clubs.models:Membership": "ClubRole",
    "chalicelib.registrations.models:Desk": "CheckInDesk",
    "chalicelib.standings.models:Progress": "ResultsProgress",
}


@cache
def classes():
    modules = [import_module(m.name) for m in walk_packages(chalicelib.__path__, "chalicelib.")]
    return [
        each
        for module in modules
        for name, each in inspect.getmembers(module, inspect.isclass)
        if (each.__module__, each.__name__) == (module.__name__, name)
    ]


def model_named(released):
    name = RENAMED.get(released) or released.partition(":")[2]
    [model] = [each for each in classes() if each.__name__ == name]
    return model
