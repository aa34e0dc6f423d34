"""Server-rendered pages. Each route decodes, calls one use case and renders."""

from chalicelib.pages import (
    account,
    clubs,
    entering,
    home,
    imports,
    people,
    registrations,
    results,
    setup,
    tournament,
)

_MODULES = (home, account, clubs, people, tournament, entering, setup, registrations, imports)

blueprints = [*(each.pages for each in _MODULES), *results.blueprints]
