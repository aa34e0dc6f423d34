"""What a deployment needs to know: from a flag, else from the last one, else by asking."""

import os
import re
import secrets
from collections.abc import Iterator
from dataclasses import dataclass, field

from chalicelib.gateways.stripe.types import is_test_key
from infra.asking import ask, email_address
from infra.deploy.vault import Vault
from infra.errors import CommandError
from infra.runtime import RUNTIME
from infra.template import load_template

_MODES = """Whose Stripe account takes the entry fees?
  own      Yours. Choose this for one club: there is no platform fee, and nothing more to set up.
  connect  Each club's, for a site that many clubs share. You must set up Stripe Connect.
Press Enter for own, or type connect:"""


@dataclass(frozen=True)
class Options:
    stack: str
    region: str | None = None
    mail_from: str | None = None
    operator: str | None = None
    stripe_mode: str | None = None
    domain: str | None = None
    certificate: str | None = None
    settings: list[str] = field(default_factory=list)
    secrets: list[str] = field(default_factory=list)
    monthly_budget: int | None = None
    no_doctor: bool = False
    runtime: str = RUNTIME
    yes: bool = False


def check_stack_name(name: str) -> None:
    # It goes into buckets' names, and SSM keeps two beginnings for itself.
    if not re.fullmatch(r"(?!aws|ssm)[a-z][a-z0-9-]{0,29}", name):
        raise CommandError(
            "A stack's name is up to 30 lower-case letters, digits and hyphens. "
            "It starts with a letter, and not with aws or ssm."
        )


def template_parameters(options: Options, last: dict[str, str]) -> dict[str, str]:
    """Only those that differ from their defaults, so that a new release's defaults apply."""
    declared = load_template()["Parameters"]
    defaults = {name: str(each.get("Default")) for name, each in declared.items()}
    del defaults["OriginSecret"], defaults["ProtectTable"]
    flags = {
        "MailFrom": options.mail_from and email_address(options.mail_from),
        "Operator": options.operator and email_address(options.operator),
        "Domain": options.domain and options.domain.lower(),
        "Certificate": options.certificate,
    }
    chosen = last | {name: value for name, value in flags.items() if value is not None}
    for name, equals, value in (setting.partition("=") for setting in options.settings):
        if not equals or name not in defaults:
            raise CommandError(f"--set takes NAME=VALUE. The names are {', '.join(defaults)}.")
        chosen[name] = value
    chosen = {name: value for name, value in chosen.items() if value != defaults.get(name, value)}
    if not chosen.get("Operator"):
        question = "What is your email address, for alarms and the first sign-in?"
        chosen["Operator"] = ask(question, "--operator", email_address)
    if not chosen.get("MailFrom"):
        question = "Which address should the site's mail come from?"
        chosen["MailFrom"] = ask(question, "--mail-from", email_address)
    if domain := chosen.get("Domain"):
        _check_domain(domain, chosen.get("Certificate", ""))
    return chosen


def _check_domain(domain: str, certificate: str) -> None:
    if not re.fullmatch(r"([a-z0-9-]+\.)+[a-z0-9-]+", domain):
        raise CommandError("--domain takes a host name alone, such as entries.example.org.")
    if ":acm:us-east-1:" not in certificate:
        raise CommandError(
            f"Request a certificate for {domain} in AWS Certificate Manager, in us-east-1 whatever "
            "the stack's region, and give its ARN as --certificate."
        )


def vault_values(options: Options, parameters: dict[str, str], vault: Vault) -> dict[str, str]:
    mode = options.stripe_mode or vault.get("stripe-mode") or ask(_MODES, "--stripe-mode", _mode)
    values = {"stripe-mode": mode}
    for name in ("signing-key", "origin-secret"):
        values[name] = vault.get(name) or secrets.token_hex(32)
    values |= {name: _secret(name) for name in options.secrets}
    for name in _needed_secrets(parameters):
        values[name] = values.get(name) or vault.get(name) or _secret(name)
    last_key = vault.get("stripe-secret-key")
    if last_key and not is_test_key(last_key) and is_test_key(values["stripe-secret-key"]):
        raise CommandError(
            "This site takes real money, and that is a test key. "
            "For trials, deploy a second site with --stack."
        )
    return values


def _needed_secrets(parameters: dict[str, str]) -> Iterator[str]:
    yield "stripe-secret-key"
    if parameters.get("UsChessVersion") == "v2":
        yield "uschess-api-key"
    if parameters.get("ChessComClientId"):
        yield "chesscom-client-secret"


def _mode(typed: str) -> str:
    if typed.lower() not in ("", "own", "connect"):
        raise CommandError("Type own or connect.")
    return typed.lower() or "own"


def _secret(name: str) -> str:
    """Never from a flag, which the shell's history would keep."""
    variable = "CLUBKNIGHT_" + name.upper().replace("-", "_")
    question = f"What is the {name.replace('-', ' ')}? It is not shown as you paste it."
    given = os.environ.get(variable, "").strip()
    return _one_word(given) if given else ask(question, f"${variable}", _one_word, hidden=True)


def _one_word(typed: str) -> str:
    if not re.fullmatch(r"[!-~]+", typed):
        raise CommandError("A secret is one word of plain characters. Copy it again.")
    return typed
