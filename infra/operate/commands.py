from argparse import Namespace
from dataclasses import fields
from typing import Any

from chalicelib.accounts.disabling import set_disabled
from chalicelib.clubs import operator_settings
from chalicelib.clubs.connect import uses_own_account
from chalicelib.clubs.manage import show_club
from chalicelib.clubs.models import Plan
from chalicelib.core.errors import Problem
from chalicelib.outbox.stopped_addresses import resume_mail
from infra.account import Account, explaining_aws_errors
from infra.asking import email_address
from infra.deploy.answers import Options
from infra.deploy.destroy import Farewell, destroy
from infra.deploy.run import deploy
from infra.doctor.run import doctor
from infra.doctor.visit import Visit
from infra.errors import CommandError
from infra.operate.backup import back_up, restore
from infra.operate.redrive import redrive
from infra.operate.target import Target, in_sandbox, on_aws


def run(arguments: Namespace) -> int:
    """The exit status."""
    try:
        with explaining_aws_errors():
            match arguments.verb:
                case "deploy":
                    deploy(Options(**_flags(arguments, Options)), arguments.package)
                case "destroy":
                    destroy(Account(arguments.region), Farewell(**_flags(arguments, Farewell)))
                case "doctor":
                    return 0 if doctor(Visit(_target(arguments))) else 1
                case verb:
                    _ON_A_SITE[verb](_target(arguments), arguments)
    except Problem as problem:
        raise CommandError(problem.message) from None
    except KeyboardInterrupt:
        raise CommandError("Stopped. It is safe to run the same command again.") from None
    return 0


def _flags(arguments: Namespace, shape: type[Options | Farewell]) -> dict[str, Any]:
    return {each.name: getattr(arguments, each.name) for each in fields(shape)}


def _target(arguments: Namespace) -> Target:
    if arguments.data:
        return in_sandbox(arguments.data)
    return on_aws(Account(arguments.region), arguments.stack)


def _creators(target: Target, arguments: Namespace) -> None:
    match [each.lower() for each in arguments.who]:
        case ["anyone"]:
            operator_settings.choose_creators(target.ctx, None)
        case ["nobody"]:
            operator_settings.choose_creators(target.ctx, [])
        case [_, *_] as listed:
            operator_settings.choose_creators(target.ctx, list(map(_address_or_domain, listed)))
    only = operator_settings.show_creators(target.ctx).only
    print("May create clubs:", "anyone" if only is None else ", ".join(only) or "nobody")
    if only != [] and only != [target.ctx.settings.operator] and uses_own_account(target.ctx):
        print("The fees of any club that they create go to this site's own Stripe account.")


def _address_or_domain(typed: str) -> str:
    if typed.startswith("@"):
        return email_address(f"anyone{typed}").removeprefix("anyone")
    return email_address(typed)


def _plan(target: Target, arguments: Namespace) -> None:
    if arguments.plan:
        operator_settings.set_plan(target.ctx, arguments.club, Plan(arguments.plan))
    club = show_club(target.ctx, arguments.club)
    print(f"{club.name} is on the {club.plan.capitalize()} plan.")


def _redrive(target: Target, arguments: Namespace) -> None:
    print(f"Dead letters sent back: {redrive(target)}")


def _resume_mail(target: Target, arguments: Namespace) -> None:
    resume_mail(target.ctx, address := email_address(arguments.email))
    print(f"Mail goes to {address} again, unless it is also on SES's own suppression list.")


def _disable_or_enable(target: Target, arguments: Namespace) -> None:
    address = email_address(arguments.email)
    set_disabled(target.ctx, address, disabled=arguments.verb == "disable")
    print(f"The account of {address} is {arguments.verb}d.")


def _backup(target: Target, arguments: Namespace) -> None:
    items = back_up(target.ctx, arguments.club, arguments.file)
    print(f"Wrote {items:,} items to {arguments.file}. It holds personal data: keep it private.")


def _restore(target: Target, arguments: Namespace) -> None:
    club_id, items = restore(target.ctx, arguments.file, replace=arguments.replace)
    print(f"Restored {items:,} items. The club is at {target.ctx.url(f'/clubs/{club_id}')}")


_ON_A_SITE = {
    "backup": _backup,
    "restore": _restore,
    "creators": _creators,
    "disable": _disable_or_enable,
    "enable": _disable_or_enable,
    "plan": _plan,
    "redrive": _redrive,
    "resume-mail": _resume_mail,
}
