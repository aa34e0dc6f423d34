"""The command line of the verbs that need AWS or a running sandbox."""

import argparse
from pathlib import Path
from typing import Any

from infra.deploy import ASKED_SECRETS
from infra.runtime import RUNTIME, RUNTIMES


def add_verbs(verbs: Any) -> None:
    _add_deploy(_verb(verbs, "deploy", "create or update the AWS stack"))
    _site_verb(verbs, "doctor", "try each part of a site, and say what to mend")
    _add_destroy(_verb(verbs, "destroy", "take a site down"))

    creators = _site_verb(verbs, "creators", "show or set who may create clubs")
    creators.add_argument(
        "who", nargs="*", help="email addresses and @domains, or the word anyone or nobody"
    )

    plan = _site_verb(verbs, "plan", "show or set a club's plan")
    plan.add_argument("club", help="its short name, as in /clubs/NAME")
    plan.add_argument("plan", nargs="?", type=str.lower, choices=["free", "club", "pro"])

    _site_verb(verbs, "redrive", "try again the jobs and uploads that kept failing")

    resume = _site_verb(verbs, "resume-mail", "mail an address that bounced or complained")
    resume.add_argument("email")

    _site_verb(verbs, "disable", "shut an account out of the site").add_argument("email")
    _site_verb(verbs, "enable", "let a disabled account sign in again").add_argument("email")

    backup = _site_verb(verbs, "backup", "write a club's whole data to a new file")
    backup.add_argument("club", help="its short name, as in /clubs/NAME")
    backup.add_argument("file", type=Path)

    restore = _site_verb(verbs, "restore", "load a club from a backup")
    restore.add_argument("file", type=Path)
    restore.add_argument("--replace", action="store_true", help="overwrite the club if it is there")


def _add_deploy(deploy: argparse.ArgumentParser) -> None:
    add = deploy.add_argument
    add("--operator", metavar="EMAIL", help="who gets the alarms and the first sign-in")
    add("--mail-from", metavar="EMAIL", help="where the site's mail comes from")
    add("--stripe-mode", choices=["own", "connect"], help="whose Stripe account takes the fees")
    add("--domain", help="the site's own host name; empty for none")
    add("--certificate", metavar="ARN", help="the domain's certificate, in us-east-1")
    many: dict[str, Any] = {"action": "append", "default": []}
    add("--set", dest="settings", metavar="NAME=VALUE", help="a template parameter", **many)
    add("--secret", dest="secrets", choices=ASKED_SECRETS, help="ask for a new value", **many)
    add("--package", type=Path, metavar="DIR", help="deploy this package instead of building one")
    add("--monthly-budget", type=_dollars, metavar="USD", help="email me past this; 0 for never")
    add("--no-doctor", action="store_true", help="do not check the site afterward")
    add("--yes", action="store_true", help="make the changes without asking")
    add_runtime(deploy)


def _dollars(typed: str) -> int:
    if not (digits := typed.removeprefix("$")).isdecimal():
        raise argparse.ArgumentTypeError("give whole US dollars, such as 10")
    return int(digits)


def _add_destroy(destroy: argparse.ArgumentParser) -> None:
    either = destroy.add_mutually_exclusive_group().add_argument
    either("--backup", type=Path, metavar="DIR", help="first back up every club into this folder")
    either("--no-backup", action="store_true", help="do not offer a backup")
    destroy.add_argument("--delete-data", action="store_true", help="delete the table too")
    destroy.add_argument(
        "--confirm", metavar="NAME", help="the stack's name, in place of typing it"
    )


def add_runtime(verb: argparse.ArgumentParser) -> None:
    does = f"the functions' Python (default: {RUNTIME})"
    verb.add_argument("--runtime", choices=RUNTIMES, default=RUNTIME, help=does)


def _site_verb(verbs: Any, name: str, does: str) -> argparse.ArgumentParser:
    verb = _verb(verbs, name, does)
    verb.add_argument("--data", type=Path, metavar="DIR", help="use this running sandbox, not AWS")
    return verb


def _verb(verbs: Any, name: str, does: str) -> argparse.ArgumentParser:
    verb: argparse.ArgumentParser = verbs.add_parser(name, help=does, description=does)
    verb.add_argument("--stack", default="clubknight", help="its name (default: clubknight)")
    verb.add_argument("--region", help="the AWS region (default: your AWS profile's)")
    verb.set_defaults(run=_run, verb=name)
    return verb


def _run(arguments: argparse.Namespace) -> int:
    from infra.operate.commands import run

    return run(arguments)
