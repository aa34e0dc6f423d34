"""Every function but the site's. Their triggers are in infra/resources.yaml."""

from chalicelib.core.discovery import declared_in

blueprints = declared_in(__name__, "functions")
