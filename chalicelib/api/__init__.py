"""The JSON API under /v1. Each route decodes, calls one use case and encodes."""

from chalicelib.api import accounts, clubs, entries, imports, meta, orders, results, tournaments

_MODULES = (accounts, clubs, tournaments, orders, entries, imports, meta)

blueprints = [*(each.api for each in _MODULES), *results.blueprints]
