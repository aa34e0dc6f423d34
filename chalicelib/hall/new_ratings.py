"""What a section's games are likely to do to its players' ratings. No I/O."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from chalicelib.gateways.chess_sites.types import Rating
from chalicelib.hall.rows import Estimate
from chalicelib.results.slots import Entries
from chalicelib.standings.estimates import fide, uschess
from chalicelib.standings.estimates.games import RatedGame
from chalicelib.tournaments.formats import RatingBody
from chalicelib.tournaments.models import Section, Tournament
from chalicelib.tournaments.time_controls import UsChessSpeed, read_time_control


class Competitor(NamedTuple):
    key: str
    rating: int | None  # the one that the section goes by
    birth_date: str | None
    met: list[tuple[str, int]]  # each rated game's opponent, and the half-points scored


class NewRatings:
    def __init__(self, tournament: Tournament, section: Section, entries: Entries) -> None:
        self._section = section
        self._entries = entries
        self._year = tournament.starts_on.year
        self._control = read_time_control(section.time_control or tournament.time_control)

    def of(self, competitors: Iterable[Competitor]) -> dict[str, list[Estimate]]:
        """By key. NWSRS has no formula here."""
        formulas = {RatingBody.USCHESS: self._us_chess, RatingBody.FIDE: self._fide}
        field = [*competitors] if self._section.rated_by else []
        found: dict[str, list[Estimate]] = {}
        for body, formula in formulas.items():
            if body in self._section.rated_by:
                for key, estimate in formula(field):
                    found.setdefault(key, []).append(estimate)
        return found

    def _us_chess(self, field: Sequence[Competitor]) -> Iterator[tuple[str, Estimate]]:
        """An unrated opponent counts at the first rating that their own games suggest."""
        played_at = self._control.us_chess_speed if self._control else UsChessSpeed.REGULAR
        if not played_at:
            return
        is_dual = played_at is UsChessSpeed.DUAL
        speed = "regular" if is_dual else played_at.lower()
        held = self._held(field, RatingBody.USCHESS, speed)
        before = {key: rating.value for key, rating in held.items()}
        first = {
            player.key: uschess.first_rating(games)
            for player in field
            if player.key not in held and (games := _against(player, before))
        }
        for key, after in first.items():
            yield key, Estimate(RatingBody.USCHESS, speed, None, after)
        strengths = before | first
        for player in field:
            if (rating := held.get(player.key)) and (games := _against(player, strengths)):
                after = uschess.new_rating(
                    rating.value,
                    games,
                    based_on=rating.games,
                    most_meetings=max(Counter(key for key, _ in player.met).values()),
                    dual=is_dual,
                )
                yield player.key, Estimate(RatingBody.USCHESS, speed, rating.value, after)

    def _fide(self, field: Sequence[Competitor]) -> Iterator[tuple[str, Estimate]]:
        speed = self._control.fide_speed if self._control else "standard"
        before = {
            key: held.value for key, held in self._held(field, RatingBody.FIDE, speed).items()
        }
        for player in field:
            rating, games = before.get(player.key), _against(player, before)
            if rating and games:
                age = self._year - int(player.birth_date[:4]) if player.birth_date else None
                after = fide.new_rating(rating, games, age=age, standard=speed == "standard")
                yield player.key, Estimate(RatingBody.FIDE, speed, rating, after)
            elif first := fide.first_rating(games):
                yield player.key, Estimate(RatingBody.FIDE, speed, None, first)

    def _held(self, field: Sequence[Competitor], body: RatingBody, speed: str) -> dict[str, Rating]:
        """A rating that names no federation is taken for that of the one the section goes by."""
        system = self._section.rating_system
        is_its_own = body.federation == (system or self._section.rated_by[0]).federation

        def rating_of(player: Competitor) -> Rating | None:
            if entry := self._entries.get(player.key):
                if named := entry.player.rating_at(body.federation, speed):
                    return named
                if player.rating != entry.player.rating and self._section.rating_of(entry.player):
                    return None  # it is another federation's, or for another speed
            return Rating(value=player.rating) if player.rating and is_its_own else None

        return {player.key: rating for player in field if (rating := rating_of(player))}


def _against(player: Competitor, ratings: dict[str, int]) -> list[RatedGame]:
    return [RatedGame(ratings[key], halves) for key, halves in player.met if key in ratings]
