"""Replies that may be kept. Every other reply says no-store."""

from chalicelib.web.messages import Request


class Unchanged(Exception):
    """The caller has this reply already, and is told 304."""


def may_keep(request: Request, stamp: str, *, shared_for: int | None) -> None:
    """`stamp` is another whenever the reply would be. A browser always asks again. CloudFront may
    give the reply to anyone for `shared_for` seconds."""
    tag = f'W/"{stamp}"'
    rule = f"public, max-age=0, s-maxage={shared_for}" if shared_for else "private, no-cache"
    request.kept_as |= {"ETag": tag, "Cache-Control": rule}
    if f'"{stamp}"' in (request.header("if-none-match") or ""):
        raise Unchanged
