"""What we assume of each outside service: of the stand-ins, or under `make live` of the real ones.

tests/conftest.py removes every credential and CLUBKNIGHT_ variable, so only a run that leaves that
file out can be live.
"""

import os
from dataclasses import dataclass

import pytest

from chalicelib.gateways.context import Context
from infra.account import Account
from infra.operate.target import on_aws
from tests.support.live import refuse_real_money


@dataclass(frozen=True)
class Services:
    ctx: Context
    onboarded_account: str | None  # Stripe's own form cannot be filled in by API
    member: str  # a US Chess ID whose record has a rating and a FIDE ID
    player: str  # a username with games at both Lichess and Chess.com


@pytest.fixture(scope="session")
def real_services():
    ctx = on_aws(Account(None), os.environ["CLUBKNIGHT_LIVE_STACK"]).ctx
    refuse_real_money(ctx)
    given = {
        name: os.environ.get(f"CLUBKNIGHT_LIVE_{name}") for name in ("ACCOUNT", "ID", "PLAYER")
    }
    return Services(ctx, given["ACCOUNT"], given["ID"], given["PLAYER"])


@pytest.fixture
def services(request):
    if os.environ.get("CLUBKNIGHT_LIVE_STACK"):
        return request.getfixturevalue("real_services")
    world = request.getfixturevalue("world")
    account = world.stripe.create_account({})["id"]
    world.stripe.finish_onboarding(account)
    return Services(world.ctx, account, "99100001", "WrenOnTheWing")
