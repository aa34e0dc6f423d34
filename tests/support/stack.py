"""An empty AWS account in ministack, with IAM enforced, and the stack once it is deployed."""

import os
import sys
from contextlib import contextmanager
from unittest import mock
from urllib.parse import urlsplit

import requests

from infra.account import Account
from infra.deploy.stack import Stack as CloudFormationStack
from infra.sandbox import environment, loopback
from infra.sandbox.controls import stand_ins
from infra.sandbox.emulator import emulator
from infra.sandbox.stripe_stand_in import endpoints
from infra.sandbox.stripe_stand_in.ledger import Ledger


class Stack:
    """Its outputs look like real AWS addresses, so they are only ever sent as a Host header."""

    @classmethod
    @contextmanager
    def running(cls, built, folder):
        settings = {"PERSIST_STATE": "0", "AUTH": "true", "MINISTACK_HOST": "localhost"}
        with (
            emulator(folder, LAMBDA_PYTHON=sys.executable, **settings) as url,
            mock.patch.dict(os.environ, environment.isolated(os.environ, url)),
            loopback.listen() as listener,
        ):
            stack = cls(built, url, loopback.url_of(listener), folder)
            with loopback.serving(listener, stand_ins(stack.stripe)):
                yield stack

    def __init__(self, built, aws_url, stripe_url, folder):
        self._url, self.token = aws_url, None
        self.account = Account(None)
        self.deployed = CloudFormationStack(self.account, "clubknight")
        self.stripe = Ledger(folder / "stripe.jsonl", stripe_url, self._deliver_webhook)
        urls = {"Stripe": "", "UsChess": "/uschess", "Lichess": "/lichess"}
        urls |= {"ChessCom": "/chesscom", "ChessComSignIn": "/chesscom"}
        settings = [f"--set={name}Url={stripe_url}{path}" for name, path in urls.items()]
        self.deploy = ["deploy", "--package", built, *settings, "--no-doctor"]

    def request(self, method, path, **options):
        api = self.deployed.outputs()["RestAPIId"]
        host = f"{api}.execute-api.localhost:{urlsplit(self._url).port}"
        headers = {"Host": host, "Authorization": self.token and f"Bearer {self.token}"}
        url = f"{self._url}/api{path}"
        return requests.request(method, url, headers=headers, allow_redirects=False, **options)

    def api(self, method, path, body=None):
        reply = self.request(method, f"/v1{path}", json=body)
        assert reply.ok, reply.text
        return reply.json() if reply.content else None

    def budgets(self):
        listed = self.account.client("budgets").describe_budgets(AccountId=self.account.id)
        return listed.get("Budgets", [])

    def tables(self):
        return self.account.client("dynamodb").list_tables()["TableNames"]

    def webhook_endpoints(self):
        return endpoints.listed(self.stripe)["data"]

    def _deliver_webhook(self, payload, signature):
        [endpoint] = self.webhook_endpoints()
        headers = {"Host": urlsplit(endpoint["url"]).netloc, "Stripe-Signature": signature}
        return requests.post(self._url, payload, headers=headers).status_code

    def invoke(self, logical_id):
        """What the function returns when its schedule fires."""
        name = self.deployed.resource(logical_id)
        reply = self.account.client("lambda").invoke(FunctionName=name, Payload=b"{}")
        return reply["Payload"].read().decode()

    def mail_to(self, address):
        """The text of the last message, if there is one."""
        accounts = requests.get(f"{self._url}/_ministack/ses/messages").json()["messages"]
        texts = [m["BodyText"] for sent in accounts.values() for m in sent if address in m["To"]]
        return texts[-1] if texts else None
