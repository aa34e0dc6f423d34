"""Changing a setup that others rely on: what moves with it, who is told, and later dates."""
