"""moto in this process. It is right for one thread only; races/ uses ministack."""

import os
from contextlib import contextmanager

from botocore.awsrequest import AWSResponse
from botocore.handlers import BUILTIN_HANDLERS
from moto.core.botocore_stubber import MockRawResponse, normalize_request
from moto.dynamodb.responses import DynamoHandler
from moto.server import ThreadedMotoServer

from infra.sandbox.environment import LOOPBACK


@contextmanager
def moto_aws():
    """Yields its address. Calls to the table skip the socket, which halves the suite's time."""
    os.environ["MOTO_SQS_ENFORCE_STRICT_QUEUE_PURGE_BEHAVIOUR"] = "false"  # we purge for each test
    server = ThreadedMotoServer(LOOPBACK, port=0, verbose=False)
    server.start()
    url = f"http://{LOOPBACK}:{server.get_host_and_port()[1]}"

    def answer_directly(request, **_):
        if not request.url.startswith(f"{url}/"):
            return None
        status, headers, body = DynamoHandler.dispatch(normalize_request(request))
        return AWSResponse(request.url, status, headers, MockRawResponse(body))

    BUILTIN_HANDLERS.append(("before-send.dynamodb", answer_directly))
    try:
        yield url
    finally:
        server.stop()
