"""Whether a report would now say something other than it did. No I/O."""

from chalicelib.core.ids import digest
from chalicelib.reports.event import ReportedEvent, ReportedSection, id_at
from chalicelib.reports.lines import has_games_to_rate, is_erased, is_rated_by
from chalicelib.reports.models import Filing, Fingerprints, ReportDownload
from chalicelib.tournaments.formats import RatingBody


def fingerprints_of(event: ReportedEvent, body: RatingBody) -> Fingerprints:
    return Fingerprints(games=_games_in(event, body), ids=_ids_in(event, body))


def is_out_of_date(report: Filing | ReportDownload, event: ReportedEvent) -> bool:
    """Erasing a player takes away an ID, and is no correction."""
    then, now = report.held, fingerprints_of(event, report.body)
    lines = (line for each in _with_games(event, report.body) for line in each.table.players)
    return then.games != now.games or (then.ids != now.ids and not any(map(is_erased, lines)))


def _with_games(event: ReportedEvent, body: RatingBody) -> list[ReportedSection]:
    rated = (each for each in event.sections if is_rated_by(each, body))
    return sorted((each for each in rated if each.table.rounds_paired), key=lambda each: each.id)


def _games_in(event: ReportedEvent, body: RatingBody) -> str:
    facts = []
    for section in _with_games(event, body):
        facts.append(f"{section.id} {section.time_control if body.needs_time_control else ''}")
        facts += [
            f"{line.start} {number} {game.result} {game.opponent} {game.colour} {game.rated}"
            for line in section.table.players
            for number, game in sorted(line.games.items())
            if game.opponent or (game.halves and number <= section.table.rounds_paired)
        ]
    return digest(*facts)


def _ids_in(event: ReportedEvent, body: RatingBody) -> str:
    if body is RatingBody.NWSRS:
        return ""  # it gives newcomers theirs afterwards
    lines = (line for section in _with_games(event, body) for line in section.table.players)
    return digest(*(id_at(body, line) or "" for line in lines if has_games_to_rate(line)))
