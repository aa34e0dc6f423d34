"""Keeps a copy of every message that SES accepts. The emulator forgets its own at a restart."""

from pathlib import Path
from typing import Any

from infra.sandbox.journal import Journal
from infra.template import Json


class Mailbox:
    def __init__(self, path: Path, ses_client: Any) -> None:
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
