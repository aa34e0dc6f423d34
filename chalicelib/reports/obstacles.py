"""What blocks any federation's report, and what only warns. No I/O."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from chalicelib.core.words import counted, listed
from chalicelib.players.names import parse_name
from chalicelib.reports.event import ReportedEvent, ReportedSection, id_at
from chalicelib.reports.lines import are_named_alike, has_games_to_rate, is_erased, is_rated_by
from chalicelib.results.crosstable import Participant
from chalicelib.tournaments.formats import RatingBody
from chalicelib.tournaments.time_controls import HOW_TO_TYPE
from chalicelib.verification.concerns import doubt_at

SETUP = "rating-setup"


class Obstacle(NamedTuple):
    code: str
    message: str
    page: str  # where it is cured: a path from the tournament's
    field: str = ""  # the setting that is missing, if it is one
    blocks: bool = True


def caution(code: str, message: str, page: str) -> Obstacle:
    return Obstacle(code, message, page, blocks=False)


def about(
    section: ReportedSection, line: Participant, code: str, words: str, *, blocks: bool = True
) -> Obstacle:
    page = f"registrations/{line.entry_id}/edit" if line.entry_id else results_page(section)
    return Obstacle(code, f"{name_of(line)} ({section.name}): {words}", page, blocks=blocks)


def name_of(line: Participant) -> str:
    return str(parse_name(line.name))


def results_page(section: ReportedSection) -> str:
    return "extra-games" if section.is_extra else f"sections/{section.id}/results"


def unset(source: object, code: str, labels: Mapping[str, str]) -> Iterator[Obstacle]:
    for field, label in labels.items():
        if not getattr(source, field):
            yield Obstacle(code, f"The {label} is missing.", SETUP, field)


def untimed(section: ReportedSection) -> Iterator[Obstacle]:
    if not section.time_control:
        typed = section.how.time_control
        fault = f"“{typed}” cannot be read as a time control" if typed else "it has no time control"
        message = f"{section.name}: {fault}. {HOW_TO_TYPE}"
        yield Obstacle("no_time_control", message, SETUP, "time_control")


def missing_results(sections: Sequence[ReportedSection]) -> Iterator[Obstacle]:
    found = [each for section in sections for each in _unfinished(section)]
    yield from found
    if not found and not any(section.table.players for section in sections):
        yield Obstacle("no_games", "There are no games to rate yet.", "rounds")


def _unfinished(section: ReportedSection) -> Iterator[Obstacle]:
    table, waiting = section.table, Counter[int]()
    for line in table.players:
        for number, game in line.games.items():
            waiting[number] += game.is_pending
            theirs = table.by_start.get(game.opponent or 0)
            is_mutual = theirs and theirs.game(number).opponent == line.start
            if game.was_played and game.rated and not is_mutual:
                message = f"{section.title}, round {number}: {name_of(line)} has no opponent."
                yield Obstacle("results_disagree", message, results_page(section))
    for number, sides in sorted(waiting.items()):
        if sides:
            games = counted((sides + 1) // 2, "game has", "games have")
            message = f"{section.title}, round {number}: {games} no result."
            yield Obstacle("missing_result", message, f"sections/{section.id}/rounds/{number}")
    if section.has_rounds_left and section.people:
        message = (
            f"{section.name} has rounds still to pair. If it ended early, complete the tournament."
            if table.players
            else f"{section.name} has no games yet."
        )
        yield Obstacle("rounds_to_play", message, "rounds")


def erased_players(event: ReportedEvent, body: RatingBody) -> Iterator[Obstacle]:
    for section in event.sections:
        erased = filter(is_erased, section.table.players)
        if is_rated_by(section, body) and any(map(has_games_to_rate, erased)):
            message = (
                f"{section.title}: a player has been erased, with their ID. "
                "A new download has their games as not rated."
            )
            yield caution("erased_player", message, results_page(section))


def needing_ids(section: ReportedSection) -> list[Participant]:
    return [*filter(has_games_to_rate, section.table.players), *section.awaited]


def missing_ids(section: ReportedSection, body: RatingBody) -> Iterator[Obstacle]:
    for line in needing_ids(section):
        if not id_at(body, line):
            yield about(section, line, "missing_id", f"There is no {body.label} ID.")


def repeated_ids(sections: Sequence[ReportedSection], body: RatingBody) -> Iterator[Obstacle]:
    """One player may be in two sections, but two players cannot have one ID."""
    holders = defaultdict(list)
    for section in sections:
        for line in section.people:
            holders[id_at(body, line)].append((section, line))
    for shared, (first, *others) in ((key, held) for key, held in holders.items() if key):
        for section, line in others:
            is_beside = section is first[0] and bool(line.games)
            met = is_beside and any(g.opponent == first[1].start for g in line.games.values())
            if met or not are_named_alike(first[1], line):
                both = listed([name_of(first[1]), name_of(line)])
                words = f"{both} have the same {body.label} ID, {shared}."
                yield about(section, line, "repeated_id", words)
            elif is_beside:
                words = "Their two entries were paired in one round, so they are listed twice."
                yield about(section, line, "listed_twice", words, blocks=False)


def unconfirmed_ids(
    event: ReportedEvent, section: ReportedSection, body: RatingBody
) -> Iterator[Obstacle]:
    for line in section.people:
        if (details := event.details_of(line)) and (why := doubt_at(body.federation, details)):
            yield about(section, line, "unconfirmed_id", why, blocks=False)
