from chalicelib.gateways.context import Context
from chalicelib.jobs.function import Event, Functions
from chalicelib.outbox.deliver import deliver_due, deliver_new
from chalicelib.outbox.store import message_id_in

functions = Functions(__name__)


@functions.function("outbox")
def handle(ctx: Context, event: Event) -> None:
    """The stream makes delivery quick, and the schedule makes it certain."""
    if "Records" not in event:
        deliver_due(ctx)
    for record in event.get("Records", []):
        deliver_new(ctx, message_id_in(record["dynamodb"]["Keys"]["pk"]["S"]))
