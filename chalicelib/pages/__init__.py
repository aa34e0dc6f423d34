"""Server-rendered pages. Each route decodes, calls one use case and renders."""

from chalicelib.core.discovery import declared_in

blueprints = declared_in(__name__, "pages")
