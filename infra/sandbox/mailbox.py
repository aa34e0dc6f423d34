"""Keeps a copy of every message that SES accepts. The emulator forgets its own at a restart."""

import json
import re
from pathlib import Path

from chalicelib.gateways.context import Context
from infra.sandbox.journal import Journal
from infra.template import Json, load_template

# As in SES's own mailbox simulator.
_REFUSING = {
    "bounce@simulator.amazonses.com": "Bounce",
    "complaint@simulator.amazonses.com": "Complaint",
}


class Mailbox:
    def __init__(self, path: Path, ctx: Context) -> None:
        self._queue, ses_client = ctx.queue, ctx.aws.client("sesv2")
        self._journal = Journal(path)
        self.messages = self._journal.read()
        ses_client.meta.events.register("provide-client-params.sesv2.SendEmail", self._note)
        ses_client.meta.events.register("after-call.sesv2.SendEmail", self._keep)

    def _note(self, params: Json, context: Json, **_: object) -> None:
        content = params["Content"]["Simple"]
        context["message"] = {
            "to": params["Destination"]["ToAddresses"][0],
            "subject": content["Subject"]["Data"],
            "text": content["Body"]["Text"]["Data"],
            "html": content["Body"]["Html"]["Data"],
            "headers": {each["Name"]: each["Value"] for each in content.get("Headers", [])},
            "reply_to": params.get("ReplyToAddresses", []),
            "attachments": {
                each["FileName"]: each["RawContent"].decode()
                for each in content.get("Attachments", [])
            },
        }

    def _keep(self, parsed: Json, context: Json, **_: object) -> None:
        if "MessageId" in parsed:
            self._journal.add(context["message"])
            self.messages.append(context["message"])
            to = context["message"]["to"]
            if how := _REFUSING.get(re.sub(r"\+[^@]*", "", to)):  # it ignores a +label
                self._queue.send(_as_the_rule_words_it(to, how))


def _as_the_rule_words_it(to: str, how: str) -> str:
    [target] = load_template()["Resources"]["MailRefused"]["Properties"]["Targets"]
    wording: str = target["InputTransformer"]["InputTemplate"]
    return wording.replace("<to>", json.dumps([to])).replace("<how>", how)
