"""The hall's rows as the API writes them."""

from datetime import datetime
from typing import Self

from pydantic import Field

from chalicelib.core.models import View
from chalicelib.hall.families import FamilyMember
from chalicelib.hall.read_hall import Hall
from chalicelib.hall.rows import CardGame, PlayerCard, entry_id_in
from chalicelib.players.models import Title
from chalicelib.registrations.models import EntryStatus
from chalicelib.registrations.tokens import entry_token
from chalicelib.results.crosstable import Colour, Result
from chalicelib.results.figures import Figure
from chalicelib.tournaments.formats import RatingBody


class PulseView(View):
    edition: int = Field(description="Another whenever pairings, standings or the notice change.")
    changes: int = Field(description="Another whenever an entry, a result or a setting changes.")


class NoticeView(View):
    text: str | None
    pinned_at: datetime | None


class CardGameView(View):
    round: int
    starts_at: datetime | None
    result: Result
    board: int | None
    colour: Colour | None
    opponent_key: str | None
    opponent: str | None
    opponent_rating: int | None


class RatingEstimateView(View):
    rated_by: RatingBody
    speed: str = Field(description="regular, quick or blitz; for FIDE, standard, rapid or blitz.")
    before: int | None = Field(description="Null for a first rating.")
    after: int = Field(description="An estimate from the games so far. It is not official.")


class PlayerCardView(View):
    key: str = Field(description="Their entry's id, if they have one.")
    entry_id: str | None
    section_id: str
    name: str
    title: Title | None
    rating: int | None
    team: str | None = Field(description="Null unless the tournament shows teams.")
    round: int | None = Field(description="Null until their section is paired.")
    current: CardGameView | None = Field(description="Null if they are not in that round.")
    games: list[CardGameView]
    points: Figure | None
    place: int | None
    out_of: int | None
    withdrawn: bool
    performance: int | None = Field(description="Null without a game against a rated player.")
    rating_estimates: list[RatingEstimateView]

    @classmethod
    def of(cls, hall: Hall, card: PlayerCard) -> Self:
        def shown(game: CardGame) -> CardGameView:
            return CardGameView.showing(game, starts_at=hall.starts_at(card.section_id, game.round))

        return cls.showing(
            card,
            entry_id=entry_id_in(card.key),
            current=shown(card.current) if card.current else None,
            games=[*map(shown, card.games)],
            rating_estimates=[*map(RatingEstimateView.showing, card.estimates)],
        )


class FamilyMemberView(View):
    entry_id: str
    token: str = Field(description="For /my-entries.")
    name: str
    section_id: str
    card: PlayerCardView | None
    status: EntryStatus | None = Field(description="Given only for someone who has no card.")

    @classmethod
    def of(cls, hall: Hall, member: FamilyMember) -> Self:
        card = PlayerCardView.of(hall, member.card) if member.card else None
        return cls.showing(member, card=card, token=entry_token(hall.ctx, member.entry_id))
