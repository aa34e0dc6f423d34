"""All that a checker must be told in order to pair the rounds again. No I/O."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations

from chalicelib.pairing.acceleration import added_by_baku
from chalicelib.pairing.contenders import RoundToPair, round_to_pair
from chalicelib.pairing.request import PairingRequest
from chalicelib.reports.event import ReportedSection
from chalicelib.results.crosstable import Crosstable
from chalicelib.tournaments.formats import PairingRules


def system_code(section: ReportedSection, *, of_teams: bool) -> str:
    if section.table.round_robin:
        return "CUSTOM_TEAM_ROUNDROBIN" if of_teams else "CUSTOM_ROUNDROBIN"
    if of_teams:
        return "CUSTOM_TEAM_SWISS"
    if section.how.games_a_round == 2:
        return "CUSTOM_DOUBLESWISS"
    if not section.paired_by_dutch:
        return "CUSTOM_SWISS"
    return "FIDE_DUTCH_BAKU" if section.how.accelerated else "FIDE_DUTCH"


def planned_rounds(section: ReportedSection, table: Crosstable) -> int:
    announced = (section.how.rounds or 0) * section.how.games_a_round
    return table.rounds if table.round_robin else max(announced, table.rounds)


def dutch_lines(section: ReportedSection, table: Crosstable) -> Iterator[str]:
    """`table` is numbered as it was seeded."""
    rounds = [_as_paired(section, table, number) for number in range(1, table.rounds + 1)]
    if colour := next(filter(None, (line.game(1).colour for line in table.players)), None):
        yield f"152 {colour[0].upper()}"
    top, added = added_by_baku(rounds[-1])
    for number, halves in enumerate(added if top else [], 1):
        yield f"250      {halves / 2:>4} {number:>3} {number:>3} {1:>4} {len(top):>4}"
    for to_pair in rounds:
        for one, other in sorted(set(_kept_apart(to_pair))):
            # A wish that could not be granted was no prohibition.
            if table.by_start[one].game(to_pair.number).opponent != other:
                yield f"260 {to_pair.number:>3} {to_pair.number:>3} {one:>4} {other:>4}"


def _as_paired(section: ReportedSection, table: Crosstable, number: int) -> RoundToPair:
    starts = {line.entry_id: line.start for line in table.players}
    games = {line.start: line.game(number) for line in table.players}
    return round_to_pair(
        PairingRequest(
            rules=PairingRules.FIDE_DUTCH,
            round=number,
            total_rounds=planned_rounds(section, table),
            players=table.players,
            playing=[
                start for start, game in games.items() if game.opponent or game.is_pairing_bye
            ],
            team_mates=section.how.team_mates,
            apart=[(starts[a], starts[b]) for a, b in section.apart if {a, b} <= starts.keys()],
            accelerated=section.how.accelerated,
        )
    )


def _kept_apart(to_pair: RoundToPair) -> Iterator[tuple[int, int]]:
    teams = defaultdict(list)
    for player in to_pair.playing:
        yield from ((player.start, other) for other in player.apart if other > player.start)
        if player.team:
            teams[player.team].append(player)
    for mates in teams.values():
        for one, other in combinations(mates, 2):
            if to_pair.keeps_team_mates_apart(one, other):
                yield one.start, other.start
