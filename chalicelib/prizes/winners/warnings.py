"""What a director should look into before reading the winners out."""

from collections.abc import Iterator

from chalicelib.prizes.awarding.wording import say_all, say_left_out
from chalicelib.prizes.models import ListKind, PrizeList
from chalicelib.prizes.titles import title_of
from chalicelib.prizes.winners.award_prizes import Settlement


def warnings_about(settlement: Settlement) -> list[str]:
    of_lists = (each for prizes in settlement.plan.lists for each in _about(settlement, prizes))
    return [*dict.fromkeys(of_lists), *settlement.outcome.warnings]


def _about(settlement: Settlement, prizes: PrizeList) -> Iterator[str]:
    title = title_of(settlement.tournament, settlement.plan, prizes)
    if not prizes.is_on_offer(settlement.tournament):
        yield f"{title} is not on offer, because its section has been removed."
        return
    if prizes.kind is ListKind.CATEGORY:
        yield from _about_a_category(settlement, prizes)
    if prizes.kind is ListKind.BEST_FEMALE:
        runners = settlement.field.in_scope(prizes)
        unknown = (each.line for each in runners if not each.line.gender)
        if names := [each.name for each in unknown if each.entry_id not in prizes.erased_ids]:
            yield f"{title} leaves out {say_all(names)}, with no gender on record."
    if prizes.kind is ListKind.UPSET:
        yield from _about_missing_games(settlement, prizes, title)
    elif _needs_scores(prizes) or not prizes.section_id:
        yield from _about_missing_scores(settlement, prizes, title)


def _about_a_category(settlement: Settlement, prizes: PrizeList) -> Iterator[str]:
    category, field = settlement.plan.category(prizes.category_id), settlement.field
    cannot_tell = field.who_is_in(category).cannot_tell
    if names := [each.line.name for each in field.in_scope(prizes) if cannot_tell(each.candidate)]:
        yield say_left_out(category.name, names)
    if category.by_hand and settlement.standings.scoring.team_event:
        yield f"{category.name} is empty: a team tournament’s categories go by criteria."


def _about_missing_games(settlement: Settlement, prizes: PrizeList, title: str) -> Iterator[str]:
    sections = (s for s in settlement.field.sections if prizes.section_id in (None, s.section_id))
    if names := [each.name for each in sections if not any(line.games for line in each.players)]:
        yield f"{title} needs games, and there are only places in {say_all(names)}."


def _needs_scores(prizes: PrizeList) -> bool:
    return prizes.kind.is_for_teams or prizes.by_performance or prizes.medal_score is not None


def _about_missing_scores(settlement: Settlement, prizes: PrizeList, title: str) -> Iterator[str]:
    """Places alone settle a list within one section, and no other."""
    sections = [
        each for each in settlement.field.sections if prizes.section_id in (None, each.section_id)
    ]
    unscored = [each.name for each in sections if not all(line.scored for line in each.players)]
    if unscored and (sections[1:] or _needs_scores(prizes)):
        yield f"{title} needs scores, and there are places without any in {say_all(unscored)}."
