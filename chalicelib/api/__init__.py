"""The JSON API under /v1. Each route decodes, calls one use case and encodes."""
