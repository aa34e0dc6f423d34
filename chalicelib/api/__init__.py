"""The JSON API under /v1. Each route decodes, calls one use case and encodes."""

from chalicelib.core.discovery import declared_in

blueprints = declared_in(__name__, "api")
