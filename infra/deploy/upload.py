"""Puts the package where CloudFormation can read it."""

import hashlib
import json
from pathlib import Path
from typing import Any

from botocore.exceptions import ClientError

from infra.account import Account
from infra.package import TEMPLATE, ZIP


def code_bucket(account: Account, stack_name: str) -> str:
    return f"{stack_name}-code-{account.id}"


def uploads_bucket(account: Account, stack_name: str) -> str:
    """As the template names it."""
    return f"{stack_name}-uploads-{account.id}"


def upload_package(account: Account, stack_name: str, built: Path) -> str:
    """The template's address. Files are named by their content, so old ones serve a rollback."""
    s3, bucket = account.client("s3"), code_bucket(account, stack_name)
    if not _exists(s3.head_bucket, Bucket=bucket, ExpectedBucketOwner=account.id):
        # S3 makes a new bucket private and encrypted. It refuses to be told its default region.
        place = {"CreateBucketConfiguration": {"LocationConstraint": account.region}}
        s3.create_bucket(Bucket=bucket, **({} if account.region == "us-east-1" else place))
    code = _put(s3, bucket, built.joinpath(ZIP).read_bytes(), "zip")
    template = json.loads(built.joinpath(TEMPLATE).read_text())
    for resource in template["Resources"].values():
        if "CodeUri" in resource.get("Properties", {}):
            resource["Properties"]["CodeUri"] = f"s3://{bucket}/{code}"
    key = _put(s3, bucket, json.dumps(template).encode(), "json")
    return f"{s3.meta.endpoint_url}/{bucket}/{key}"


def _put(s3: Any, bucket: str, content: bytes, suffix: str) -> str:
    key = f"{hashlib.sha256(content).hexdigest()}.{suffix}"
    if not _exists(s3.head_object, Bucket=bucket, Key=key):
        s3.put_object(Bucket=bucket, Key=key, Body=content)
    return key


def _exists(head: Any, **named: str) -> bool:
    try:
        head(**named)
    except ClientError as error:
        if error.response["ResponseMetadata"]["HTTPStatusCode"] == 404:
            return False
        raise
    return True
