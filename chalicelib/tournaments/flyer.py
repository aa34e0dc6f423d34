from io import BytesIO

from chalicelib.gateways.context import Context
from chalicelib.tournaments.access import announced
from chalicelib.tournaments.addresses import short_url


def qr_code(ctx: Context, tournament_id: str) -> bytes:
    return as_qr_code(short_url(ctx, announced(ctx, tournament_id)))


def as_qr_code(link: str) -> bytes:
    """An SVG image, with enough redundancy to survive a noticeboard."""
    import segno  # seldom needed, so kept out of cold starts

    image = BytesIO()
    segno.make_qr(link, error="q").save(image, kind="svg", scale=10, light="white")
    return image.getvalue()
