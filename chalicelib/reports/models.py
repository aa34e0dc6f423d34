from datetime import datetime

from chalicelib.core.models import Record
from chalicelib.results.boards import Outcome
from chalicelib.tournaments.formats import RatingBody

MOST_EXTRA_GAMES = 500
MOST_EXTRA_GAMES_EACH = 20

_CROSSTABLES = {
    RatingBody.USCHESS: "https://ratings.uschess.org/event/{}",
    RatingBody.FIDE: "https://ratings.fide.com/report.phtml?event={}",
    RatingBody.NWSRS: "{}",  # it numbers no event, so the page's address is what is kept
}


class ExtraGame(Record):
    """It is rated, and counts for no standings, prize or season."""

    id: str
    section_id: str  # whose federations and time control it has
    white_entry_id: str
    black_entry_id: str
    result: Outcome


class Filing(Record):
    """A director's word that a report was taken, with fingerprints of what it then held."""

    tournament_id: str
    body: RatingBody
    event_ids: list[str]
    games: str
    ids: str
    recorded_at: datetime

    @property
    def urls(self) -> list[str]:
        return [_CROSSTABLES[self.body].format(each) for each in self.event_ids]
