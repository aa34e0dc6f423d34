"""An ID is a school's code, a grade's letter and four characters that never change. No I/O."""

from collections.abc import Iterator, Sequence

from chalicelib.players.grades import GRADES
from chalicelib.players.names import fold
from chalicelib.reports.event import ReportedEvent, ReportedSection
from chalicelib.reports.obstacles import Obstacle, about, needing_ids
from chalicelib.results.crosstable import Participant

_LETTERS = dict(zip(GRADES, "AABCDEFGHIJKLMN", strict=True))  # from Pre-K to adult
_WHOLE = 8


class NwsrsIds:
    """A school's code is taken from the ID of any schoolmate in the event."""

    def __init__(self, sections: Sequence[ReportedSection]) -> None:
        self._codes: dict[str, list[str]] = {}
        for line in (line for section in sections for line in section.people):
            if line.team and line.nwsrs_id and len(line.nwsrs_id) == _WHOLE:
                self._codes.setdefault(fold(line.team), []).append(line.nwsrs_id[:3])

    def _start_of(self, line: Participant) -> str:
        # The commonest, since someone who changed schools may still have the old one's.
        codes, letter = self._codes.get(fold(line.team or "")), _LETTERS.get(line.grade or "")
        return max(codes, key=codes.count) + letter if codes and letter else ""

    def of(self, line: Participant) -> str:
        """A newcomer has only the first four characters, and NWSRS adds the rest."""
        given = line.nwsrs_id or ""
        return given if len(given) == _WHOLE else self._start_of(line) + given

    def note_on(self, line: Participant) -> str:
        if len(self.of(line)) == _WHOLE:
            return ""
        what = "Only the last four characters" if line.nwsrs_id else "New player"
        return ", ".join(filter(None, [what, line.team, line.grade and f"grade {line.grade}"]))


def check_nwsrs(event: ReportedEvent, sections: Sequence[ReportedSection]) -> Iterator[Obstacle]:
    ids = NwsrsIds(sections)
    for section in sections:
        for line in needing_ids(section):
            if not (line.nwsrs_id or (line.team and line.grade)):
                words = "There is no NWSRS ID. For a newcomer, give the school and the grade."
                yield about(section, line, "missing_id", words)
            elif not ids.of(line):
                words = (
                    f"They are new, and no ID here has the code of {line.team}. Send NWSRS its "
                    "code, or for a new school an unused code with its type, city and state."
                )
                yield about(section, line, "unknown_school", words, blocks=False)
