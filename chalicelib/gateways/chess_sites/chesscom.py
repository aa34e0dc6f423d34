"""Chess.com's published data."""

from chalicelib.gateways.chess_sites.types import NoSuchPlayer, RatedPlayer, Rating
from chalicelib.gateways.chess_sites.web_api import WebApi, Wire


class _Profile(Wire):
    username: str
    title: str | None = None
    status: str = ""


class _Last(Wire):
    rating: int


class _Results(Wire):
    win: int = 0
    loss: int = 0
    draw: int = 0


class _Played(Wire):
    last: _Last
    record: _Results | None = None

    @property
    def rating(self) -> Rating:
        games = self.record.win + self.record.loss + self.record.draw if self.record else None
        return Rating(value=self.last.rating, games=games)


class _Stats(Wire):
    chess_bullet: _Played | None = None
    chess_blitz: _Played | None = None
    chess_rapid: _Played | None = None
    chess_daily: _Played | None = None


class ChessCom:
    def __init__(self, api: WebApi) -> None:
        self._api = api

    def player(self, username: str) -> RatedPlayer:
        path = f"/pub/player/{username.lower()}"  # any other case is redirected
        profile = self._api.get(path, _Profile)
        if profile.status.startswith("closed"):
            raise NoSuchPlayer
        stats = self._api.get(f"{path}/stats", _Stats)
        ratings = {name.removeprefix("chess_"): played.rating for name, played in stats if played}
        return RatedPlayer(
            id=profile.username, family_name=profile.username, title=profile.title, ratings=ratings
        )
