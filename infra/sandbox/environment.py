"""Environments in which nothing can read the user's credentials or leave this computer."""

import os
from collections.abc import Mapping

LOOPBACK = "127.0.0.1"
REGION = "us-east-1"
FILE = "environment.json"  # in a sandbox's folder, for the operator's commands to find it by

_NOT_INHERITED = ("AWS_", "BOTO_", "CLUBKNIGHT_", "STRIPE_")


def without_aws(
    inherited: Mapping[str, str], endpoint: str = f"http://{LOOPBACK}:9"
) -> dict[str, str]:
    """Dummy credentials, and every AWS call aimed at `endpoint`, by default a closed port."""
    kept = {name: value for name, value in inherited.items() if not name.startswith(_NOT_INHERITED)}
    return kept | {
        "AWS_ACCESS_KEY_ID": "sandbox",
        "AWS_SECRET_ACCESS_KEY": "sandbox",
        "AWS_DEFAULT_REGION": REGION,
        "AWS_ENDPOINT_URL": endpoint,
        "AWS_CONFIG_FILE": os.devnull,
        "AWS_SHARED_CREDENTIALS_FILE": os.devnull,
        "AWS_EC2_METADATA_DISABLED": "true",
        "BOTO_CONFIG": os.devnull,
    }


def isolated(inherited: Mapping[str, str], endpoint: str) -> dict[str, str]:
    """As above, and past any proxy, which would carry loopback traffic elsewhere."""
    return without_aws(inherited, endpoint) | {"NO_PROXY": "*", "no_proxy": "*"}


def enter(environment: Mapping[str, str]) -> None:
    for name in os.environ.keys() - environment.keys():
        del os.environ[name]
    os.environ.update(environment)
