"""The registration form's state between presses, and the total that it showed."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from chalicelib.core.decoding import decode
from chalicelib.core.errors import Invalid
from chalicelib.core.fields import Amount, Id, Line
from chalicelib.core.ids import digest
from chalicelib.core.models import Query
from chalicelib.players.models import Profile
from chalicelib.players.views import IdentityView, ProfileView
from chalicelib.registrations.commands import AskPrice, Choices
from chalicelib.registrations.models import MOST_LINES

Values = dict[str, Any]


class Shown(Query):
    """What the form says that it showed, so that no other total can be charged."""

    prices: dict[Id, Amount] = {}  # by payment option, or by section where there was no choice
    quoted_for: Id | None = None
    quoted_total: Amount | None = None
    action: Line | None = None
    add_section: Id | None = None

    def total_for(self, asked: AskPrice) -> Decimal | None:
        """None if they have yet to see what their code takes off."""
        if asked.promo_code:
            return self.quoted_total if self.quoted_for == fingerprint(asked) else None
        prices = (
            self.prices.get(each.payment_option_id or each.section_id, Decimal(0))
            * (len(each.rounds) or 1)
            for each in asked.entries
        )
        return sum(prices, Decimal(0))


def fingerprint(asked: AskPrice) -> str:
    return digest(asked.model_dump_json())[:32]


def players_in(values: Values) -> list[Values]:
    found = values.get("entries")
    return (
        [each for each in found if isinstance(each, dict)][:MOST_LINES]
        if isinstance(found, list)
        else []
    )


def price_asked(values: Values) -> AskPrice:
    choices = [
        {name: each[name] for name in Choices.model_fields if name in each}
        for each in players_in(values)
    ]
    return decode(AskPrice, {"entries": choices, "promo_code": values.get("promo_code")})


def filled_from(profile: Profile) -> Values:
    details = ProfileView.of(profile).model_dump(
        mode="json", include=set(IdentityView.model_fields)
    )
    return details | {"profile_id": profile.id}


@dataclass(frozen=True)
class Edit:
    """A button that changes the form, and does not send it."""

    shown: Shown
    profiles: list[Profile]

    def applied_to(self, values: Values) -> Values:
        verb, _, rest = (self.shown.action or "").partition(":")
        place, _, profile_id = rest.partition(":")
        players = players_in(values)
        chosen = next((each for index, each in enumerate(players) if str(index) == place), None)
        if verb == "add":
            players.append(self._another(players))
        elif verb == "remove" and len(players) > 1:
            players = [each for each in players if each is not chosen]
        elif verb == "fill" and chosen:
            blank = dict.fromkeys([*IdentityView.model_fields, "profile_id"])
            chosen |= next(
                (filled_from(each) for each in self.profiles if each.id == profile_id), blank
            )
        return values | {"entries": players}

    def _another(self, players: list[Values]) -> Values:
        if not players or len(players) >= MOST_LINES:
            raise Invalid.at(
                "add_section", "limit_reached", f"An order is for 1 to {MOST_LINES} players."
            )
        # Siblings and pupils mostly share these.
        shared = {name: players[-1].get(name) for name in ("team", "phone")}
        return shared | {"section_id": self.shown.add_section or players[-1].get("section_id")}
