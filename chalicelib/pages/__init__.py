"""Server-rendered pages. Each route decodes, calls one use case and renders."""

from chalicelib.pages import (
    account,
    clubs,
    entering,
    home,
    imports,
    people,
    registrations,
    setup,
    tournament,
)

blueprints = [
    each.pages
    for each in (home, account, clubs, people, tournament, entering, setup, registrations, imports)
]
