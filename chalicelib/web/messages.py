"""Requests and replies, apart from Chalice's."""

import gzip
import re
from dataclasses import dataclass, field, replace
from typing import NoReturn
from urllib.parse import urlencode

from chalice.app import Request as ChaliceRequest

from chalicelib.core.errors import NotFound, TooLarge, WrongMethod

MOST_BODY_BYTES = 1024 * 1024
MOST_REPLY_BYTES = 4_500_000  # base64 makes this 6 MB, which is all that Lambda will carry
WORTH_COMPRESSING = 1024


class Request:
    def __init__(self, received: ChaliceRequest) -> None:
        self._received = received
        self.id: str = received.context["requestId"]
        self.peer: str = received.context["identity"]["sourceIp"] or ""
        self.method = received.method
        self.path: str = received.to_original_event()["path"]
        self.query: dict[str, str] = dict(received.query_params or {})
        self.kept_as: dict[str, str] = {}  # headers for its reply, from caching.py and sharing.py

    def ticked(self, name: str) -> list[str]:
        """Every value that the address gives a name, as a group of checkboxes does."""
        given = self._received.query_params
        return given.getlist(name) if given and name in given else []

    def header(self, name: str) -> str | None:
        value: str | None = self._received.headers.get(name)
        return value

    @property
    def address(self) -> str | None:
        """Where a link would lead back to it. None if only a form can be sent there."""
        if "GET" not in self._received.context["allowedMethods"]:
            return None
        return f"{self.path}?{urlencode(self.query)}" if self.query else self.path

    @property
    def takes_gzip(self) -> bool:
        offered = (self.header("accept-encoding") or "").replace(" ", "").lower().split(",")
        return any(re.fullmatch(r"gzip(;q=(1[.0]*|0\.0*[1-9]\d*))?", each) for each in offered)

    def cookie(self, name: str) -> str | None:
        # http.cookies gives up at the first cookie that it dislikes, which may be another site's.
        pairs = (part.strip().partition("=") for part in (self.header("cookie") or "").split(";"))
        return next((value for key, _, value in pairs if key == name), None)

    def body(self, most_bytes: int = MOST_BODY_BYTES) -> bytes:
        body = self._received.raw_body
        if len(body) > most_bytes:
            raise TooLarge("body_too_large", f"A request can be at most {most_bytes >> 20} MB.")
        return body.encode() if isinstance(body, str) else body

    def refuse_as_unrouted(self) -> NoReturn:
        allowed = self._received.context["allowedMethods"]
        raise WrongMethod(allowed) if allowed else NotFound("address")


@dataclass
class Reply:
    body: bytes = b""
    content_type: str = "text/plain; charset=utf-8"
    status: int = 200
    headers: dict[str, str] = field(default_factory=dict)
    cookies: list[str] = field(default_factory=list)

    def packed_for(self, request: Request) -> "Reply":
        """Compressed here, since CloudFront compresses only what it may cache."""
        reply = self
        if len(self.body) > WORTH_COMPRESSING and request.takes_gzip:
            headers = self.headers | {"Content-Encoding": "gzip", "Vary": "Accept-Encoding"}
            reply = replace(self, body=gzip.compress(self.body, 5, mtime=0), headers=headers)
        if len(reply.body) > MOST_REPLY_BYTES:
            advice = "Ask for less" if request.takes_gzip else "Send Accept-Encoding: gzip"
            raise TooLarge("reply_too_large", f"A reply can be at most 4.5 MB. {advice}.")
        return reply


def download(body: bytes, content_type: str, filename: str) -> Reply:
    plain_name = re.sub(r"[^A-Za-z0-9._]+", "-", filename).strip("-")
    disposition = f'attachment; filename="{plain_name}"'
    return Reply(body, content_type, headers={"Content-Disposition": disposition})
