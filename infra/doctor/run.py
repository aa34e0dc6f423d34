import logging
import textwrap
from collections.abc import Callable, Iterator
from functools import partial

from chalicelib.core.telemetry import logger
from chalicelib.core.words import counted
from chalicelib.health.checks import SiteCheck, site_checks
from chalicelib.health.findings import Amiss, Checkup, checked
from infra.account import explaining_aws_errors
from infra.doctor import aws_account, doors, messages
from infra.doctor.checkout import checkout
from infra.doctor.visit import Visit
from infra.errors import CommandError

Check = Callable[[Visit], str]

_CHECKS: dict[str, Check] = {
    "Site": doors.site,
    "Uploads": doors.uploads,
    "Jobs": messages.jobs,
    "Mail": messages.mail,
    "Bounces": messages.bounces,
    "Mail quota": aws_account.mail_quota,
    "Lambda quota": aws_account.concurrency,
    "Dead letters": aws_account.dead_letters,
    "Alarms": aws_account.alarms,
    "Spending alarm": aws_account.spending,
    "Permissions": aws_account.permissions,
    "Stripe webhook": doors.webhook_registration,
    "Webhook function": doors.webhook,
    "Checkout": checkout,
}


def doctor(visit: Visit) -> bool:
    """Prints each line as it is known, and says whether all is well."""
    usual, wrong = logger.log_level, 0
    logger.setLevel(logging.CRITICAL)  # the lines say the same, in words
    try:
        for checkup in examine(visit):
            _print(checkup)
            wrong += checkup.verdict == "wrong"
    finally:
        logger.setLevel(usual)
    print(f"\n{counted(wrong, 'thing')} to mend." if wrong else "\nAll is well.")
    return not wrong


def examine(visit: Visit, *only: str) -> Iterator[Checkup]:
    shared: dict[str, Check] = {
        each.name: partial(_as_the_site_does, each) for each in site_checks(visit.ctx)
    }
    for name, check in (_CHECKS | shared).items():
        if name in only or not only:
            yield checked(name, partial(_explaining_failures, check, visit))


def _as_the_site_does(check: SiteCheck, visit: Visit) -> str:
    if check.asks:
        visit.check_may_ask(check.asks)
    return check.run()


def _explaining_failures(check: Check, visit: Visit) -> str:
    """One check that cannot be made must not hide the others."""
    try:
        with explaining_aws_errors():
            return check(visit)
    except CommandError as error:
        raise Amiss(str(error)) from None


def _print(checkup: Checkup) -> None:
    verdict = "WRONG" if checkup.verdict == "wrong" else checkup.verdict
    heading = f"{verdict:<6} {checkup.name:<17} "
    print(heading + checkup.seen, flush=True)
    if checkup.next_step:
        print(textwrap.indent(f"Next: {checkup.next_step}", " " * len(heading)), flush=True)
