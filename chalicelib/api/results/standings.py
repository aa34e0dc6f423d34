from chalicelib.api.door import Api
from chalicelib.core.models import Listing
from chalicelib.gateways.context import Context
from chalicelib.registrations.views import ActivityView
from chalicelib.results import history
from chalicelib.results.section_results import section_in_play
from chalicelib.rounds import by_hand, line_ups
from chalicelib.rounds.commands import (
    FinalPlaces,
    LineUps,
    NewSubstitution,
    NewTables,
    RoundResults,
)
from chalicelib.scorers import disputes
from chalicelib.standings import choose_tiebreaks, complete
from chalicelib.standings.commands import Reopening, ScoringChanges
from chalicelib.standings.views import ResultsView, ScoringView
from chalicelib.web.routes import Access

api = Api(__name__)

_TOURNAMENT = "/tournaments/{tournament_id}"
_SECTION = _TOURNAMENT + "/sections/{section_id}"


@api.get(_TOURNAMENT + "/scoring", Access.TD)
def show_scoring(ctx: Context, tournament_id: str) -> ScoringView:
    return ScoringView.showing(choose_tiebreaks.show_scoring(ctx, tournament_id))


@api.patch(_TOURNAMENT + "/scoring", Access.TD)
def edit_scoring(ctx: Context, tournament_id: str, command: ScoringChanges) -> ScoringView:
    return ScoringView.showing(choose_tiebreaks.edit_scoring(ctx, tournament_id, command))


@api.get(_SECTION + "/results", Access.TD)
def show_results(ctx: Context, tournament_id: str, section_id: str) -> ResultsView:
    """The version that an edit can name, and the substitutions."""
    return ResultsView.showing(section_in_play(ctx, tournament_id, section_id).results)


@api.delete(_SECTION + "/results", Access.TD)
def clear_results(ctx: Context, tournament_id: str, section_id: str) -> None:
    by_hand.clear_results(ctx, tournament_id, section_id)


@api.post(_SECTION + "/rounds/{round_number}", Access.TD, status=204)
def record_round(
    ctx: Context, tournament_id: str, section_id: str, round_number: int, command: RoundResults
) -> None:
    """Replaces the round's boards and byes."""
    by_hand.record_round(ctx, tournament_id, section_id, round_number, command)


@api.post(_SECTION + "/places", Access.TD, status=204)
def record_places(ctx: Context, tournament_id: str, section_id: str, command: FinalPlaces) -> None:
    """Replaces the final places and points of a section that has no games."""
    by_hand.record_places(ctx, tournament_id, section_id, command)


@api.post(_SECTION + "/tables", Access.TD, status=204)
def make_tables(ctx: Context, tournament_id: str, section_id: str, command: NewTables) -> None:
    """Pairs every round of a round robin, or of quads."""
    by_hand.make_tables(ctx, tournament_id, section_id, command)


@api.post(_SECTION + "/line-ups", Access.TD, status=204)
def set_line_ups(ctx: Context, tournament_id: str, section_id: str, command: LineUps) -> None:
    line_ups.set_line_ups(ctx, tournament_id, section_id, command)


@api.post(_SECTION + "/substitutions", Access.TD, status=204)
def substitute(ctx: Context, tournament_id: str, section_id: str, command: NewSubstitution) -> None:
    line_ups.substitute(ctx, tournament_id, section_id, command)


@api.delete(_SECTION + "/substitutions/{entry_id}", Access.TD)
def undo_substitution(ctx: Context, tournament_id: str, section_id: str, entry_id: str) -> None:
    """`entry_id` is the player who took over."""
    line_ups.undo_substitution(ctx, tournament_id, section_id, entry_id)


@api.post(_SECTION + "/recalculate", Access.TD, status=204)
def recalculate(ctx: Context, tournament_id: str, section_id: str) -> None:
    """Replaces the ranks that a file or a director stated with computed ones."""
    choose_tiebreaks.recalculate(ctx, tournament_id, section_id)


@api.post(_TOURNAMENT + "/complete", Access.TD, status=204)
def complete_tournament(ctx: Context, tournament_id: str) -> None:
    """Freezes the standings."""
    complete.complete(ctx, tournament_id)


@api.post(_TOURNAMENT + "/reopen", Access.TD, status=204)
def reopen_tournament(ctx: Context, tournament_id: str, command: Reopening) -> None:
    complete.reopen(ctx, tournament_id, command)


@api.get(_TOURNAMENT + "/results/activity", Access.TD)
def list_results_activity(ctx: Context, tournament_id: str) -> Listing[ActivityView]:
    changes = history.history_of(ctx, tournament_id)
    return Listing(items=[ActivityView.showing(activity) for activity in changes])


@api.get("/tournaments/{tournament_id}/unfinished", Access.TD)
def list_unfinished(ctx: Context, tournament_id: str) -> Listing[str]:
    """What completing the tournament now would leave out or leave in doubt, as sentences."""
    return Listing(items=disputes.list_unfinished(ctx, tournament_id))
