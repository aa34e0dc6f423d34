"""Questions for the rating services: from the cache where it can be, and otherwise in turn.

Each gives None or nothing for "there is no such player", and raises ServiceUnavailable when there
is no answer. Only answers are cached.
"""

from collections.abc import Callable, Collection
from datetime import date, datetime, timedelta
from functools import partial

from chalicelib.core.telemetry import count, logger
from chalicelib.gateways.chess_sites.chesscom import ChessCom
from chalicelib.gateways.chess_sites.lichess import Lichess
from chalicelib.gateways.chess_sites.types import (
    NoSuchPlayer,
    RatedPlayer,
    ServiceUnavailable,
    TurnedAway,
)
from chalicelib.gateways.chess_sites.uschess import UsChess
from chalicelib.gateways.chess_sites.web_api import WebApi
from chalicelib.gateways.context import Context
from chalicelib.ratings import store
from chalicelib.ratings.models import Answer, Service
from chalicelib.ratings.pacing import Patience, Priority, turn
from chalicelib.ratings.services import address_of, headers_for
from chalicelib.ratings.sources import Source

FRESH_FOR = timedelta(hours=12)
# People join at the desk, and type their new id a moment later.
NOBODY_FRESH_FOR = timedelta(minutes=2)


def question_about(source: Source, about: str) -> str:
    return f"{source} {about.casefold()}"


class Asker:
    """Its questions share one allowance of time, which starts now."""

    def __init__(
        self,
        ctx: Context,
        priority: Priority,
        *,
        since: datetime | None = None,
        avoiding: Collection[Source] = (),
    ) -> None:
        """An answer from before `since` will not do. Those that it is `avoiding` are not asked."""
        self.ctx = ctx
        self._patience = Patience(priority)
        self._since = since
        self._avoiding = avoiding

    def player(self, source: Source, player_id: str) -> RatedPlayer | None:
        found = self._ask(source, player_id, lambda: [self._client_for(source)(player_id)])
        return found[0] if found else None

    def in_supplement(self, member: RatedPlayer, month: date) -> RatedPlayer:
        """The member with the ratings of that month, or of the latest if it is still to come."""
        day = min(month, self.ctx.now().date()).replace(day=1)

        def fetch() -> list[RatedPlayer]:
            return [member.but(ratings=self._uschess().ratings_published_by(member.id, day))]

        return member.but(ratings=self._ask(Source.USCF, f"{member.id} {day}", fetch)[0].ratings)

    def search(self, source: Source, name: str) -> list[RatedPlayer]:
        search = self._uschess().search if source is Source.USCF else self._fide().search_fide
        return self._ask(source, f"? {name}", partial(search, name))

    def _ask(
        self, source: Source, about: str, fetch: Callable[[], list[RatedPlayer]]
    ) -> list[RatedPlayer]:
        question, now = question_about(source, about), self.ctx.now()
        answer = store.find_answer(self.ctx.table, question)
        if answer and self._is_fresh(answer, now):
            return answer.players
        if source in self._avoiding:
            raise ServiceUnavailable("avoided")
        try:
            players = fetch()
        except NoSuchPlayer:
            players = []
        except ServiceUnavailable as error:
            log = logger.error if isinstance(error, TurnedAway) else logger.warning
            log("No rating", source=source, reason=str(error))
            count("RatingUnavailable")
            raise
        self.ctx.table.commit(store.save_answer(question, Answer(players=players, asked_at=now)))
        return players

    def _is_fresh(self, answer: Answer, now: datetime) -> bool:
        oldest = now - (FRESH_FOR if answer.players else NOBODY_FRESH_FOR)
        return answer.asked_at >= max(oldest, self._since or oldest)

    def _client_for(self, source: Source) -> Callable[[str], RatedPlayer]:
        if source is Source.USCF:
            return self._uschess().member
        if source is Source.CHESSCOM:
            return ChessCom(self._api(Service.CHESSCOM)).player
        if source is Source.FIDE:
            return self._fide().fide_player
        return Lichess(self._api(Service.LICHESS)).user

    def _uschess(self) -> UsChess:
        return UsChess(
            self._api(Service.USCHESS), has_awards=self.ctx.settings.uschess_version == "v1"
        )

    def _fide(self) -> Lichess:
        return Lichess(self._api(Service.FIDE))

    def _api(self, service: Service) -> WebApi:
        return _web_api(self.ctx, service, self._patience)


def try_service(ctx: Context, service: Service) -> None:
    """Asks, past the cache, something that it is sure to know."""
    api = _web_api(ctx, service, Patience(Priority.FORM))
    questions: dict[Service, Callable[[], object]] = {
        Service.USCHESS: lambda: UsChess(api, has_awards=False).search("Smith"),
        Service.FIDE: lambda: Lichess(api).search_fide("Smith"),
        Service.LICHESS: lambda: Lichess(api).user("lichess"),
        Service.CHESSCOM: lambda: ChessCom(api).player("chesscom"),
    }
    questions[service]()


def _web_api(ctx: Context, service: Service, patience: Patience) -> WebApi:
    settings, key = ctx.settings, lambda: ctx.parameters["uschess-api-key"]
    headers = headers_for(service, settings, settings.mail_from, key)
    return WebApi(address_of(service, settings), headers, partial(turn, ctx, service, patience))
