"""The clubknight command. Each verb imports what it needs, so that the small ones start quickly."""

import argparse
import io
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from infra.commands.report_flags import add_report_flags
from infra.errors import CommandError
from infra.operate.verbs import add_runtime, add_verbs


def main() -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # The terminal may lack a letter of a name.
    arguments = _parser().parse_args()
    try:
        return int(arguments.run(arguments) or 0)
    except (CommandError, OSError) as error:
        print(f"clubknight: {error}", file=sys.stderr)
        return 2


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="clubknight")
    verbs = parser.add_subparsers(required=True, metavar="COMMAND")

    serve = verbs.add_parser("serve", help="run everything on this computer, with a demo club")
    serve.add_argument("--port", type=int, default=8000, help="the site's port (default: 8000)")
    serve.add_argument(
        "--data", type=Path, default=Path(".sandbox"), help="the data folder (default: .sandbox)"
    )
    serve.add_argument(
        "--live-ratings", action="store_true", help="ask the real US Chess, Lichess and Chess.com"
    )
    serve.set_defaults(run=_serve)

    check = verbs.add_parser("check-ratings", help="try the real rating services, and report")
    check.add_argument("uscf_id", help="a US Chess ID, best one whose record has a FIDE ID")
    check.add_argument("username", help="one that exists at both Lichess and Chess.com")
    check.add_argument("email", help="yours: Chess.com asks who is calling")
    check.set_defaults(run=_check_ratings)

    package = verbs.add_parser("package", help="write deployment.zip and template.json")
    package.add_argument("dir", type=Path)
    add_runtime(package)
    package.set_defaults(run=_package)
    add_verbs(verbs)

    roster = _file_verb(verbs, "roster", "show how a roster file would be read", _roster)
    roster.add_argument(
        "--column", action="append", default=[], metavar="N=FIELD", help="say what column N holds"
    )
    roster.add_argument(
        "--dates",
        choices=["month-first", "day-first"],
        help="how to read a date such as 03/04/2015",
    )
    roster.add_argument("--tab", action="append", default=[], help="read this tab of a workbook")
    roster.add_argument("--encoding", help="of a CSV that is not UTF-8, such as windows-1250")
    roster.add_argument("--surname-first", action="store_true", help="for names that have no comma")
    standings = _file_verb(verbs, "standings", "rank a results file", _standings)
    standings.add_argument("--rules", help="fide-2024, fide-2026 or uschess")
    standings.add_argument("--tiebreaks", metavar="A,B", help="the tiebreaks, in order")
    standings.add_argument("--section", help="which to rank, if the file holds several")
    pair = _file_verb(verbs, "pair", "pair a round, from a results file or a position", _pair)
    pair.add_argument("--rules", choices=["uschess", "fide-dutch"], default="uschess")
    pair.add_argument("--round", type=int, metavar="N", help="which to pair (default: the next)")
    pair.add_argument("--rounds", type=int, metavar="TOTAL", help="how many the event has")
    pair.add_argument(
        "--first-colour", choices=["white", "black"], help="of the highest player in round 1"
    )
    pair.add_argument("--section", help="which to pair, if the file holds several")
    add_report_flags(_file_verb(verbs, "report", "write a rating report from results", _report))
    _file_verb(verbs, "prizes", "distribute prizes", _prizes)
    _file_verb(verbs, "season", "compute a leaderboard", _season)
    return parser


def _file_verb(
    verbs: Any, name: str, does: str, run: Callable[[argparse.Namespace], None]
) -> argparse.ArgumentParser:
    verb: argparse.ArgumentParser = verbs.add_parser(name, help=does)
    verb.add_argument("file", type=Path)
    verb.add_argument("--json", action="store_true", help="print JSON instead of a table")
    verb.set_defaults(run=run)
    return verb


def _serve(arguments: argparse.Namespace) -> None:
    from infra.sandbox.serve import serve

    serve(arguments.port, arguments.data, live_ratings=arguments.live_ratings)


def _check_ratings(arguments: argparse.Namespace) -> None:
    from infra.commands.check_ratings import check_ratings

    check_ratings(arguments.uscf_id, arguments.username, arguments.email)


def _package(arguments: argparse.Namespace) -> None:
    from infra.package import TEMPLATE, ZIP, build

    build(arguments.dir, arguments.runtime)
    print(arguments.dir / ZIP, arguments.dir / TEMPLATE, sep="\n")


def _roster(arguments: argparse.Namespace) -> None:
    from infra.commands.roster import show_roster

    show_roster(
        arguments.file,
        arguments.column,
        arguments.dates,
        tabs=arguments.tab,
        encoding=arguments.encoding and arguments.encoding.lower(),
        surname_first=arguments.surname_first,
        as_json=arguments.json,
    )


def _standings(arguments: argparse.Namespace) -> None:
    from infra.commands.standings import show_standings

    show_standings(
        arguments.file,
        arguments.rules,
        arguments.tiebreaks,
        section=arguments.section,
        as_json=arguments.json,
    )


def _pair(arguments: argparse.Namespace) -> None:
    from infra.commands.pair import show_pairing

    show_pairing(
        arguments.file,
        arguments.rules,
        arguments.round,
        arguments.rounds,
        arguments.first_colour,
        section=arguments.section,
        as_json=arguments.json,
    )


def _report(arguments: argparse.Namespace) -> None:
    from infra.commands.report import make_report

    make_report(arguments)


def _prizes(arguments: argparse.Namespace) -> None:
    from infra.commands.prizes import show_prizes

    show_prizes(arguments.file, as_json=arguments.json)


def _season(arguments: argparse.Namespace) -> None:
    from infra.commands.season import show_season

    show_season(arguments.file, as_json=arguments.json)
