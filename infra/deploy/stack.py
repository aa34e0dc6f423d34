"""One CloudFormation stack, changed only through change sets."""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from botocore.exceptions import ClientError

from infra.account import Account
from infra.errors import CommandError
from infra.template import Json

POLL_SECONDS = 1
NEVER_STARTED = "REVIEW_IN_PROGRESS"  # it has had a change set, and no resources
STILLBORN = ("ROLLBACK_COMPLETE", "ROLLBACK_FAILED", "CREATE_FAILED")  # can only be deleted

_BEING_WORKED_OUT = ("CREATE_PENDING", "CREATE_IN_PROGRESS")
_NOTHING_TO_DO = ("didn't contain changes", "No updates are to be performed")


@dataclass(frozen=True)
class ChangeSet:
    id: str
    lines: list[str]


class Stack:
    def __init__(self, account: Account, name: str) -> None:
        self._cloudformation = account.client("cloudformation")
        self.name = name

    def describe(self) -> Json:
        """Empty when there is no such stack."""
        try:
            [found] = self._cloudformation.describe_stacks(StackName=self.name)["Stacks"]
        except ClientError as error:
            if "does not exist" in str(error):
                return {}
            raise
        return {} if found["StackStatus"] == "DELETE_COMPLETE" else dict(found)

    @property
    def status(self) -> str | None:
        return self.describe().get("StackStatus")

    def parameters(self) -> dict[str, str]:
        listed = self.describe().get("Parameters", [])
        return {each["ParameterKey"]: each["ParameterValue"] for each in listed}

    def outputs(self) -> dict[str, str]:
        listed = self.describe().get("Outputs", [])
        return {each["OutputKey"]: each["OutputValue"] for each in listed}

    def resource(self, logical_id: str) -> str:
        found = self._cloudformation.describe_stack_resource(
            StackName=self.name, LogicalResourceId=logical_id
        )
        return str(found["StackResourceDetail"]["PhysicalResourceId"])

    def wait_until_idle(self) -> None:
        if _is_busy(self.status):
            print("Waiting for CloudFormation to finish ...", flush=True)
        while _is_busy(self.status):
            time.sleep(POLL_SECONDS)

    def delete(self) -> None:
        self._cloudformation.delete_stack(StackName=self.name)
        self.wait_until_idle()

    def propose(self, template_url: str, parameters: dict[str, str]) -> ChangeSet | None:
        """None when the stack is already so."""
        change_id = self._cloudformation.create_change_set(
            StackName=self.name,
            ChangeSetName=f"clubknight-{time.time_ns()}",
            ChangeSetType="CREATE" if self.status in (None, NEVER_STARTED) else "UPDATE",
            TemplateURL=template_url,
            Parameters=[{"ParameterKey": k, "ParameterValue": v} for k, v in parameters.items()],
            Capabilities=["CAPABILITY_IAM", "CAPABILITY_AUTO_EXPAND"],
        )["Id"]
        describe = self._cloudformation.describe_change_set
        while (found := describe(ChangeSetName=change_id))["Status"] in _BEING_WORKED_OUT:
            time.sleep(POLL_SECONDS)
        if found["Status"] != "FAILED":
            pages = self._cloudformation.get_paginator("describe_change_set")
            changes = pages.paginate(ChangeSetName=change_id).search("Changes[].ResourceChange")
            return ChangeSet(change_id, sorted(map(_say_change, changes)))
        self.discard(change_id)
        if any(phrase in found["StatusReason"] for phrase in _NOTHING_TO_DO):
            return None
        raise CommandError(f"CloudFormation refused the template: {found['StatusReason']}")

    def discard(self, change_id: str) -> None:
        self._cloudformation.delete_change_set(ChangeSetName=change_id)

    def execute(self, change: ChangeSet) -> None:
        """Prints each resource as it is finished."""
        latest, failures = next(self._events())["EventId"], []
        self._cloudformation.execute_change_set(ChangeSetName=change.id)
        while True:
            for event in self._events_since(latest):
                latest, status = event["EventId"], event["ResourceStatus"]
                name, reason = event["LogicalResourceId"], event.get("ResourceStatusReason", "")
                if status.endswith("FAILED"):
                    failures.append(f"{name}: {reason}")
                if name == self.name and not status.endswith("IN_PROGRESS"):
                    return _conclude(status, failures)
                if not status.endswith("IN_PROGRESS"):
                    print(f"  {status.replace('_', ' ').lower():<16} {name}", flush=True)
            time.sleep(POLL_SECONDS)

    def _events_since(self, event_id: str) -> list[Json]:
        return list(takewhile(lambda each: each["EventId"] != event_id, self._events()))[::-1]

    def _events(self) -> Iterator[Json]:
        """Newest first."""
        pages = self._cloudformation.get_paginator("describe_stack_events")
        yield from pages.paginate(StackName=self.name).search("StackEvents[]")


def _is_busy(status: str | None) -> bool:
    return status is not None and status != NEVER_STARTED and status.endswith("IN_PROGRESS")


def _say_change(change: Json) -> str:
    action = "Replace" if change.get("Replacement") == "True" else change["Action"]
    return f"{action:<8} {change['LogicalResourceId']} ({change['ResourceType']})"


def _conclude(status: str, failures: list[str]) -> None:
    if status in ("CREATE_COMPLETE", "UPDATE_COMPLETE"):
        return
    cause = failures[0].rstrip(".") if failures else status  # the rest follow from the first
    raise CommandError(f"The deployment failed at {cause}. {advice_after(status, cause)}")


def advice_after(status: str, cause: str) -> str:
    if status == "UPDATE_ROLLBACK_FAILED":
        return "Choose Continue update rollback in the CloudFormation console, then run this again."
    if "account must be verified" in cause:
        return (
            "AWS asks this of new accounts. In its Support Center, open a free Account and billing "
            "case, and paste that message. Run this again once they have answered."
        )
    return "CloudFormation has undone the change. Fix the cause and run this again."
