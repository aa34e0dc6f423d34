"""Results and standings."""

from chalice.app import Blueprint

blueprints: list[Blueprint] = []
