"""`clubknight destroy`: takes a site down, and by default keeps its data.

It also clears what is left by a first deployment that failed, or by itself when it was cut off.
"""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from chalicelib.gateways.context import Context
from infra.account import Account
from infra.asking import ask
from infra.deploy import ASKED_SECRETS
from infra.deploy.budget import BUDGET, set_budget
from infra.deploy.stack import Stack
from infra.deploy.upload import code_bucket, uploads_bucket
from infra.deploy.vault import Vault
from infra.deploy.webhook import remove_webhook
from infra.errors import CommandError
from infra.operate.backup import back_up, scan
from infra.operate.target import on_aws

_SECRETS = (*ASKED_SECRETS, "stripe-mode", "stripe-webhook-id", "stripe-webhook-secret")
_KEPT_TABLE = "kept-table"  # in the vault, since its name goes with the stack


@dataclass(frozen=True)
class Farewell:
    stack: str
    backup: Path | None = None
    no_backup: bool = False
    delete_data: bool = False
    confirm: str | None = None


def destroy(account: Account, wishes: Farewell) -> None:
    stack, vault = Stack(account, wishes.stack), Vault(account, wishes.stack)
    stack.wait_until_idle()
    if not (stack.status or vault.get("signing-key")):
        raise CommandError(
            f"There is no stack called {stack.name} in {account.region}. "
            "Check --stack and --region."
        )
    is_up = stack.outputs() and stack.status != "DELETE_FAILED"
    site = on_aws(account, stack.name) if is_up else None
    table = site.ctx.settings.table if site else vault.get(_KEPT_TABLE)
    _say_what_goes(account, site.ctx if site else None, table, wishes)
    if site:
        _offer_backup(site.ctx, wishes)
    elif table and wishes.delete_data and not wishes.no_backup:
        raise CommandError("With the site down, no backup can be made. To go on, give --no-backup.")
    question = f"To take it down, type the stack's name, {stack.name}:"
    if (wishes.confirm or ask(question, "--confirm NAME")) != stack.name:
        raise CommandError("That is not the stack's name. Nothing was deleted.")

    if site:
        vault.put(_KEPT_TABLE, site.ctx.settings.table)
        key = vault.get("stripe-secret-key") or ""
        remove_webhook(key, site.ctx.settings.stripe_url, site.webhook_url)
    _take_down(account, stack, vault)
    if table and not wishes.delete_data:
        print(f"The site is gone. Table {table} stays.")
        return
    if table:
        _delete_table(account, table)
    vault.delete(_KEPT_TABLE)
    if wishes.delete_data:
        vault.delete("signing-key")
    print("The site is gone.")


def _take_down(account: Account, stack: Stack, vault: Vault) -> None:
    if vault.get(BUDGET):
        set_budget(account, stack.name, 0, "")
    if stack.status:
        _empty(account, uploads_bucket(account, stack.name))
        print("Deleting. CloudFront can take ten minutes ...", flush=True)
        stack.delete()
    if stack.status:
        raise CommandError(
            "Part of the stack is left. Run this again. The CloudFormation console says why."
        )
    _empty(account, code_bucket(account, stack.name), and_delete=True)
    for name in (*_SECRETS, "origin-secret"):
        vault.delete(name)


def _delete_table(account: Account, table: str) -> None:
    dynamodb = account.client("dynamodb")
    with suppress(dynamodb.exceptions.ResourceNotFoundException):
        if dynamodb.describe_table(TableName=table)["Table"].get("DeletionProtectionEnabled"):
            dynamodb.update_table(TableName=table, DeletionProtectionEnabled=False)
            dynamodb.get_waiter("table_exists").wait(TableName=table)
        dynamodb.delete_table(TableName=table)


def _say_what_goes(
    account: Account, ctx: Context | None, table: str | None, wishes: Farewell
) -> None:
    goes = ["whatever is left of the stack, its code and the stored Stripe key"]
    if ctx:
        goes = [
            f"the site at {ctx.url('')}, with its functions, queues, logs and alarms",
            "uploaded files, the deployed code and the stored Stripe key",
            "the webhook in Stripe: a payment or refund that is under way will not be recorded",
        ]
    stays = ["your Stripe account and its money, your domain, and the sender in SES"]
    data = f"the table {table} with every club's data, and the key that signs links"
    if table and wishes.delete_data:
        goes.append(data)
    elif table:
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


def _empty(account: Account, bucket: str, *, and_delete: bool = False) -> None:
    """A bucket's name has no region in it. One that is elsewhere belongs to another site."""
    s3 = account.client("s3")
    with suppress(s3.exceptions.NoSuchBucket):
        region = s3.get_bucket_location(Bucket=bucket).get("LocationConstraint") or "us-east-1"
        if region != account.region:
            return
        for page in s3.get_paginator("list_objects_v2").paginate(Bucket=bucket):
            for each in page.get("Contents", []):
                s3.delete_object(Bucket=bucket, Key=each["Key"])
        if and_delete:
            s3.delete_bucket(Bucket=bucket)
