"""The clubknight command. Each verb imports what it needs, so that the small ones start quickly."""

import argparse
import sys
from pathlib import Path

from infra.errors import CommandError


def main() -> int:
    arguments = _parser().parse_args()
    try:
        arguments.run(arguments)
    except (CommandError, OSError) as error:
        print(f"clubknight: {error}", file=sys.stderr)
        return 2
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="clubknight")
    verbs = parser.add_subparsers(required=True, metavar="COMMAND")

    serve = verbs.add_parser("serve", help="run everything on this computer, with a demo club")
    serve.add_argument("--port", type=int, default=8000, help="the site's port (default: 8000)")
    serve.add_argument(
        "--data", type=Path, default=Path(".sandbox"), help="the data folder (default: .sandbox)"
    )
    serve.set_defaults(run=_serve)

    package = verbs.add_parser("package", help="write deployment.zip and template.json")
    package.add_argument("dir", type=Path)
    package.set_defaults(run=_package)

    roster = verbs.add_parser("roster", help="show how a roster file would be read")
    roster.add_argument("file", type=Path)
    roster.add_argument(
        "--column", action="append", default=[], metavar="N=FIELD", help="say what column N holds"
    )
    roster.add_argument("--json", action="store_true", help="print JSON instead of a table")
    roster.set_defaults(run=_roster)
    return parser


def _serve(arguments: argparse.Namespace) -> None:
    from infra.sandbox.serve import serve

    serve(arguments.port, arguments.data)


def _package(arguments: argparse.Namespace) -> None:
    from infra.package import build

    print(*build(arguments.dir), sep="\n")


def _roster(arguments: argparse.Namespace) -> None:
    from infra.commands.roster import show_roster

    show_roster(arguments.file, arguments.column, as_json=arguments.json)
