"""The US Chess ratings API. It leaves out whatever is empty, and promises no field."""

from contextlib import suppress
from datetime import date
from typing import Generic, TypeVar

from chalicelib.gateways.chess_sites.types import (
    NoSuchPlayer,
    RatedPlayer,
    Rating,
    ServiceUnavailable,
)
from chalicelib.gateways.chess_sites.web_api import WebApi, Wire

Item = TypeVar("Item")

MOST_MATCHES = 10
PAGE_SIZE = 100
MOST_PAGES = 10

_SPEEDS = {"R": "regular", "Q": "quick", "B": "blitz"}
_TITLES = {"G": "GM", "I": "IM", "M": "IM", "F": "FM", "C": "CM"}
_TITLES |= {f"W{code}": f"W{title}" for code, title in _TITLES.items()}
# A national master was once rated 2200, and so has this floor. Asking about nobody else's awards
# halves the requests.
_MASTERS_FLOOR = 2000


class _Rating(Wire):
    rating_system: str = ""
    rating: int | None = None
    is_provisional: bool = False
    games_played: int | None = None


class _Member(Wire):
    id: str | None = None
    first_name: str | None = None
    last_name: str | None = None
    state_rep: str | None = None
    status: str | None = None
    expiration_date: date | None = None
    gender: str | None = None
    fide_id: str | None = None
    fide_title: str | None = None
    ratings: list[_Rating] = []

    @property
    def name(self) -> str:
        """The one that they are listed under."""
        return self.last_name or self.first_name or ""


class _Published(Wire):
    source: str = ""
    rating: int | None = None
    provisional_game_count: int | None = None


class _Supplement(Wire):
    rating_supplement_date: date = date.max  # so that one with no date is never in force
    ratings: list[_Published] = []


class _Award(Wire):
    type: str | None = None


class _Page(Wire, Generic[Item]):
    items: list[Item] = []
    has_next_page: bool = False


class UsChess:
    def __init__(self, api: WebApi, *, has_awards: bool) -> None:
        self._api = api
        self._has_awards = has_awards

    def member(self, member_id: str) -> RatedPlayer:
        member = self._api.get(f"/members/{member_id}", _Member)
        if not (member.id or member.name):
            raise ServiceUnavailable("unreadable reply")
        player = _rated(member, member_id)
        return player.but(title="NM") if self._is_national_master(player) else player

    def search(self, name: str) -> list[RatedPlayer]:
        page = self._api.get("/members", _Page[_Member], Fuzzy=name, Offset=0, Size=MOST_MATCHES)
        return [_rated(member, member.id) for member in page.items if member.id and member.name]

    def ratings_published_by(self, member_id: str, day: date) -> dict[str, Rating]:
        """From the last monthly supplement that is dated no later than the day."""
        supplements = self._all(f"/members/{member_id}/rating-supplements", _Page[_Supplement])
        published = {each.rating_supplement_date: each.ratings for each in supplements}
        latest = max((each for each in published if each <= day), default=None)
        return {
            _SPEEDS[each.source]: Rating(
                value=each.rating,
                provisional=each.provisional_game_count is not None,
                games=each.provisional_game_count,
            )
            for each in (published[latest] if latest else [])
            if each.rating and each.source in _SPEEDS
        }

    def _is_national_master(self, player: RatedPlayer) -> bool:
        regular = player.ratings.get("regular")
        if player.title or not self._has_awards or not regular or regular.value < _MASTERS_FLOOR:
            return False
        awards = self._all(f"/members/{player.id}/awards", _Page[_Award])
        return any(award.type == "NationalMaster" for award in awards)

    def _all(self, path: str, shape: type[_Page[Item]]) -> list[Item]:
        items: list[Item] = []
        with suppress(NoSuchPlayer):  # some members have no such record
            for _ in range(MOST_PAGES):
                page = self._api.get(path, shape, Offset=len(items), Size=PAGE_SIZE)
                items += page.items
                if not page.has_next_page:
                    return items
            raise ServiceUnavailable("endless list")
        return items


def _rated(member: _Member, member_id: str) -> RatedPlayer:
    fide_id = (member.fide_id or "").lstrip("0")  # "0" is none
    return RatedPlayer(
        id=member_id,
        given_name=(member.last_name and member.first_name) or "",
        family_name=member.name,
        title=_TITLES.get(member.fide_title or ""),
        ratings={
            _SPEEDS[each.rating_system]: Rating(
                value=each.rating, provisional=each.is_provisional, games=each.games_played
            )
            for each in member.ratings
            if each.rating and each.rating_system in _SPEEDS
        },
        region=member.state_rep,
        gender=member.gender,
        fide_id=fide_id if fide_id.isdecimal() else None,
        is_member=member.status in ("Active", "Expired"),
        member_until=member.expiration_date,
    )
