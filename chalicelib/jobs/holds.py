from chalicelib.gateways.context import Context
from chalicelib.jobs.function import Event, Functions
from chalicelib.registrations.orders.settle_triggers import settle_lapsed_holds

functions = Functions(__name__)


@functions.function("holds")
def handle(ctx: Context, event: Event) -> None:
    settle_lapsed_holds(ctx)
