from chalicelib.api.door import Api
from chalicelib.core.models import Listing
from chalicelib.gateways.context import Context
from chalicelib.registrations.directing.lists import show_entry
from chalicelib.rounds import absences, adjust, all_sections, pair_round, player_options, publish
from chalicelib.rounds.commands import (
    Adjustment,
    ChosenRounds,
    KeepApart,
    LineWithdrawal,
    NewPairings,
    PairingOptionChanges,
    Publish,
    TakeBack,
)
from chalicelib.rounds.open_round import open_round
from chalicelib.rounds.views import PairingOptionsView, PairingsView, SectionRoundView
from chalicelib.scorers.disputes import disputes_in, pairings_with_disputes
from chalicelib.web.routes import Access

api = Api(__name__)

_TOURNAMENT = "/tournaments/{tournament_id}"
_ROUND = _TOURNAMENT + "/sections/{section_id}/rounds/{round_number}"
_ENTRY = _TOURNAMENT + "/entries/{entry_id}"


@api.create(_ROUND + "/pairings", Access.TD, minds_its_own_key=True)
def pair_a_round(
    ctx: Context, tournament_id: str, section_id: str, round_number: int, command: NewPairings
) -> PairingsView:
    """Makes a draft. A large section answers 202 with the status `pairing`: read it again."""
    paired = pair_round.pair_round(ctx, tournament_id, section_id, round_number, command)
    return pairings_with_disputes(ctx, paired)


@api.get(_ROUND + "/pairings", Access.TD)
def show_pairings(
    ctx: Context, tournament_id: str, section_id: str, round_number: int
) -> PairingsView:
    """With each board's reasons, the warnings, and who sits out."""
    return pairings_with_disputes(ctx, open_round(ctx, tournament_id, section_id, round_number))


@api.post(_ROUND + "/adjustments", Access.TD)
def adjust_pairings(
    ctx: Context, tournament_id: str, section_id: str, round_number: int, command: Adjustment
) -> PairingsView:
    """Changes a draft, or corrects a published round."""
    return pairings_with_disputes(
        ctx, adjust.adjust(ctx, tournament_id, section_id, round_number, command)
    )


@api.post(_ROUND + "/publish", Access.TD)
def publish_round(
    ctx: Context, tournament_id: str, section_id: str, round_number: int, command: Publish
) -> PairingsView:
    return pairings_with_disputes(
        ctx, publish.publish(ctx, tournament_id, section_id, round_number, command)
    )


@api.post(_ROUND + "/take-back", Access.TD)
def take_round_back(
    ctx: Context, tournament_id: str, section_id: str, round_number: int, command: TakeBack
) -> PairingsView:
    """The latest round becomes a draft again."""
    return pairings_with_disputes(
        ctx, publish.take_back(ctx, tournament_id, section_id, round_number, command)
    )


@api.post(_TOURNAMENT + "/sections/{section_id}/withdrawals", Access.TD, status=204)
def withdraw_a_line(
    ctx: Context, tournament_id: str, section_id: str, command: LineWithdrawal
) -> None:
    """For an imported player who has no entry, from the next round on."""
    absences.withdraw_line(ctx, tournament_id, section_id, command)


def _next_rounds(
    ctx: Context, tournament_id: str, refusals: all_sections.Refusals
) -> Listing[SectionRoundView]:
    rounds = all_sections.next_rounds(ctx, tournament_id)
    disputes = disputes_in(ctx, [each.in_play for each in rounds])
    return Listing(items=[SectionRoundView.of(each, refusals, disputes) for each in rounds])


@api.get(_TOURNAMENT + "/next-rounds", Access.TD)
def list_next_rounds(ctx: Context, tournament_id: str) -> Listing[SectionRoundView]:
    return _next_rounds(ctx, tournament_id, {})


@api.post(_TOURNAMENT + "/next-rounds/pair", Access.TD)
def pair_sections(
    ctx: Context, tournament_id: str, command: ChosenRounds
) -> Listing[SectionRoundView]:
    """With none named, every section whose games are over."""
    return _next_rounds(ctx, tournament_id, all_sections.pair_all(ctx, tournament_id, command))


@api.post(_TOURNAMENT + "/next-rounds/publish", Access.TD)
def publish_sections(
    ctx: Context, tournament_id: str, command: ChosenRounds
) -> Listing[SectionRoundView]:
    """With none named, every draft."""
    return _next_rounds(ctx, tournament_id, all_sections.publish_all(ctx, tournament_id, command))


@api.get(_ENTRY + "/pairing", Access.TD)
def show_pairing_options(ctx: Context, tournament_id: str, entry_id: str) -> PairingOptionsView:
    return PairingOptionsView.showing(show_entry(ctx, tournament_id, entry_id))


@api.patch(_ENTRY + "/pairing", Access.TD)
def edit_pairing_options(
    ctx: Context, tournament_id: str, entry_id: str, command: PairingOptionChanges
) -> PairingOptionsView:
    entry = player_options.edit_options(ctx, tournament_id, entry_id, command)
    return PairingOptionsView.showing(entry)


@api.post(_ENTRY + "/pairing/apart", Access.TD)
def keep_entries_apart(
    ctx: Context, tournament_id: str, entry_id: str, command: KeepApart
) -> PairingOptionsView:
    entry = player_options.keep_apart(ctx, tournament_id, entry_id, command)
    return PairingOptionsView.showing(entry)
