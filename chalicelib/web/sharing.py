"""Replies that another site may use. Every other reply refuses both."""

from chalicelib.gateways.context import Context
from chalicelib.web.messages import Request
from chalicelib.web.routes import CONTENT_POLICY


def may_be_read_anywhere(ctx: Context, request: Request) -> None:
    """Only what a guest is shown."""
    if not ctx.actor:
        request.kept_as["Access-Control-Allow-Origin"] = "*"


def may_be_framed(ctx: Context, request: Request) -> Context:
    """Gives a guest's context, so that a frame never shows what only its viewer may see."""
    policy = CONTENT_POLICY.replace("frame-ancestors 'none'", "frame-ancestors *")
    request.kept_as["Content-Security-Policy"] = policy
    return ctx.acting_as(None)
