"""What would let a stack deploy and still leave its site unusable."""

from contextlib import suppress
from typing import Any

from infra.account import Account
from infra.errors import CommandError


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
