import json

from chalicelib.api.door import JSON, Api, ApiRoute
from chalicelib.api.openapi import describe
from chalicelib.gateways.context import Context
from chalicelib.web.messages import Reply, Request
from chalicelib.web.routes import Access, declared_routes
from chalicelib.web.site import UNKNOWN_API_ROUTE

api = Api(__name__)


@api.get("/openapi.json", Access.ANYONE)
def describe_the_api(ctx: Context) -> Reply:
    routes = [
        route
        for route in declared_routes(api.current_app)
        if isinstance(route, ApiRoute) and route.path != UNKNOWN_API_ROUTE
    ]
    return Reply(json.dumps(describe(routes)).encode(), JSON)


@api.get(UNKNOWN_API_ROUTE.removeprefix("/v1"), Access.ANYONE)
def unknown_route(ctx: Context, request: Request) -> None:
    request.refuse_as_unrouted()
