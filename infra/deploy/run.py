"""Each step does only what is missing, so running it again is how to update and to recover."""

import tempfile
from pathlib import Path

from chalicelib.accounts.commands import RequestLink
from chalicelib.accounts.sign_in import LINK_MINUTES, new_link
from chalicelib.accounts.store import find_mailbox
from chalicelib.clubs import operator_settings
from chalicelib.gateways.context import Context
from chalicelib.gateways.stripe.types import is_test_key
from infra.account import Account
from infra.asking import confirm
from infra.deploy import stripe_changes
from infra.deploy.answers import Options, check_stack_name, template_parameters, vault_values
from infra.deploy.budget import BUDGET, set_budget
from infra.deploy.checks import check_sender
from infra.deploy.stack import NEVER_STARTED, STILLBORN, ChangeSet, Stack
from infra.deploy.upload import upload_package
from infra.deploy.vault import Vault
from infra.deploy.webhook import Webhooks, remove_webhook
from infra.doctor.run import doctor
from infra.doctor.visit import Visit
from infra.errors import CommandError
from infra.operate.target import on_aws
from infra.package import build
from infra.template import load_template


def deploy(options: Options, built: Path | None = None) -> None:
    check_stack_name(options.stack)
    account = Account(options.region)
    print(f"Stack {options.stack}, in AWS account {account.id} and region {account.region}.")
    stack, vault = Stack(account, options.stack), Vault(account, options.stack)
    parameters = template_parameters(options, stack.parameters())
    check_sender(account, parameters["MailFrom"])
    values = vault_values(options, parameters, vault)
    key, mode = values["stripe-secret-key"], values["stripe-mode"]
    usual_url = load_template()["Parameters"]["StripeUrl"]["Default"]
    webhooks = Webhooks(key, stripe_url := parameters.get("StripeUrl", usual_url))
    last_key, last_operator = vault.get("stripe-secret-key"), stack.parameters().get("Operator")
    for warning in stripe_changes.warnings(values, vault, webhooks):
        print(warning)

    template_url = _upload(account, options, built)
    _make_ready(stack, yes=options.yes)
    parameters["OriginSecret"] = values["origin-secret"]
    at_first = {"ProtectTable": "false"} if stack.status in (None, NEVER_STARTED) else {}
    change = stack.propose(template_url, parameters | at_first)
    unstored = vault.differences(values)
    if change or unstored:
        _apply(stack, change, vault, unstored, yes=options.yes)
    if at_first and (protecting := stack.propose(template_url, parameters)):
        print("Protecting the table from deletion ...", flush=True)
        stack.execute(protecting)
    outputs, operator = stack.outputs(), parameters["Operator"]
    target = on_aws(account, stack.name)
    if last_key and stripe_changes.goes_live(last_key, key):
        remove_webhook(last_key, stripe_url, target.webhook_url)
    # The live webhook comes last, so a run that was cut off before it does this again.
    if not is_test_key(key) and webhooks.lacks_ours(vault):
        stripe_changes.list_older_test_payments(target.ctx)
    if webhooks.register(target.webhook_url, mode, vault):
        print("Registered the webhook with Stripe.")
    elif not (change or unstored) and options.monthly_budget is None:
        print("Nothing to change.")
    _keep_budget(account, stack.name, options.monthly_budget, operator, last_operator)

    if not options.no_doctor:
        print("\nChecking the site, as `clubknight doctor` does ...", flush=True)
        doctor(Visit(target))
    print(f"\nClubknight is at {outputs['SiteUrl']}")
    if domain := parameters.get("Domain"):
        print(f"Its DNS needs a CNAME from {domain} to {outputs['DistributionDomain']}")
    _welcome(target.ctx, operator)


def _keep_budget(
    account: Account, stack_name: str, asked: int | None, operator: str, last_operator: str | None
) -> None:
    """The alarm follows a new operator."""
    if asked is None and operator != last_operator:
        asked = int(Vault(account, stack_name).get(BUDGET) or 0) or None
    if asked is not None:
        set_budget(account, stack_name, asked, operator)
        print(f"Spending alarm: ${asked} a month." if asked else "Spending alarm: none.")


def _upload(account: Account, options: Options, built: Path | None) -> str:
    with tempfile.TemporaryDirectory() as folder:
        if not built:
            build(built := Path(folder), options.runtime)
        print("Uploading ...", flush=True)
        return upload_package(account, options.stack, built)


def _make_ready(stack: Stack, *, yes: bool) -> None:
    """An earlier run may have been cut off, or have failed."""
    stack.wait_until_idle()
    if stack.status in STILLBORN:
        confirm("The first deployment failed. Delete what it left, and start again?", yes=yes)
        stack.delete()


def _apply(
    stack: Stack, change: ChangeSet | None, vault: Vault, unstored: dict[str, str], *, yes: bool
) -> None:
    storing = [f"{'Store':<8} {name} (in SSM)" for name in unstored]
    print("Changes:", *(change.lines if change else []), *storing, sep="\n  ")
    try:
        confirm("Make these changes?", yes=yes)
    except CommandError:
        if change:
            stack.discard(change.id)
        raise
    for name, value in unstored.items():
        vault.put(name, value)
    if change:
        print("Deploying. CloudFront can take ten minutes ...", flush=True)
        stack.execute(change)


def _welcome(ctx: Context, operator: str) -> None:
    if not operator_settings.has_chosen_creators(ctx):
        operator_settings.choose_creators(ctx, [operator])
        print(f"Only {operator} may create clubs. `clubknight creators` lets others.")
        print("For alarms, confirm the subscription that AWS has emailed to you.")
    mailbox = find_mailbox(ctx.table, operator)
    if not (mailbox and mailbox.account_id):
        url, saving = new_link(ctx, RequestLink(email=operator))
        ctx.table.commit(saving)
        print(f"Sign in within {LINK_MINUTES} minutes: {url}")
