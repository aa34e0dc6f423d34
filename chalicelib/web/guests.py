"""Where a request came from, and how much of the site a guest's network may use."""

import hmac
from ipaddress import IPv6Address, ip_address, ip_network

from chalicelib.gateways.allowances import Allowance
from chalicelib.gateways.context import Context
from chalicelib.web.messages import Request

# Generous, since a form may be refused twice and a page reloaded many times.
READS = Allowance("page views", per_guest=30, batch=10)
CHANGES = Allowance("forms", per_guest=4)
# Apart from those, so that a hall on one Wi-Fi leaves the entry form its share. A phone polls
# 300 times in a window.
FOLLOWING = Allowance("views of pairings and standings", per_guest=1500, batch=100)
REPORTING = Allowance("reports of results", per_guest=10, batch=10)


def limit_guests(ctx: Context, request: Request, own: Allowance | None) -> None:
    if not (ctx.actor or request.path.startswith("/static/")):
        (own or (READS if request.method == "GET" else CHANGES)).spend(ctx)


def network_of(ctx: Context, request: Request) -> str:
    address = vouched_for(ctx, request) or request.peer
    try:
        parsed = ip_address(address)
    except ValueError:
        return address
    if isinstance(parsed, IPv6Address):  # each home or phone is given a whole /64
        return str(parsed.ipv4_mapped or ip_network((parsed, 64), strict=False))
    return address


def vouched_for(ctx: Context, request: Request) -> str | None:
    """Anyone can call API Gateway and claim an address, but only CloudFront knows the secret."""
    proof, viewer = request.header("x-origin-secret"), request.header("cloudfront-viewer-address")
    if not (proof and viewer):
        return None
    is_cloudfront = hmac.compare_digest(proof.encode(), ctx.parameters["origin-secret"].encode())
    return viewer.rpartition(":")[0].strip("[]") if is_cloudfront else None
