"""An event as a report sees it, whether it comes from the site or from a file. No I/O."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date

from anyascii import anyascii

from chalicelib.clubs.models import Officials
from chalicelib.core.fields import tidy_line
from chalicelib.players.models import PlayerDetails
from chalicelib.results.crosstable import Crosstable, Participant
from chalicelib.results.models import Scoring
from chalicelib.results.tiebreak_codes import LATEST_RULES
from chalicelib.tournaments.formats import HowPlayed, RatingBody
from chalicelib.tournaments.time_controls import TimeControl, read_time_control

Files = dict[str, bytes]  # by name


@dataclass(frozen=True, kw_only=True)
class ReportedSection:
    id: str
    name: str
    part: str | None = None  # such as "quad 2"
    how: HowPlayed  # with the rounds and the time control that apply to it
    table: Crosstable
    is_extra: bool = False  # games that count for rating and for nothing else
    has_rounds_left: bool = False
    awaited: Sequence[Participant] = ()  # have entered, and have yet to be paired
    round_days: Mapping[int, date] = field(default_factory=dict)
    paired_by_dutch: bool = False
    apart: Collection[tuple[str, str]] = ()  # entries that were not to meet

    @property
    def time_control(self) -> TimeControl | None:
        return read_time_control(self.how.time_control)

    @property
    def people(self) -> list[Participant]:
        return [*self.table.players, *self.awaited]

    @property
    def title(self) -> str:
        return f"{self.name}, {self.part}" if self.part else self.name


@dataclass(frozen=True, kw_only=True)
class ReportedEvent:
    name: str
    starts_on: date
    ends_on: date
    city: str | None
    state: str | None
    postal_code: str | None
    officials: Officials
    sections: Sequence[ReportedSection]
    scoring: Scoring = field(default_factory=lambda: Scoring(rules=LATEST_RULES))
    details: Mapping[str, PlayerDetails] = field(default_factory=dict)  # by entry id

    def details_of(self, line: Participant) -> PlayerDetails | None:
        return self.details.get(line.entry_id or "")

    def rating_of(self, line: Participant, body: RatingBody, speed: str) -> int | None:
        """The federation's own. A line with no entry has only the one that its file gave."""
        if not (details := self.details_of(line)):
            return line.rating
        rating = details.rating_at(body.federation, speed) or details.rating_at(body.federation)
        return rating.value if rating else None


def id_at(body: RatingBody, line: Participant) -> str | None:
    ids = {"uscf": line.uscf_id, "fide": line.fide_id, "nwsrs": line.nwsrs_id}
    return ids[body.federation]


def in_ascii(text: str) -> str:
    """A byte to a letter, so that no name can shift a column."""
    return tidy_line(anyascii(text))


def file_name(title: str) -> str:
    return re.sub("[^A-Za-z0-9]+", "-", in_ascii(title))[:80].strip("-") or "report"


def files_named(contents: Sequence[tuple[ReportedSection, bytes]], ending: str) -> Files:
    """Numbered, since two sections may have one name."""
    return {
        f"{number:02}-{file_name(section.title)}.{ending}": content
        for number, (section, content) in enumerate(contents, 1)
    }
