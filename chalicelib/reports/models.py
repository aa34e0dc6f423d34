from datetime import datetime

from chalicelib.core.models import Record, Value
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


class Fingerprints(Value):
    """Of what a report held, so that a correction is noticed."""

    games: str
    ids: str


class ReportDownload(Record):
    """The latest files that a director took, which are presumably those that they sent."""

    tournament_id: str
    body: RatingBody
    held: Fingerprints


class Filing(Record):
    """A director's word that a report was taken."""

    tournament_id: str
    body: RatingBody
    event_ids: list[str]
    held: Fingerprints
    recorded_at: datetime

    @property
    def urls(self) -> list[str]:
        return [_CROSSTABLES[self.body].format(each) for each in self.event_ids]
