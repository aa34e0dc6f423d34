"""Adding a file adds its routes or its job handlers: no list has to name it."""

from importlib import import_module
from pkgutil import walk_packages
from typing import Any


def declared_in(package: str, name: str) -> list[Any]:
    """What each module under a package has under this name."""
    return [getattr(import_module(module), name) for module in modules_declaring(package, name)]


def modules_declaring(package: str, name: str) -> list[str]:
    found = walk_packages(import_module(package).__path__, f"{package}.")
    return [module.name for module in found if hasattr(import_module(module.name), name)]
