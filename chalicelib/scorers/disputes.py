"""Boards that still have two results, for a director who is about to build on the first."""

from collections import defaultdict
from collections.abc import Sequence

from chalicelib.gateways.context import Context
from chalicelib.pairing.answer import WarningKind
from chalicelib.results.boards import say_outcome
from chalicelib.results.section_results import SectionInPlay
from chalicelib.rounds.open_round import OpenRound
from chalicelib.rounds.views import PairingsView, ReasonView
from chalicelib.scorers.round_screen import open_screen, screen_of
from chalicelib.standings import complete


def disputes_in(ctx: Context, sections: Sequence[SectionInPlay]) -> dict[str, list[str]]:
    """As sentences, by section id. It authorises nobody."""
    found = defaultdict(list)
    for at, (board, reports) in sorted(screen_of(ctx, list(sections)).unsettled.items()):
        if reports.result:
            found[at.section_id].append(
                f"Board {at.number} in round {at.round} of {board.in_play.section.name} has two "
                f"different results. Until it is settled, {say_outcome(reports.result)} counts."
            )
    return dict(found)


def pairings_with_disputes(ctx: Context, opened: OpenRound) -> PairingsView:
    view = PairingsView.of(opened)
    said = disputes_in(ctx, [opened.in_play]).get(view.section_id, [])
    warnings = [ReasonView(rule=WarningKind.DISPUTED_RESULT, words=words) for words in said]
    return view.but(warnings=[*warnings, *view.warnings])


def list_unfinished(ctx: Context, tournament_id: str) -> list[str]:
    """All that a director should know before completing the tournament."""
    left_out = complete.list_unfinished(ctx, tournament_id)
    disputes = disputes_in(ctx, open_screen(ctx, tournament_id).sections)
    return [*(words for said in disputes.values() for words in said), *left_out]
