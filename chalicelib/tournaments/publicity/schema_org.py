"""A tournament as a schema.org Event, which search engines read."""

from collections.abc import Iterator

from chalicelib.core.clock import in_zone
from chalicelib.core.money import Money
from chalicelib.gateways.context import Context
from chalicelib.tournaments.addresses import public_url
from chalicelib.tournaments.offer import Offer

_SCHEMA = "https://schema.org"

Thing = dict[str, object]


def as_event(ctx: Context, offer: Offer) -> Thing | None:
    """None for one that is not listed."""
    tournament, club = offer.tournament, offer.club
    if not tournament.is_listed:
        return None
    first_round = in_zone(next(iter(tournament.round_times), None), tournament.zone)
    status = "EventCancelled" if tournament.cancelled else "EventScheduled"
    organizer = _thing(
        "Organization",
        name=club.name,
        url=ctx.url(f"/clubs/{club.id}"),
        email=club.contact_email,
        telephone=club.contact_phone,
    )
    return {"@context": _SCHEMA} | _thing(
        "Event",
        name=tournament.name,
        url=public_url(ctx, tournament),
        startDate=(first_round or tournament.starts_on).isoformat(),
        endDate=tournament.last_day.isoformat(),
        eventStatus=f"{_SCHEMA}/{status}",
        description=tournament.plain_description,
        image=club.logo_path and ctx.url(club.logo_path),
        location=_location(offer),
        organizer=organizer,
        offers=list(_offers(ctx, offer)) if offer.is_open else None,
    )


def _location(offer: Offer) -> Thing | None:
    tournament = offer.tournament
    if not (place := tournament.place or tournament.city):
        return None
    address = _thing(
        "PostalAddress",
        streetAddress=tournament.place,
        addressLocality=tournament.city,
        addressRegion=tournament.state,
        postalCode=tournament.postal_code,
    )
    return _thing("Place", name=place, address=address)


def _offers(ctx: Context, offer: Offer) -> Iterator[Thing]:
    currency = offer.tournament.currency
    for each in offer.sections.values():
        if each.is_on_sale:
            yield _thing(
                "Offer",
                name=each.section.name,
                price=next(iter(each.advertised), Money.total([], currency)).decimal,
                priceCurrency=currency,
                availability=f"{_SCHEMA}/{'SoldOut' if each.seats.left == 0 else 'InStock'}",
                url=f"{public_url(ctx, offer.tournament)}/register?section={each.section.id}",
            )


def _thing(kind: str, **facts: object) -> Thing:
    return {"@type": kind, **{name: value for name, value in facts.items() if value}}
