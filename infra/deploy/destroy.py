"""`clubknight destroy`: takes a site down, and by default keeps its data."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from chalicelib.gateways.context import Context
from infra.account import Account
from infra.asking import ask
from infra.deploy import ASKED_SECRETS
from infra.deploy.budget import BUDGET, set_budget
from infra.deploy.stack import Stack
from infra.deploy.upload import code_bucket
from infra.deploy.webhook import Webhooks
from infra.errors import CommandError
from infra.operate.backup import back_up, scan
from infra.operate.target import Target, on_aws

_SECRETS = (*ASKED_SECRETS, "stripe-mode", "stripe-webhook-id", "stripe-webhook-secret")


@dataclass(frozen=True)
class Farewell:
    stack: str
    backup: Path | None = None
    no_backup: bool = False
    delete_data: bool = False
    confirm: str | None = None


def destroy(account: Account, wishes: Farewell) -> None:
    target, stack = on_aws(account, wishes.stack), Stack(account, wishes.stack)
    table = target.ctx.settings.table
    _say_what_goes(account, target.ctx, wishes)
    _offer_backup(target.ctx, wishes)
    question = f"To take it down, type the stack's name, {stack.name}:"
    if (wishes.confirm or ask(question, "--confirm NAME")) != stack.name:
        raise CommandError("That is not the stack's name. Nothing was deleted.")

    _remove_webhook(target)
    if target.vault.get(BUDGET):
        set_budget(account, stack.name, 0, "")
    _empty(account, target.ctx.settings.bucket)
    stack.delete()
    if stack.status:
        raise CommandError("Part of the stack is left. The CloudFormation console says why.")
    _empty(account, code_bucket(account, stack.name), and_delete=True)
    for name in (*_SECRETS, "origin-secret", *["signing-key"] * wishes.delete_data):
        target.vault.delete(name)
    if wishes.delete_data:
        account.client("dynamodb").update_table(TableName=table, DeletionProtectionEnabled=False)
        account.client("dynamodb").get_waiter("table_exists").wait(TableName=table)
        account.client("dynamodb").delete_table(TableName=table)
    print("The site is gone." if wishes.delete_data else f"The site is gone. Table {table} stays.")


def _say_what_goes(account: Account, ctx: Context, wishes: Farewell) -> None:
    data = f"the table {ctx.settings.table} with every club's data, and the key that signs links"
    goes = [
        f"the site at {ctx.url('')}, with its functions, queues, logs and alarms",
        "uploaded files, the deployed code and the stored Stripe key",
        "the webhook in Stripe: a payment or refund that is under way will not be recorded",
    ]
    stays = ["your Stripe account and its money, your domain, and the sender in SES"]
    if wishes.delete_data:
        goes.append(data)
    else:
        stays.append(f"{data} (--delete-data deletes them too)")
    print(f"Stack {wishes.stack}, in AWS account {account.id} and region {account.region}.")
    print("This goes:", *goes, sep="\n  - ")
    print("This stays:", *stays, sep="\n  - ")


def _offer_backup(ctx: Context, wishes: Farewell) -> None:
    if wishes.no_backup:
        return
    question = "Back up every club first? [Y/n]"
    if not wishes.backup and ask(question, "--backup DIR or --no-backup").lower() in ("n", "no"):
        return
    folder = wishes.backup or Path(f"{wishes.stack}-backups")
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    for club_id in sorted({label.subject for label in scan(ctx) if label.kind == "CLUB"}):
        back_up(ctx, club_id, path := folder / f"{club_id}-{ctx.now():%F-%H%M%S}.backup")
        print(f"Wrote {path}")


def _remove_webhook(target: Target) -> None:
    """A key that has been revoked must not keep a site up."""
    try:
        key = target.vault.get("stripe-secret-key") or ""
        Webhooks(key, target.ctx.settings.stripe_url).remove(target.webhook_url)
    except CommandError:
        print("Stripe did not answer. Delete the Clubknight webhook in its dashboard yourself.")


def _empty(account: Account, bucket: str, *, and_delete: bool = False) -> None:
    s3 = account.client("s3")
    with suppress(s3.exceptions.NoSuchBucket):
        for page in s3.get_paginator("list_objects_v2").paginate(Bucket=bucket):
            for each in page.get("Contents", []):
                s3.delete_object(Bucket=bucket, Key=each["Key"])
        if and_delete:
            s3.delete_bucket(Bucket=bucket)
