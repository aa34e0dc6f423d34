"""Standings have a line for each place, and a report one for each person. No I/O."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count

from chalicelib.players.models import ERASED_NAME
from chalicelib.players.names import parse_name
from chalicelib.reports.event import ReportedEvent, ReportedSection, id_at
from chalicelib.results.boards import Outcome, games_on
from chalicelib.results.crosstable import Crosstable, Participant
from chalicelib.results.slots import Slots
from chalicelib.tournaments.formats import RatingBody


def by_who_played(slots: Slots) -> Crosstable:
    """A substitute and the player whom they replaced each get their own games."""
    table, free = slots.table, count(max(slots.table.by_start, default=0) + 1)
    holders: dict[int, list[tuple[Participant, int]]] = {}  # by slot, each with their last round
    for line in table.players:
        earlier = slots.replaced.get(line.entry_id or "", [])
        holders[line.start] = [(replace(each, start=next(free)), last) for each, last in earlier]
        holders[line.start].append((line, table.rounds))

    def holder(slot: int, number: int) -> int:
        return next((each.start for each, last in holders.get(slot, []) if number <= last), slot)

    def with_own_games(person: Participant, slot: Participant) -> Participant:
        games = {
            number: replace(game, opponent=game.opponent and holder(game.opponent, number))
            for number, game in slot.games.items()
            if holder(slot.start, number) == person.start
        }
        return replace(person, games=games, quad=slot.quad)

    return table.having(
        with_own_games(person, slot) for slot in table.players for person, _ in holders[slot.start]
    )


def table_of_games(games: Iterable[tuple[Participant, Participant, Outcome]]) -> Crosstable:
    """Each game goes in the first round after both players' earlier ones."""
    lines: dict[str | None, Participant] = {}
    for white, black, outcome in games:
        for each in (white, black):
            lines.setdefault(each.entry_id, replace(each, start=len(lines) + 1, games={}))
        both = lines[white.entry_id], lines[black.entry_id]
        number = max(max(line.games, default=0) for line in both) + 1
        sides = games_on(1, both[0].start, both[1].start, outcome)
        for line in both:
            line.games[number] = sides[line.start]
    return Crosstable(list(lines.values()))


def sections_for(event: ReportedEvent, body: RatingBody) -> list[ReportedSection]:
    """Those that it rates, each quad by itself. Start numbers are still the wall chart's."""
    found: list[ReportedSection] = []
    for section in event.sections:
        if is_rated_by(section, body):
            table = _with_the_erased_unrated(section.table.without_advance_byes())
            table = _re_entries_joined(table, body)
            lines = [line for line in table.players if _is_reported(line, body)]
            found += _by_quad(section, table, lines)
    return found


def is_rated_by(section: ReportedSection, body: RatingBody) -> bool:
    return body in section.how.rated_by and not (section.is_extra and body is RatingBody.FIDE)


def is_erased(line: Participant) -> bool:
    return line.name == ERASED_NAME.family_first


def _with_the_erased_unrated(table: Crosstable) -> Crosstable:
    """Their ID is gone for good, which must not keep everyone else from being rated."""
    if not (erased := {line.start for line in table.players if is_erased(line)}):
        return table
    return table.having(
        replace(
            line,
            games={
                number: replace(game, rated=False)
                if game.was_played and erased & {line.start, game.opponent}
                else game
                for number, game in line.games.items()
            },
        )
        for line in table.players
    )


def _is_reported(line: Participant, body: RatingBody) -> bool:
    """Someone who only forfeited needs no ID. FIDE's checks of the pairings need their line."""
    games = line.games.values()
    was_paired = any(game.opponent or game.is_pairing_bye for game in games)
    return has_games_to_rate(line) or (
        was_paired and (body is RatingBody.FIDE or id_at(body, line) is not None)
    )


def has_games_to_rate(line: Participant) -> bool:
    return any((game.was_played and game.rated) or game.is_pending for game in line.games.values())


def _by_quad(
    section: ReportedSection, table: Crosstable, lines: list[Participant]
) -> Iterator[ReportedSection]:
    quads = sorted({line.quad or 0 for line in lines}) or [0]
    for quad in quads:
        yield replace(
            section,
            part=f"quad {quad}" if quad else section.part,
            table=table.having(line for line in lines if (line.quad or 0) == quad),
            awaited=section.awaited if quad == quads[0] else (),
        )


def _re_entries_joined(table: Crosstable, body: RatingBody) -> Crosstable:
    """One ID under one name is one player, unless both lines were paired in one round."""
    by_id: dict[tuple[str, int | None], list[Participant]] = defaultdict(list)
    kept: dict[int, Participant] = {}
    moved: dict[int, int] = {}
    for line in table.players:
        key = id_at(body, line) or line.entry_id
        others = by_id[key, line.quad] if key else []
        first = next((kept[e.start] for e in others if _is_a_re_entry(kept[e.start], line)), None)
        if first:
            played = {n: g for n, g in first.games.items() if g.opponent or g.is_pairing_bye}
            games = dict(sorted((first.games | line.games | played).items()))
            kept[first.start], moved[line.start] = replace(first, games=games), first.start
        else:
            kept[line.start] = line
            others.append(line)
    return _with_numbers(table, kept.values(), {start: start for start in kept} | moved)


def _is_a_re_entry(first: Participant, second: Participant) -> bool:
    clash = any(game.opponent and second.game(n).opponent for n, game in first.games.items())
    return not clash and are_named_alike(first, second)


def are_named_alike(one: Participant, other: Participant) -> bool:
    return parse_name(one.name).is_like(parse_name(other.name))


def as_listed(
    event: ReportedEvent, table: Crosstable, body: RatingBody, order: Sequence[Participant] = ()
) -> Crosstable:
    """Numbered from 1 with no gaps, and under the names that the federation knows."""

    def named(line: Participant) -> Participant:
        details = event.details_of(line)
        record = details and details.record_at(body.federation)
        name = record.name if record and record.name else None
        if not name:
            name = details.name if details else parse_name(line.name)
        return replace(line, name=name.family_first)

    numbers = {line.start: number for number, line in enumerate(order or table.players, 1)}
    return _with_numbers(table, map(named, table.players), numbers)


def _with_numbers(
    table: Crosstable, lines: Iterable[Participant], numbers: Mapping[int, int]
) -> Crosstable:
    return table.having(
        replace(
            line,
            start=numbers[line.start],
            games={
                number: replace(game, opponent=numbers.get(game.opponent or 0))
                for number, game in line.games.items()
            },
        )
        for line in lines
    )
