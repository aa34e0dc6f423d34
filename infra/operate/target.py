"""Reaches a running site's data through the same Context that its functions have."""

import json
import os
from dataclasses import dataclass, replace
from datetime import timedelta
from pathlib import Path
from urllib.parse import urlsplit

from filelock import FileLock, Timeout

from chalicelib.core.clock import system_clock
from chalicelib.gateways.aws import Aws
from chalicelib.gateways.context import Context, context_for
from infra.account import Account
from infra.deploy.stack import Stack
from infra.deploy.vault import Vault
from infra.errors import CommandError
from infra.sandbox import environment
from infra.sandbox.clock import CLOCK_FILE, seconds_ahead
from infra.sandbox.stripe_stand_in import WEBHOOK


@dataclass(frozen=True)
class Target:
    ctx: Context
    webhook_url: str
    stack: Stack | None = None  # a sandbox has none

    @property
    def vault(self) -> Vault:
        return Vault(self.ctx.aws, self.ctx.settings.parameter_path.removeprefix("/"))

    @property
    def is_emulated(self) -> bool:
        return ".amazonaws." not in self.ctx.aws.client("ssm").meta.endpoint_url

    def may_ask(self, url: str) -> bool:
        """An emulator makes up addresses that look real, and are someone else's."""
        return _is_loopback(url) or not self.is_emulated


def _is_loopback(url: str) -> bool:
    return urlsplit(url).hostname in (environment.LOOPBACK, "localhost")


def on_aws(account: Account, stack_name: str) -> Target:
    stack = Stack(account, stack_name)
    if not (site := stack.outputs().get("APIHandlerName")):
        raise CommandError(
            f"There is no stack called {stack_name} in {account.region}. "
            "Check --stack and --region, or give a sandbox's folder as --data."
        )
    function = account.client("lambda").get_function_configuration(FunctionName=site)
    ctx = context_for(function["Environment"]["Variables"], Aws(account.session))
    return Target(ctx, stack.outputs()["StripeWebhookUrl"], stack)


def in_sandbox(folder: Path) -> Target:
    if not _is_running(folder):
        raise CommandError(f"No sandbox is running in {folder}. Start it with `clubknight serve`.")
    settings = json.loads((folder / environment.FILE).read_text())
    environment.enter(environment.isolated(os.environ, settings["AWS_ENDPOINT_URL"]))
    ahead = timedelta(seconds=seconds_ahead(folder / CLOCK_FILE))
    ctx = replace(context_for(settings, Aws()), clock=lambda: system_clock() + ahead)
    return Target(ctx, ctx.settings.stripe_url + WEBHOOK)


def _is_running(folder: Path) -> bool:
    if not (folder / "sandbox.json").exists():
        return False
    try:
        with FileLock(folder / "sandbox.lock", timeout=0):
            return False
    except Timeout:
        return True
