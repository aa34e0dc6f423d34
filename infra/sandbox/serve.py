"""`clubknight serve`: starts every part, says where they are, and stops them in reverse."""

import json
import os
import signal
import socket
import sys
import time
from contextlib import ExitStack, redirect_stdout
from functools import partial
from pathlib import Path
from typing import TextIO
from urllib.parse import urlsplit

from filelock import FileLock, Timeout

from chalicelib.core.telemetry import logger
from chalicelib.gateways.aws import Aws
from chalicelib.gateways.context import Context, default_context
from chalicelib.tournaments.addresses import short_url
from chalicelib.tournaments.dates.club_calendar import show_calendar
from infra.deploy.vault import Vault
from infra.deploy.webhook import Webhooks
from infra.errors import CommandError
from infra.sandbox import environment, lambda_host, loopback, rating_stand_ins
from infra.sandbox.clock import CLOCK_FILE, Clock
from infra.sandbox.controls import controls, stand_ins
from infra.sandbox.demo import club as demo_club
from infra.sandbox.emulator import emulator
from infra.sandbox.mailbox import Mailbox
from infra.sandbox.provision import NAME, provision
from infra.sandbox.stripe_stand_in import SECRET_KEY, WEBHOOK
from infra.sandbox.stripe_stand_in.ledger import Ledger
from infra.sandbox.triggers import POLL_SECONDS, Triggers, repeating


def serve(port: int, folder: Path, *, live_ratings: bool = False) -> None:
    endings: list[int] = []
    for ending in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(ending, lambda number, _: endings.append(number))
    folder = folder.resolve()
    console = sys.stdout
    with ExitStack() as running:
        _claim_folder(running, folder)
        site = running.enter_context(_claim_port(port))
        _log_to(running, folder / "app.log")
        ctx, sandbox_url = _start(running, folder, site, live_ratings)
        _greet(console, ctx, sandbox_url, folder)
        while not endings:  # a wait without end would sleep through a signal to another thread
            time.sleep(0.1)


def _claim_folder(running: ExitStack, folder: Path) -> None:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    try:
        running.enter_context(FileLock(folder / "sandbox.lock", timeout=0))
    except Timeout:
        message = f"Another Clubknight is using {folder}. Stop it, or choose another with --data."
        raise CommandError(message) from None


def _claim_port(port: int) -> socket.socket:
    try:
        return loopback.listen(port)
    except (OSError, OverflowError):
        message = f"Port {port} is in use or not allowed. Choose another with --port."
        raise CommandError(message) from None


def _log_to(running: ExitStack, path: Path) -> None:
    # Never closed: a request that is still running at the end may yet write to it.
    log = path.open("w", buffering=1)
    logger.registered_handler.setStream(log)  # type: ignore[attr-defined]
    running.enter_context(redirect_stdout(log))  # metrics are printed


def _start(
    running: ExitStack, folder: Path, site: socket.socket, live_ratings: bool
) -> tuple[Context, str]:
    manifest, remembered = folder / "sandbox.json", folder / "last-run.json"
    manifest.unlink(missing_ok=True)  # scripts wait for it to appear
    last = json.loads(remembered.read_text()) if remembered.exists() else {}
    side = running.enter_context(
        loopback.listen_again(urlsplit(last.get("sandbox_url", "")).port or 0)
    )
    site_url, sandbox_url = loopback.url_of(site), loopback.url_of(side)

    environment.enter(
        environment.isolated(os.environ, running.enter_context(emulator(folder / "aws")))
    )
    aws = Aws()
    os.environ.update(provision(aws, site_url=site_url, stripe_url=sandbox_url))
    ctx = default_context()
    clock = Clock(folder / CLOCK_FILE)
    mailbox = Mailbox(folder / "mail.jsonl", ctx)
    stripe = Ledger(folder / "stripe.jsonl", sandbox_url, lambda_host.deliver_webhook)
    triggers = Triggers(aws)

    side_routes = stand_ins(stripe, controls(mailbox, clock, triggers.run_schedule))
    running.enter_context(loopback.serving(side, side_routes))
    Webhooks(SECRET_KEY, sandbox_url).register(sandbox_url + WEBHOOK, "connect", Vault(aws, NAME))
    token = demo_club.owner_token(ctx, last.get("token"))
    demo_club.ensure_club(ctx, token, stripe)
    if live_ratings:  # only now, since the real services do not know the demo's players
        for name in rating_stand_ins.environment(sandbox_url):
            del os.environ[name]
        default_context.cache_clear()
    ours = {k: v for k, v in os.environ.items() if k.startswith(("CLUBKNIGHT_", "AWS_ENDPOINT"))}
    _write_whole(folder / environment.FILE, json.dumps(ours))
    running.enter_context(
        repeating(
            (triggers.run_minutely, 60),
            (triggers.run_daily, 24 * 3600),
            (triggers.pump_stream, POLL_SECONDS),
            (partial(triggers.pump_uploads, wait_seconds=1), 0),
            # Two, so that an import does not hold up a confirmation.
            *[(partial(triggers.pump_work, wait_seconds=1), 0)] * 2,
            (stripe.deliver_events, 1),
        )
    )
    addresses = json.dumps({"url": site_url, "sandbox_url": sandbox_url, "token": token}, indent=2)
    _write_whole(remembered, addresses)
    _write_whole(manifest, addresses)
    running.enter_context(loopback.serving(site, lambda_host.site))
    return ctx, sandbox_url


def _write_whole(path: Path, text: str) -> None:
    draft = path.with_suffix(".draft")
    draft.write_text(text)
    draft.replace(path)


def _greet(console: TextIO, ctx: Context, sandbox_url: str, folder: Path) -> None:
    coming = [
        each for each in show_calendar(ctx, demo_club.CLUB).coming if each.name == demo_club.OPEN
    ]
    lines = {
        "Enter as a player": short_url(ctx, coming[0]) if coming else None,
        "Sign in as director": demo_club.sign_in_link(ctx),
        "Read the mail": f"{sandbox_url}/mail",
        "Data and logs": folder,
    }
    listed = "".join(f"  {label:<21}{value}\n" for label, value in lines.items() if value)
    print(f"\nClubknight is running at {ctx.url('')}\n\n{listed}\nCtrl-C stops it.", file=console)
    console.flush()
