from urllib.parse import unquote_plus

from chalicelib.gateways.context import Context
from chalicelib.jobs.function import Event, Functions
from chalicelib.rosters.upload import receive_file

functions = Functions(__name__)


@functions.function("roster-upload")
def handle(ctx: Context, event: Event) -> None:
    for record in event.get("Records", []):
        receive_file(ctx, unquote_plus(record["s3"]["object"]["key"]))
