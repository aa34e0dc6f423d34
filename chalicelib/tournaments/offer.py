"""What a tournament has to offer a player right now."""

from dataclasses import dataclass

from chalicelib.clubs.manage import show_club
from chalicelib.clubs.models import Club
from chalicelib.gateways.context import Context, rereading
from chalicelib.tournaments import store
from chalicelib.tournaments.models import PaymentOption, Seats, Section, Tournament
from chalicelib.tournaments.pricing import options_of, options_on_offer


@dataclass(frozen=True)
class SectionOffer:
    section: Section
    seats: Seats
    options: list[PaymentOption]
    is_free: bool

    @property
    def is_on_sale(self) -> bool:
        return self.is_free or bool(self.options)


@dataclass(frozen=True)
class Offer:
    club: Club
    tournament: Tournament
    is_open: bool
    sections: dict[str, SectionOffer]


@rereading
def show_offer(ctx: Context, tournament_id: str) -> Offer:
    tournament, seats = store.get_with_seats(ctx.table, tournament_id)
    sections = {
        section.id: SectionOffer(
            section,
            seats[section.id],
            options_on_offer(tournament, section.id, ctx.now()),
            is_free=not options_of(tournament, section.id),
        )
        for section in tournament.sections
    }
    club = show_club(ctx, tournament.club_id)
    return Offer(club, tournament, tournament.takes_entries_at(ctx.now()), sections)
