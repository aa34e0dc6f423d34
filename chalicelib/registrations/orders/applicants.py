"""Who an order's players are, by what was typed, saved and looked up."""

from collections.abc import Sequence
from dataclasses import replace

from chalicelib.gateways.context import Context
from chalicelib.players.models import PlayerDetails
from chalicelib.players.profiles import my_profile
from chalicelib.ratings.check_ids import Vetting
from chalicelib.registrations.commands import Joining, NewEntry, PricedEntry, TitleClaim
from chalicelib.tournaments.admission import NotAClubMember, open_section
from chalicelib.tournaments.applicants import as_applicant
from chalicelib.tournaments.fees.claims import Applicant
from chalicelib.tournaments.models import Tournament


def saved_details(ctx: Context, wanted: NewEntry | PricedEntry) -> PlayerDetails | None:
    saved = my_profile(ctx, wanted.profile_id).details if wanted.profile_id and ctx.actor else None
    # A parent may type a child's name over their own.
    return saved if saved and saved.name.folded == wanted.details().name.folded else None


def applicants_of(
    ctx: Context,
    tournament: Tournament,
    entries: Sequence[NewEntry | PricedEntry],
    email: str | None,
    vetting: Vetting | None,
    *,
    is_only_asking: bool = False,
) -> list[Applicant]:
    """A members-only tournament turns the others away, unless they only ask the price."""
    for index, wanted in enumerate(entries):  # before any look-up is spent
        open_section(tournament, wanted.section_id, field=f"entries.{index}.section_id")
    players = [wanted.details(over=saved_details(ctx, wanted)) for wanted in entries]
    if vetting:
        players = vetting.of_order(tournament.club_id, tournament.id, players)
    applicants = [
        _applicant(ctx, tournament, wanted, player, email)
        for wanted, player in zip(entries, players, strict=True)
    ]
    for index, applicant in enumerate(applicants):
        if tournament.is_members_only and applicant.is_member is False and not is_only_asking:
            raise NotAClubMember(f"entries.{index}.name")
    return applicants


def _applicant(
    ctx: Context,
    tournament: Tournament,
    wanted: NewEntry | PricedEntry,
    player: PlayerDetails,
    email: str | None,
) -> Applicant:
    title = wanted.claimed_title if isinstance(wanted, TitleClaim) else None
    if isinstance(wanted, Joining) and wanted.membership_plan_id:
        return Applicant(player, is_member=True, claimed_title=title)
    return replace(as_applicant(ctx, tournament, player, email), claimed_title=title)
