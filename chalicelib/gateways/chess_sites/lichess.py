"""Lichess: its own users, and its copy of FIDE's list, for which FIDE has no API."""

from pydantic import RootModel

from chalicelib.gateways.chess_sites.types import NoSuchPlayer, RatedPlayer, Rating
from chalicelib.gateways.chess_sites.web_api import WebApi, Wire

MOST_MATCHES = 10

_SPEEDS = ("bullet", "blitz", "rapid", "classical", "correspondence")


class _FidePlayer(Wire):
    id: str
    name: str  # "Last, First", or one name alone
    federation: str | None = None
    year: int | None = None
    title: str | None = None
    gender: str | None = None
    standard: int | None = None
    rapid: int | None = None
    blitz: int | None = None


class _Performance(Wire):
    # Puzzle modes are listed too, with other fields.
    rating: int = 0
    games: int = 0
    prov: bool = False


class _User(Wire):
    id: str
    username: str
    title: str | None = None
    disabled: bool = False
    perfs: dict[str, _Performance] = {}


class Lichess:
    def __init__(self, api: WebApi) -> None:
        self._api = api

    def fide_player(self, fide_id: str) -> RatedPlayer:
        return _rated(self._api.get(f"/api/fide/player/{fide_id}", _FidePlayer))

    def search_fide(self, name: str) -> list[RatedPlayer]:
        found = self._api.get("/api/fide/player", RootModel[list[_FidePlayer]], q=name)
        return [_rated(player) for player in found.root[:MOST_MATCHES]]

    def user(self, username: str) -> RatedPlayer:
        user = self._api.get(f"/api/user/{username}", _User)
        if user.disabled:
            raise NoSuchPlayer
        # A speed that was never played still shows its starting rating.
        ratings = {
            speed: Rating(value=played.rating, provisional=played.prov, games=played.games)
            for speed in _SPEEDS
            if (played := user.perfs.get(speed)) and played.games
        }
        return RatedPlayer(id=user.id, family_name=user.username, title=user.title, ratings=ratings)


def _rated(player: _FidePlayer) -> RatedPlayer:
    family, _, given = player.name.partition(",")
    ratings = {"standard": player.standard, "rapid": player.rapid, "blitz": player.blitz}
    return RatedPlayer(
        id=player.id,
        given_name=given.strip(),
        family_name=family.strip(),
        title=player.title,
        ratings={speed: Rating(value=value) for speed, value in ratings.items() if value},
        region=player.federation,
        birth_year=player.year,
        gender=player.gender,
    )
