"""A guest's way in."""
