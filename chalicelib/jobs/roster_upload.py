from urllib.parse import unquote_plus

from chalicelib.gateways.context import Context
from chalicelib.jobs.function import Event, Functions
from chalicelib.rosters.upload import receive_file
from chalicelib.standings.imports.store import FILE_PREFIX as RESULTS_PREFIX
from chalicelib.standings.imports.upload import receive_results

functions = Functions(__name__)


@functions.function("roster-upload")
def handle(ctx: Context, event: Event) -> None:
    for record in event.get("Records", []):
        key = unquote_plus(record["s3"]["object"]["key"])
        receive = receive_results if key.startswith(RESULTS_PREFIX) else receive_file
        receive(ctx, key)
