from datetime import date
from typing import Self

from pydantic import Field

from chalicelib.core.models import View
from chalicelib.players.duplicates import DuplicateGroup, Pair
from chalicelib.players.known_players import Recognition
from chalicelib.players.models import Player
from chalicelib.registrations.models import Entry, EntryStatus
from chalicelib.standings.tables import Standing
from chalicelib.tournaments.models import Tournament


class ClubPlayerView(View):
    """For directors."""

    id: str
    name: str
    email: str | None
    uscf_id: str | None
    fide_id: str | None
    nwsrs_id: str | None
    team: str | None
    grade: str | None = Field(description="As of graded_on.")
    graded_on: date | None
    birth_date: str | None = Field(description="Null unless a director has set it here.")
    rating: int | None = Field(description="Of their latest entry that had one.")
    last_entered_on: date | None
    merged_ids: list[str] = Field(description="The duplicates that were merged into them.")
    version: int

    @classmethod
    def of(cls, player: Player, **more: object) -> Self:
        schooling = player.schooling
        return cls.showing(
            player,
            name=str(player.name),
            grade=schooling and schooling.grade,
            graded_on=schooling and schooling.on,
            # An entry may hold one that its section does not show to directors.
            birth_date=player.birth_date if "birth_date" in player.set_by_hand else None,
            **more,
        )


class DuplicateGroupView(View):
    players: list[ClubPlayerView] = Field(description="The one who entered first is first.")
    reason: str

    @classmethod
    def of(cls, group: DuplicateGroup) -> Self:
        return cls(players=[*map(ClubPlayerView.of, group.players)], reason=group.reason)


class DuplicateView(View):
    player: ClubPlayerView = Field(description="The one who entered first.")
    duplicate: ClubPlayerView
    reason: str

    @classmethod
    def of(cls, pair: Pair) -> Self:
        earlier, later = ClubPlayerView.of(pair.earlier), ClubPlayerView.of(pair.later)
        return cls(player=earlier, duplicate=later, reason=pair.reason)


class PlayerEntry(View):
    entry_id: str
    tournament_id: str
    tournament: str
    starts_on: date
    section: str
    entered_as: str
    status: EntryStatus
    rating: int | None
    place: int | None = Field(description="Null until the tournament is completed.")
    out_of: int | None
    points: float | None

    @classmethod
    def of(
        cls, tournament: Tournament, entry: Entry, standing: Standing | None, players: int | None
    ) -> Self:
        section = tournament.section_even_if_removed(entry.section_id)
        return cls(
            entry_id=entry.id,
            tournament_id=tournament.id,
            tournament=tournament.name,
            starts_on=tournament.starts_on,
            section=section.name,
            entered_as=str(entry.player.name),
            status=entry.status,
            rating=section.rating_of(entry.player),
            place=standing.place if standing else None,
            out_of=players,
            points=float(standing.points) if standing and standing.scored else None,
        )


class MergedPlayerView(ClubPlayerView):
    entered_twice: list[PlayerEntry] = Field(description="In one section. Withdraw one of them.")


class RegularView(ClubPlayerView):
    entry_id: str | None = Field(description="Theirs in this tournament.")


class TickedPlayerView(View):
    player_id: str
    entry_id: str | None
    refusal: str | None = Field(description="Why they have no entry.")


class LookalikeView(ClubPlayerView):
    reason: str


class RecognitionView(View):
    """With neither a player nor candidates, they are new."""

    player: ClubPlayerView | None = Field(description="When it is sure.")
    candidates: list[LookalikeView] = Field(description="Answer with player_id or other_than.")

    @classmethod
    def of(cls, found: Recognition) -> Self:
        return cls(
            player=ClubPlayerView.of(found.player) if found.player else None,
            candidates=[LookalikeView.of(one, reason=reason) for one, reason in found.candidates],
        )
