"""Ids, short codes and secrets."""

import hashlib
import secrets
import time

# Crockford's base 32: no i, l, o or u, so a code survives being read aloud or off a flyer.
ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz"
_BACKWARDS = str.maketrans(ALPHABET, ALPHABET[::-1])


def new_id() -> str:
    """A random id that sorts in the order of creation."""
    microseconds = time.time_ns() // 1000
    stamp = "".join(ALPHABET[microseconds >> shift & 31] for shift in range(50, -1, -5))
    return stamp + new_code(11)


def latest_first(an_id: str) -> str:
    """A sort key that puts later ids before earlier ones."""
    return an_id.translate(_BACKWARDS)


def new_code(length: int = 8) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def read_code(typed: str) -> str:
    """A code as it was meant, whatever its case and however 0 and 1 were read."""
    return typed.lower().translate(str.maketrans("oil", "011"))


def new_secret() -> str:
    return secrets.token_urlsafe(32)


def digest(*parts: str) -> str:
    """What is stored in place of a secret, and used as the key for personal data."""
    return hashlib.sha256("\0".join(parts).encode(errors="replace")).hexdigest()
