"""Templates, and the static files that they link to."""

import hashlib
from decimal import Decimal
from functools import cache
from pathlib import Path

from jinja2 import Environment, ModuleLoader, PackageLoader, StrictUndefined

from chalicelib.core import clock
from chalicelib.core.errors import NotFound
from chalicelib.core.fields import time_zones
from chalicelib.core.money import Currency, Money
from chalicelib.core.words import counted, say_points, say_rounds
from chalicelib.pages.forms import flattened
from chalicelib.payments.shares import is_dues
from chalicelib.players.grades import GRADES
from chalicelib.players.models import Gender, Title
from chalicelib.ratings.sources import Source
from chalicelib.registrations.balance import balance_of
from chalicelib.registrations.bye_offers import byes_on_offer
from chalicelib.registrations.fee_doubts import fee_doubt
from chalicelib.tournaments.dates.weekly import coming_nights, is_club_night, say_nights
from chalicelib.tournaments.fees.advertised import fee_lists, other_terms, say_refund_rule
from chalicelib.tournaments.form.prominence import main_ids
from chalicelib.tournaments.oversights import oversights_in
from chalicelib.tournaments.rated import say_rated

COMPILED = Path(__file__).parent / "compiled"  # the build puts the templates here, as Python
_STATIC = Path(__file__).parent / "static"
_FOLDERS_AND_TYPES = {
    ".css": ("styles", "text/css"),
    ".js": ("scripts", "text/javascript"),
    ".svg": ("images", "image/svg+xml"),
}
_REGIONS = "Africa America Asia Atlantic Australia Europe Indian Pacific UTC"


def static_file(name: str) -> tuple[bytes, str]:
    folder, content_type = _FOLDERS_AND_TYPES.get(Path(name).suffix, ("", None))
    path = _STATIC / folder / name
    if not (content_type and path.is_file()):
        raise NotFound("file")
    return path.read_bytes(), f"{content_type}; charset=utf-8"


@cache
def _static_url(name: str) -> str:
    """The address changes with the content, so browsers can keep it for good."""
    return f"/static/{name}?v={hashlib.sha256(static_file(name)[0]).hexdigest()[:10]}"


def _zone_choices(current: str) -> list[tuple[str, str]]:
    usual = {zone for zone in time_zones() if zone.partition("/")[0] in _REGIONS.split()}
    return [(zone, zone.replace("_", " ")) for zone in sorted(usual | ({current} & time_zones()))]


templates = Environment(
    loader=ModuleLoader(COMPILED) if COMPILED.exists() else PackageLoader("chalicelib.pages"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
    finalize=lambda value: "" if value is None else value,
)
templates.globals |= {
    "static": _static_url,
    "zone_choices": _zone_choices,
    "currency_choices": [(currency, currency) for currency in Currency],
    "grade_choices": [(grade, grade) for grade in GRADES],
    "gender_choices": [(gender, gender) for gender in Gender],
    "titles": list(Title),
    "money": lambda amount, currency: Money.typed(Decimal(amount), currency, field=""),
    "balance_of": balance_of,
    "fee_doubt": fee_doubt,
    "fee_lists": fee_lists,
    "byes_on_offer": byes_on_offer,
    "main_ids": main_ids,
    "other_terms": other_terms,
    "say_refund_rule": say_refund_rule,
    "flattened": flattened,
    "zip": zip,
    "coming_nights": coming_nights,
    "say_nights": say_nights,
    "is_club_night": is_club_night,
    "oversights_in": oversights_in,
    "say_rated": say_rated,
    "federation_labels": {source: source.label for source in Source},
    "say_dates": clock.say_dates,
}
templates.tests["dues"] = is_dues
templates.filters |= {
    "date": clock.say_date,
    "time": clock.say_time,
    "moment": clock.say_moment,
    "counted": counted,
    "points": say_points,
    "total": Money.total,
    "rounds": say_rounds,
    "choices": lambda named: [(each.id, each.name) for each in named],
}
