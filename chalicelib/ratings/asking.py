"""Questions for the rating services: from the cache where it can be, and otherwise in turn.

Each gives None or nothing for "there is no such player", and raises ServiceUnavailable when there
is no answer. Only answers are cached.
"""

from collections.abc import Callable
from datetime import date, datetime, timedelta
from functools import partial

from chalicelib.core.telemetry import count, logger
from chalicelib.gateways.chesscom import ChessCom
from chalicelib.gateways.context import Context
from chalicelib.gateways.lichess import Lichess
from chalicelib.gateways.rating_types import NoSuchPlayer, RatedPlayer, ServiceUnavailable
from chalicelib.gateways.uschess import UsChess
from chalicelib.gateways.web_api import WebApi
from chalicelib.ratings import store
from chalicelib.ratings.models import Answer, Service, Source
from chalicelib.ratings.pacing import Patience, Priority, turn

FRESH_FOR = timedelta(hours=12)
# People join at the desk, and type their new id a moment later.
NOBODY_FRESH_FOR = timedelta(minutes=2)


class Asker:
    """Its questions share one allowance of time, which starts now."""

    def __init__(self, ctx: Context, priority: Priority, *, since: datetime | None = None) -> None:
        """An answer from before `since` is not good enough."""
        self.ctx = ctx
        self._patience = Patience(priority)
        self._since = since

    def player(self, source: Source, player_id: str) -> RatedPlayer | None:
        fetch = {
            Source.USCF: lambda: self._uschess().member(player_id),
            Source.FIDE: lambda: self._lichess().fide_player(player_id),
            Source.LICHESS: lambda: self._lichess().user(player_id),
            Source.CHESSCOM: lambda: ChessCom(self._api(Service.CHESSCOM)).player(player_id),
        }[source]
        found = self._ask(source, player_id, lambda: [fetch()])  # type: ignore[no-untyped-call]
        return found[0] if found else None

    def in_supplement(self, member: RatedPlayer, month: date) -> RatedPlayer:
        """The member with the ratings of that month, or of the latest if it is still to come."""
        day = min(month, self.ctx.now().date()).replace(day=1)

        def fetch() -> list[RatedPlayer]:
            return [member.but(ratings=self._uschess().ratings_published_by(member.id, day))]

        return member.but(ratings=self._ask(Source.USCF, f"{member.id} {day}", fetch)[0].ratings)

    def search(self, source: Source, name: str) -> list[RatedPlayer]:
        search = self._uschess().search if source is Source.USCF else self._lichess().search_fide
        return self._ask(source, f"? {name}", partial(search, name))

    def _ask(
        self, source: Source, about: str, fetch: Callable[[], list[RatedPlayer]]
    ) -> list[RatedPlayer]:
        question, now = f"{source} {about.casefold()}", self.ctx.now()
        answer = store.find_answer(self.ctx.table, question)
        if answer and self._is_fresh(answer, now):
            return answer.players
        try:
            players = fetch()
        except NoSuchPlayer:
            players = []
        except ServiceUnavailable as error:
            logger.warning("No rating", source=source, reason=str(error))
            count("RatingUnavailable")
            raise
        self.ctx.table.commit(store.save_answer(question, Answer(players=players, asked_at=now)))
        return players

    def _is_fresh(self, answer: Answer, now: datetime) -> bool:
        oldest = now - (FRESH_FOR if answer.players else NOBODY_FRESH_FOR)
        return answer.asked_at >= max(oldest, self._since or oldest)

    def _uschess(self) -> UsChess:
        return UsChess(
            self._api(Service.USCHESS), has_awards=self.ctx.settings.uschess_version == "v1"
        )

    def _lichess(self) -> Lichess:
        return Lichess(self._api(Service.LICHESS))

    def _api(self, service: Service) -> WebApi:
        settings = self.ctx.settings
        url = {
            Service.USCHESS: f"{settings.uschess_url}/api/{settings.uschess_version}",
            Service.LICHESS: settings.lichess_url,
            Service.CHESSCOM: settings.chesscom_url,
        }[service]
        # Chess.com refuses a caller that gives no way to reach it.
        headers = {"User-Agent": f"Clubknight (contact: {settings.mail_from})"}
        if service is Service.USCHESS and settings.uschess_version == "v2":
            headers["X-Api-Key"] = self.ctx.parameters["uschess-api-key"]
        return WebApi(url, headers, partial(turn, self.ctx, service, self._patience))
