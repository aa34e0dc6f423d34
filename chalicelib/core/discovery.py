"""Adding a file adds its routes or its job handlers: no list has to name it."""

from importlib import import_module
from pkgutil import walk_packages
from types import ModuleType
from typing import Any


def declared_in(package: str, name: str) -> list[Any]:
    """What each module under a package has under this name."""
    return [getattr(import_module(module), name) for module in modules_declaring(package, name)]


def modules_declaring(package: str, name: str) -> list[str]:
    return [module.__name__ for module in _modules_in(package) if hasattr(module, name)]


def classes_in(package: str) -> list[type]:
    return [
        each
        for module in _modules_in(package)
        for name, each in vars(module).items()
        if isinstance(each, type) and (each.__module__, each.__name__) == (module.__name__, name)
    ]


def _modules_in(package: str) -> list[ModuleType]:
    found = walk_packages(import_module(package).__path__, f"{package}.")
    return [import_module(module.name) for module in found]
