"""How each player finished: their place, their score and what they won. No I/O."""

from collections import defaultdict
from typing import NamedTuple

from chalicelib.core.ids import digest
from chalicelib.core.words import say_points
from chalicelib.prizes.awarding.wording import say_award
from chalicelib.prizes.winners.award_prizes import Settlement
from chalicelib.prizes.winners.competitors import Competitors
from chalicelib.standings.tables import SectionStandings, Standing


class FinalWord(NamedTuple):
    words: str
    mark: str  # another whenever the place, the score or a prize is, and not for a new name


UNPLACED = FinalWord("No longer in the final standings", "unplaced")


class _Won(NamedTuple):
    words: str
    what: tuple[int, int, bool]


def finishes_in(settlement: Settlement) -> dict[str, FinalWord]:
    """By entry id."""
    won = _prizes(settlement)
    sections = [(each, each.out_of) for each in settlement.standings.sections]
    return {
        line.entry_id: _finish(section, out_of, line, won[line.entry_id])
        for section, out_of in sections
        for line in section.players
        if line.entry_id and not line.re_entered
    }


def _finish(section: SectionStandings, out_of: int, line: Standing, won: list[_Won]) -> FinalWord:
    words = f"Place {line.place} of {out_of} in {section.name}"
    if line.scored:
        words += f", with {say_points(line.points)} {'point' if line.points == 1 else 'points'}"
    facts = line.place, line.points, sorted(each.what for each in won)
    return FinalWord("\n".join([words, *(each.words for each in won)]), digest(repr(facts))[:10])


def _prizes(settlement: Settlement) -> defaultdict[str, list[_Won]]:
    """A team's prize is told to each player whose score counts for it."""
    names = {contest.id: contest.name for _, contest in settlement.contests}
    competitors = Competitors(settlement.standings)
    won = defaultdict(list)
    for award in settlement.outcome.awards:
        prize = say_award(award.amount, award.trophy, settlement.tournament.currency)
        winner = competitors.seen_as(award.player.id)
        team = winner if winner and winner.is_team else None
        whose = f"Prize for the team, {team.name}" if team else "Prize"
        words = f"{whose}: {prize} ({names[award.list_id]})"
        for entry_id in team.members if team else [award.player.id]:
            won[entry_id].append(_Won(words, (bool(team), award.amount, award.trophy)))
    return won
