"""What belongs to no feature: static files, and the answer to an unknown address."""

from chalicelib.gateways.context import Context
from chalicelib.pages.door import Pages
from chalicelib.pages.rendering import static_file
from chalicelib.web.messages import Reply, Request
from chalicelib.web.routes import Access
from chalicelib.web.site import UNKNOWN_PAGE

pages = Pages(__name__)


@pages.get("/static/{name}", Access.ANYONE)
def static(ctx: Context, name: str) -> Reply:
    headers = {"Cache-Control": "public, max-age=31536000"}
    if name == "offline.js":  # a service worker may otherwise serve only its own folder
        headers["Service-Worker-Allowed"] = "/tournaments/"
    return Reply(*static_file(name), headers=headers)


@pages.get(UNKNOWN_PAGE, Access.ANYONE)
def unknown_page(ctx: Context, request: Request) -> None:
    request.refuse_as_unrouted()
