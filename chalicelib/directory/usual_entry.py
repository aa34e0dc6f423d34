"""What a player's next entry would say, going by their last."""

from typing import Any

from chalicelib.directory.browse import entries_of
from chalicelib.gateways.context import Context
from chalicelib.players.models import LASTING, Player, PlayerDetails
from chalicelib.registrations.models import Entry
from chalicelib.tournaments.eligibility import unmet_rules
from chalicelib.tournaments.fees.pricing import options_on_offer
from chalicelib.tournaments.models import Section, Tournament
from chalicelib.tournaments.store import get_tournament

# Of their last entry. A federation's rating stands only until the ID has been checked again.
_CARRIED = {
    *("rating", "uscf_rating", "fide_rating", "nwsrs_rating"),
    *("phone", "chesscom_username", "lichess_username"),
}


def usual_entry(
    ctx: Context, tournament: Tournament, player: Player, section_id: str | None = None
) -> dict[str, Any]:
    """The fields of an entry like their last. The section is None if it is anyone's guess."""
    last = last_entry(ctx, player)
    details = known_details(tournament, player, last)
    if not section_id and (section := _usual_section(ctx, tournament, details, last)):
        section_id = section.id
    offered = options_on_offer(tournament, section_id, ctx.now()) if section_id else []
    fee = next((each for each in offered if last and each.description == last.payment_type), None)
    rounds = {"rounds": tournament.rounds_to_come(ctx.now())} if tournament.per_round else {}
    choices = {"section_id": section_id, "payment_option_id": fee and fee.id, "usual_fee": True}
    return details | rounds | choices | {"player_id": player.id}


def last_entry(ctx: Context, player: Player) -> Entry | None:
    return next((each for each in reversed(entries_of(ctx, player)) if each.status.is_listed), None)


def known_details(tournament: Tournament, player: Player, last: Entry | None) -> dict[str, Any]:
    if last and not player.is_indexed:
        player = player.seen_as(last.player, last.email, last.created_at.date())
    known = last.player.model_dump(include=_CARRIED) if last else {}
    if not (last and last.player.listed_rating):  # a school's list often gives none
        known["rating"] = player.rating
    known |= player.model_dump(include={*LASTING, "team"})
    known |= {"name": player.name.as_typed, "grade": player.grade_on(tournament.starts_on)}
    return {field: value for field, value in known.items() if value}


def _usual_section(
    ctx: Context, tournament: Tournament, known: dict[str, Any], last: Entry | None
) -> Section | None:
    """The one of the same name as last time, or else the only one that is for them."""
    if len(tournament.sections) == 1:
        return tournament.sections[0]
    details = PlayerDetails.model_validate(known | {"name": {"family": known["name"]}})
    fitting = [s for s in tournament.sections if not unmet_rules(s, details, tournament.starts_on)]
    was_in = last and get_tournament(ctx.table, last.tournament_id).section_name(last.section_id)
    fitting = [each for each in fitting if each.name == was_in] or fitting
    return fitting[0] if len(fitting) == 1 else None
