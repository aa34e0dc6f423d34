from urllib.parse import unquote_plus

from chalicelib.gateways.context import Context
from chalicelib.jobs.function import Event, Functions
from chalicelib.ratings.nwsrs_upload import receive_nwsrs_file
from chalicelib.ratings.store import FILE_PREFIX as NWSRS_PREFIX
from chalicelib.results.imports.store import FILE_PREFIX as RESULTS_PREFIX
from chalicelib.results.imports.upload import receive_results
from chalicelib.rosters.review.upload import receive_file

_RECEIVERS = {RESULTS_PREFIX: receive_results, NWSRS_PREFIX: receive_nwsrs_file}

functions = Functions(__name__)


@functions.function("roster-upload")
def handle(ctx: Context, event: Event) -> None:
    for record in event.get("Records", []):
        key = unquote_plus(record["s3"]["object"]["key"])
        receivers = (receive for prefix, receive in _RECEIVERS.items() if key.startswith(prefix))
        next(receivers, receive_file)(ctx, key)
        ctx.files.delete(key)  # it lists children, and is never read again
