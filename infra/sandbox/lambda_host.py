"""Calls the app's functions with the events that AWS would give them."""

import base64
import uuid
from collections.abc import Iterable
from types import SimpleNamespace
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

from werkzeug import Request, Response

from app import app
from infra.template import Json


def invoke(function_name: str, event: Json) -> Any:
    function = next(each for each in app.pure_lambda_functions if each.name == function_name)
    return function.func(event, _invocation())


def _invocation() -> SimpleNamespace:
    return SimpleNamespace(aws_request_id=str(uuid.uuid4()))


def deliver_webhook(payload: bytes, signature: str) -> int:
    """As the function's URL would. Returns the HTTP status."""
    event = {
        "headers": {"stripe-signature": signature},
        "body": base64.b64encode(payload).decode(),
        "isBase64Encoded": True,
    }
    return int(invoke("stripe-webhook", event)["statusCode"])


def site(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
    """API Gateway, as a WSGI application."""
    request = Request(environ)
    invocation = _invocation()
    body = request.get_data()
    reply = app(
        {
            "path": request.path,
            "httpMethod": request.method,
            "headers": dict(request.headers),
            "multiValueQueryStringParameters": request.args.to_dict(flat=False) or None,
            "stageVariables": None,
            "requestContext": {
                "requestId": invocation.aws_request_id,
                "identity": {"sourceIp": request.remote_addr},
            },
            "body": base64.b64encode(body).decode() if body else None,
            "isBase64Encoded": True,
        },
        invocation,
    )
    headers = reply["headers"] | reply["multiValueHeaders"]
    response = Response(base64.b64decode(reply["body"]), reply["statusCode"], headers)
    return response(environ, start_response)
