"""The clubknight command, run in this process."""

import io
import sys
from contextlib import redirect_stderr, redirect_stdout
from unittest import mock

from infra.cli import main


class Keyboard(io.StringIO):
    def isatty(self):
        return bool(self.getvalue())


def clubknight(*arguments, typing=()):
    """Its exit status and all that it printed. With nothing to type, it has no terminal."""
    printed = io.StringIO()
    with (
        mock.patch.object(sys, "argv", ["clubknight", *map(str, arguments)]),
        mock.patch.object(sys, "stdin", Keyboard("".join(f"{line}\n" for line in typing))),
        mock.patch("infra.asking.getpass", input),  # which would open the real terminal
        redirect_stdout(printed),
        redirect_stderr(printed),
    ):
        return main(), printed.getvalue()


def succeeding(*arguments, **options):
    status, printed = clubknight(*arguments, **options)
    assert status == 0, printed
    return printed


def failing(*arguments, **options):
    """The last thing that it said."""
    status, printed = clubknight(*arguments, **options)
    assert status == 2, printed
    return printed.rpartition("clubknight: ")[2].strip()
