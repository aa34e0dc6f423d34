"""Times in these views carry the tournament's own offset."""

from datetime import date, datetime
from typing import Self

from pydantic import Field

from chalicelib.core.clock import in_zone
from chalicelib.core.models import View
from chalicelib.core.money import Currency
from chalicelib.gateways.context import Context
from chalicelib.tournaments.models import PaymentOption, Seats, Section, Tournament


class SectionView(View):
    id: str
    name: str
    capacity: int | None
    taken: int = Field(description="Registered players, and seats held for a payment.")

    @classmethod
    def of(cls, section: Section, seats: Seats) -> Self:
        return cls.showing(section, seats)


class PaymentOptionView(View):
    id: str
    description: str
    amount: str
    section_id: str | None
    available_from: datetime | None
    available_until: datetime | None

    @classmethod
    def of(cls, tournament: Tournament, option: PaymentOption) -> Self:
        return cls.showing(
            option,
            amount=option.price.decimal,
            available_from=in_zone(option.available_from, tournament.zone),
            available_until=in_zone(option.available_until, tournament.zone),
        )


class TournamentSummary(View):
    id: str
    name: str
    starts_on: date
    ends_on: date | None
    place: str | None


class TournamentView(TournamentSummary):
    club_id: str
    url: str = Field(description="The public page.")
    short_url: str = Field(description="For flyers. It leads to the registration form.")
    timezone: str
    currency: Currency
    description: str | None
    time_control: str | None
    rounds: int | None
    round_times: list[datetime | None]
    registration_deadline: datetime | None
    registration_open: bool
    sections: list[SectionView]
    payment_options: list[PaymentOptionView]
    version: int

    @classmethod
    def of(cls, ctx: Context, tournament: Tournament, seats: dict[str, Seats]) -> Self:
        zone = tournament.zone
        return cls.showing(
            tournament,
            url=public_url(ctx, tournament),
            short_url=short_url(ctx, tournament),
            round_times=[in_zone(time, zone) for time in tournament.round_times],
            registration_deadline=in_zone(tournament.registration_deadline, zone),
            registration_open=tournament.takes_entries_at(ctx.now()),
            sections=[SectionView.of(each, seats[each.id]) for each in tournament.sections],
            payment_options=[
                PaymentOptionView.of(tournament, option) for option in tournament.payment_options
            ],
        )


def public_url(ctx: Context, tournament: Tournament) -> str:
    return ctx.url(f"/tournaments/{tournament.id}")


def short_url(ctx: Context, tournament: Tournament) -> str:
    return ctx.url(f"/t/{tournament.id}")
