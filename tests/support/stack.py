"""The packaged template, deployed into ministack."""

import json
from urllib.parse import urlsplit

import requests

from chalicelib.gateways.aws import Aws
from infra.sandbox.provision import MAIL_FROM
from infra.sandbox.stripe_stand_in import SECRET_KEY, WEBHOOK_SECRET
from infra.sandbox.stripe_stand_in.ledger import Ledger

NAME = "clubknight"


class Stack:
    """Its outputs look like real AWS addresses, so they are only ever sent as a Host header."""

    def __init__(self, built, aws_url, stripe_url, folder):
        self._aws, self._url = Aws(), aws_url
        self.token = None
        self.stripe = Ledger(folder / "stripe.jsonl", stripe_url, self._deliver_webhook)
        self._aws.client("sesv2").create_email_identity(EmailIdentity=MAIL_FROM)
        secrets = {
            "signing-key": "not secret",
            "stripe-secret-key": SECRET_KEY,
            "stripe-webhook-secret": WEBHOOK_SECRET,
        }
        for name, value in secrets.items():
            ssm = self._aws.client("ssm")
            ssm.put_parameter(Name=f"/{NAME}/{name}", Value=value, Type="SecureString")
        stand_ins = {
            "StripeUrl": stripe_url,
            "UsChessUrl": f"{stripe_url}/uschess",
            "LichessUrl": f"{stripe_url}/lichess",
            "ChessComUrl": f"{stripe_url}/chesscom",
            "ChessComSignInUrl": f"{stripe_url}/chesscom",
        }
        self._outputs = self._deploy(built, {"MailFrom": MAIL_FROM, **stand_ins})

    def _deploy(self, built, parameters):
        s3, cloudformation = self._aws.client("s3"), self._aws.client("cloudformation")
        s3.create_bucket(Bucket="code")
        s3.put_object(Bucket="code", Key="app.zip", Body=(built / "deployment.zip").read_bytes())
        template = json.dumps(json.loads((built / "template.json").read_text()))
        cloudformation.create_stack(
            StackName=NAME,
            TemplateBody=template.replace("./deployment.zip", "s3://code/app.zip"),
            Parameters=[{"ParameterKey": k, "ParameterValue": v} for k, v in parameters.items()],
            Capabilities=["CAPABILITY_IAM", "CAPABILITY_AUTO_EXPAND"],
        )
        waiter = cloudformation.get_waiter("stack_create_complete")
        waiter.wait(StackName=NAME, WaiterConfig={"Delay": 1})
        [stack] = cloudformation.describe_stacks(StackName=NAME)["Stacks"]
        return {output["OutputKey"]: output["OutputValue"] for output in stack["Outputs"]}

    def request(self, method, path, **options):
        host = f"{self._outputs['RestAPIId']}.execute-api.localhost:{urlsplit(self._url).port}"
        headers = {"Host": host, "Authorization": self.token and f"Bearer {self.token}"}
        url = f"{self._url}/api{path}"
        return requests.request(method, url, headers=headers, allow_redirects=False, **options)

    def api(self, method, path, body=None):
        reply = self.request(method, f"/v1{path}", json=body)
        assert reply.ok, reply.text
        return reply.json() if reply.content else None

    def _deliver_webhook(self, payload, signature):
        host = urlsplit(self._outputs["StripeWebhookUrl"]).netloc
        headers = {"Host": host, "Stripe-Signature": signature}
        return requests.post(self._url, payload, headers=headers).status_code

    def invoke(self, logical_id):
        """What the function returns when its schedule fires."""
        resource = self._aws.client("cloudformation").describe_stack_resource(
            StackName=NAME, LogicalResourceId=logical_id
        )
        name = resource["StackResourceDetail"]["PhysicalResourceId"]
        reply = self._aws.client("lambda").invoke(FunctionName=name, Payload=b"{}")
        return reply["Payload"].read().decode()

    def mail_to(self, address):
        """The text of the last message, if there is one."""
        accounts = requests.get(f"{self._url}/_ministack/ses/messages").json()["messages"]
        texts = [m["BodyText"] for sent in accounts.values() for m in sent if address in m["To"]]
        return texts[-1] if texts else None
