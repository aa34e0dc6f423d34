"""What a tournament has to offer a player right now."""

from dataclasses import dataclass

from chalicelib.clubs.models import Club
from chalicelib.clubs.store import get_club
from chalicelib.core.errors import Problem
from chalicelib.core.money import Money
from chalicelib.gateways.context import Context, rereading
from chalicelib.players.models import Title
from chalicelib.tournaments import store
from chalicelib.tournaments.admission import why_turned_away
from chalicelib.tournaments.eligibility import explained
from chalicelib.tournaments.fees.pricing import options_on_offer, ordinary, public_options
from chalicelib.tournaments.fees.store import read_stock
from chalicelib.tournaments.models import PaymentOption, Section, Tournament
from chalicelib.tournaments.seats import Seats


@dataclass(frozen=True)
class SectionOffer:
    section: Section
    seats: Seats
    options: list[PaymentOption]
    is_free: bool

    @property
    def is_on_sale(self) -> bool:
        return not self.section.closed and (self.is_free or bool(self.options))

    @property
    def has_choice(self) -> bool:
        return len(self.options) > 1 or self.goes_by_player

    @property
    def goes_by_player(self) -> bool:
        return any(option.only_for for option in self.options)

    @property
    def goes_by_rating(self) -> bool:
        return any(each.only_for and "rating" in each.only_for.rules() for each in self.options)

    @property
    def titles(self) -> list[Title]:
        """Those that one of its fees is for."""
        wanted = {title for each in self.options if each.only_for for title in each.only_for.titles}
        return [title for title in Title if title in wanted]

    @property
    def advertised(self) -> list[Money]:
        """The ordinary prices, lowest first. A free tier beside a real price is not one."""
        prices = sorted({option.price for option in ordinary(self.options)})
        return list(filter(None, prices)) or prices

    @property
    def eligibility(self) -> str | None:
        return explained(self.section)


@dataclass(frozen=True)
class Offer:
    club: Club
    tournament: Tournament
    refusal: Problem | None  # why the caller cannot register
    sections: dict[str, SectionOffer]

    @property
    def is_open(self) -> bool:
        return self.refusal is None


@rereading
def show_offer(ctx: Context, tournament_id: str) -> Offer:
    tournament, seats = store.get_with_seats(ctx.table, tournament_id)
    sections = {
        section.id: SectionOffer(
            section,
            seats[section.id],
            options_on_offer(tournament, section.id, ctx.now()),
            is_free=not public_options(tournament, section.id),
        )
        for section in tournament.sections
    }
    club = get_club(ctx.for_show().table, tournament.club_id)
    return Offer(club, tournament, why_turned_away(ctx, tournament), sections)


def show_stock(ctx: Context, tournament: Tournament) -> dict[str, int]:
    return {each: max(left, 0) for each, left in read_stock(ctx.table, tournament).items()}
