"""What each certificate says. It names no money."""

from collections import Counter
from collections.abc import Iterator

from pydantic import Field

from chalicelib.core.fields import Id
from chalicelib.core.models import Query, View
from chalicelib.prizes.awarding.terms import Award
from chalicelib.prizes.awarding.wording import ordinal, say_figure, say_place
from chalicelib.prizes.winners.award_prizes import Settlement


class WhichCertificates(Query):
    everyone: bool = Field(False, description="Adds one for each other player who took part.")
    winner: Id | None = Field(None, description="A `competitor_id`, to print theirs alone.")


class Certificate(View):
    competitor_id: str
    name: str
    honor: str = Field(description="Such as “1st place”.")
    won_in: str = Field(description="The prize list, or else the player's section.")
    score: str | None


def certificates_of(settlement: Settlement, which: WhichCertificates) -> list[Certificate]:
    """In the order of the prize lists."""
    found = list(_for_winners(settlement))
    if which.everyone:
        found += _for_the_rest(settlement, {each.competitor_id for each in found})
    return [each for each in found if which.winner in (None, each.competitor_id)]


def _for_winners(settlement: Settlement) -> Iterator[Certificate]:
    """Cash and a trophy from one list make one certificate, with the trophy's place."""
    contests = {contest.id: contest for _, contest in settlement.contests}
    awards: dict[tuple[str, str], Award] = {}
    for award in settlement.outcome.awards:
        if award.trophy or (award.list_id, award.player.id) not in awards:
            awards[award.list_id, award.player.id] = award
    sharing = Counter((each.list_id, each.shared_place) for each in awards.values())
    for award in awards.values():
        player, contest = award.player, contests[award.list_id]
        # Nobody is tied whose fellows all have a trophy's place instead.
        is_tied = sharing[award.list_id, award.shared_place] > 1
        place = say_place(award) if is_tied else ordinal(award.place)
        yield Certificate(
            competitor_id=player.id,
            name=player.name,
            honor="Medalist" if award.medal else f"{place} place",
            won_in=contest.name,
            score=say_figure(player.points, contest.measure) if player.scored else None,
        )


def _for_the_rest(settlement: Settlement, winners: set[str]) -> Iterator[Certificate]:
    """Whoever played a game or was given a place, by section and name, to hand them out."""
    sections = [each.name for each in settlement.field.sections]
    runners = settlement.field.runners
    for each in sorted(runners, key=lambda r: (sections.index(r.section.name), r.line.name)):
        has_played = any(game.was_played for game in each.line.games.values())
        if each.placed.id not in winners and (has_played or not each.section.rounds):
            yield Certificate(
                competitor_id=each.placed.id,
                name=each.line.name,
                honor="For taking part",
                won_in=each.section.name,
                score=None,
            )
