"""Players in the order of their biggest upsets. No I/O."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from chalicelib.prizes.awarding.terms import Placed
from chalicelib.prizes.winners.runners import Runner
from chalicelib.results.upsets import upsets_in
from chalicelib.standings.tables import Standing


def by_biggest_upset(runners: Sequence[Runner]) -> list[Runner]:
    """`runners` are whole sections, by place, which is what parts equal upsets."""
    sections: dict[str, dict[int, Standing]] = {}
    for each in runners:
        sections.setdefault(each.section.section_id, {})[each.line.start] = each.line
    upsets = (
        runner._replace(placed=placed)
        for runner in runners
        for placed in _biggest(runner, sections[runner.section.section_id])
    )
    return sorted(upsets, key=lambda each: -each.placed.points)


def _biggest(runner: Runner, lines: dict[int, Standing]) -> Iterator[Placed]:
    """One or none. A substitute is not credited with the games that came before them."""

    def rating_of(start: int, round_number: int) -> int | None:
        return lines[start].held_in(round_number).rating if start in lines else None

    line = runner.line
    own = {number: game for number, game in line.games.items() if line.held_in(number) is line}
    for upset in upsets_in(own, line.rating, rating_of)[:1]:
        loser = lines[upset.opponent].held_in(upset.round)
        game = f"{line.name} ({line.rating}) beat {loser.name} ({loser.rating})"
        feat = f"In round {upset.round}, {game}."
        yield Placed(runner.placed.id, line.name, 0, Fraction(upset.gap), feat=feat)
