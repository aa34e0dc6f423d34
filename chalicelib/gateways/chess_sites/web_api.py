"""Reading JSON from someone else's service, within a time limit."""

from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager
from functools import partial
from typing import TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic.alias_generators import to_camel

from chalicelib.gateways.chess_sites.types import (
    AskedTooOften,
    NoSuchPlayer,
    ServiceUnavailable,
    TurnedAway,
)

Shape = TypeVar("Shape", bound=BaseModel)

# Entered around each request. It waits until one may be sent, and gives the seconds allowed.
Turn = Callable[[], AbstractContextManager[float]]


class Wire(BaseModel):
    """The part of a reply that we read."""

    model_config = ConfigDict(
        alias_generator=to_camel,
        validate_by_name=True,
        coerce_numbers_to_str=True,
        defer_build=True,
        hide_input_in_errors=True,
    )


class WebApi:
    def __init__(self, url: str, headers: Mapping[str, str], turn: Turn) -> None:
        self._url = url
        self._headers = {"Accept": "application/json", **headers}
        self._turn = turn

    def get(self, path: str, shape: type[Shape], **query: str | int) -> Shape:
        """Errors are told by their status alone, since no service documents their bodies."""
        with self._turn() as seconds:
            status, body = self._fetch(path, query, seconds)
            if status == 429:
                raise AskedTooOften("429")
        if status in (404, 410):
            raise NoSuchPlayer
        if status in (401, 403):
            raise TurnedAway(str(status))
        if status != 200:
            raise ServiceUnavailable(str(status))
        try:
            return shape.model_validate_json(body)
        except ValidationError:
            raise ServiceUnavailable("unreadable reply") from None

    def _fetch(
        self, path: str, query: Mapping[str, str | int], seconds: float
    ) -> tuple[int, bytes]:
        import requests  # here, because most cold starts never need it

        # A redirect is not followed, since it would carry the API key elsewhere.
        send = partial(requests.get, headers=self._headers, timeout=seconds, allow_redirects=False)
        # That timeout is for each read. Only another thread can put a limit on the whole.
        sender = ThreadPoolExecutor(1)
        try:
            reply = sender.submit(send, self._url + path, query).result(seconds)
        except (requests.RequestException, TimeoutError) as error:
            # The error's own text has the address, and so a player's id or name.
            raise ServiceUnavailable(type(error).__name__) from None
        finally:
            sender.shutdown(wait=False)
        return reply.status_code, reply.content
