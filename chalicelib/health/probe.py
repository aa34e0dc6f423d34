"""A job that only leaves a mark, by which `doctor` sees that jobs are being done."""

from datetime import timedelta
from typing import ClassVar

from chalicelib.core.models import Record
from chalicelib.gateways.actions import Key, Put
from chalicelib.gateways.context import Context
from chalicelib.outbox.models import Job


class Probe(Job):
    kind: ClassVar[str] = "probe"

    id: str

    @property
    def mark(self) -> Key:
        return Key("SITE", f"PROBE#{self.id}")


def leave_mark(ctx: Context, job: Probe) -> None:
    ctx.table.commit(Put(job.mark, Record(), purge_at=ctx.now() + timedelta(days=1)))
