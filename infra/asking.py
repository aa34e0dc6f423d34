"""Questions at the terminal. Each names the flag that answers it in a script."""

import sys
from collections.abc import Callable
from getpass import getpass

from pydantic import TypeAdapter, ValidationError

from chalicelib.core.fields import Email
from infra.errors import CommandError


def ask(question: str, flag: str, read: Callable[[str], str] = str, *, hidden: bool = False) -> str:
    """Asks until `read` stops raising a CommandError."""
    if not sys.stdin.isatty():
        raise CommandError(f"{question} There is no terminal to ask at, so give {flag}.")
    while True:
        try:
            return read((getpass if hidden else input)(f"{question} ").strip())
        except CommandError as mistake:
            print(mistake)
        except EOFError:
            raise CommandError("Stopped.") from None


def confirm(question: str, *, yes: bool) -> None:
    if not yes and ask(f"{question} [y/N]", "--yes").lower() not in ("y", "yes"):
        raise CommandError("Stopped at your word.")


def email_address(typed: str) -> str:
    try:
        return TypeAdapter(Email).validate_python(typed)
    except ValidationError:
        raise CommandError(f"{typed!r} is not an email address.") from None
