"""Adding a file adds its routes or its job handlers: no list has to name it."""

from importlib import import_module
from pkgutil import walk_packages
from typing import Any


def declared_in(package: str, name: str) -> list[Any]:
    """What each module under a package has under this name."""
    found = walk_packages(import_module(package).__path__, f"{package}.")
    modules = [import_module(module.name) for module in found]
    return [getattr(module, name) for module in modules if hasattr(module, name)]
