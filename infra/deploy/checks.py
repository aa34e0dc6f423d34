"""What would let a stack deploy and still leave its site unusable."""

from contextlib import suppress
from typing import Any

from infra.account import Account
from infra.errors import CommandError

ENOUGH_CONCURRENCY = 100


def check_sender(account: Account, address: str) -> None:
    ses = account.client("sesv2")
    labels = address.rpartition("@")[2].split(".")
    domains = [".".join(labels[start:]) for start in range(len(labels) - 1)]
    known = _identities(ses, [address, *domains])
    if not known:
        created = ses.create_email_identity(EmailIdentity=address)
        known = {address: created["VerifiedForSendingStatus"]}
    if any(known.values()):
        return
    if address in known:
        raise CommandError(
            f"SES in {account.region} has not verified {address}. Open the link that AWS has "
            "emailed to it, then run this again."
        )
    raise CommandError(
        f"SES in {account.region} has not verified {next(iter(known))}. Add the DNS records that "
        "the SES console lists for it, then run this again."
    )


def _identities(ses: Any, names: list[str]) -> dict[str, bool]:
    """Those that SES knows, and whether each is verified."""
    known = {}
    for name in names:
        with suppress(ses.exceptions.NotFoundException):
            known[name] = ses.get_email_identity(EmailIdentity=name)["VerifiedForSendingStatus"]
    return known


def quota_warnings(account: Account) -> list[str]:
    """A new account starts with both of these, and AWS takes a day to lift them."""
    warnings = []
    if not account.client("sesv2").get_account()["ProductionAccessEnabled"]:
        warnings.append(
            "SES is in its sandbox, so mail reaches verified addresses only. "
            "Request production access in the SES console."
        )
    most = account.client("lambda").get_account_settings()["AccountLimit"]["ConcurrentExecutions"]
    if most < ENOUGH_CONCURRENCY:
        warnings.append(
            f"Lambda runs only {most} requests at once in this account, too few for a rush. "
            "Ask for 1,000 concurrent executions in the Service Quotas console."
        )
    return warnings
