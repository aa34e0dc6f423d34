"""From standings to who wins what."""
