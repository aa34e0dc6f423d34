from chalicelib.gateways.context import Context
from chalicelib.jobs.function import Event, Functions
from chalicelib.jobs.sellers import settle_lapsed_holds
from chalicelib.treasury.going_live import strike_out_test_payments

functions = Functions(__name__)


@functions.function("holds")
def handle(ctx: Context, event: Event) -> None:
    settle_lapsed_holds(ctx)
    strike_out_test_payments(ctx)
