"""Doing one thing to the rows that are ticked on the director's list."""

from chalicelib.bulk import progress, start, wording
from chalicelib.bulk.commands import NO_FEE, USUAL_FEE, ChangeInBulk, Ticked
from chalicelib.core.errors import Conflict
from chalicelib.core.ids import new_id
from chalicelib.gateways.context import Context
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.pages.forms import Consequences
from chalicelib.tournaments.access import directed
from chalicelib.tournaments.models import Tournament
from chalicelib.web.routes import Access

pages = Pages(__name__)


@pages.post("/tournaments/{tournament_id}/ticked", Access.TD, shown_by=None)
def ticked_players(ctx: Context, tournament_id: str, command: Ticked) -> Page:
    """A filter becomes a list here, so that whoever enters meanwhile is not swept in."""
    tournament = directed(ctx, tournament_id)
    entries = filter(None, start.ticked_entries(ctx, tournament_id, command).values())
    return Page(
        "manage/ticked.html",
        {"key": new_id(), "method": "cash"},
        tournament=tournament,
        action=command.action,
        entries=sorted(entries, key=lambda entry: entry.player.name.sort_key),
        fees=_fee_choices(tournament),
    )


def _fee_choices(tournament: Tournament) -> list[tuple[str, str]]:
    choices = []
    for each in tournament.payment_options:
        where = f" ({tournament.section_name(each.section_id)})" if each.section_id else ""
        choices.append((each.id, f"{each.description}, {each.price}{where}"))
    if any(each.section_id for each in tournament.payment_options):
        choices.insert(0, (USUAL_FEE, "Each section’s own fee"))
    return [*choices, (NO_FEE, "No fee")]


def _what_it_would_do(ctx: Context, tournament_id: str, command: ChangeInBulk) -> Consequences:
    if start.find_repeated(ctx, tournament_id, command):
        return Consequences([])
    plan = start.plan_change(ctx, tournament_id, command)
    effects = wording.say_effects(plan)
    if not plan.affected:
        raise Conflict("nothing_to_do", " ".join(["There is nothing to do.", *effects]))
    return Consequences(effects, button=wording.say_action(plan))


@pages.post(
    "/tournaments/{tournament_id}/bulk-changes",
    Access.TD,
    shown_by=ticked_players,
    warns=_what_it_would_do,
)
def start_bulk_change(ctx: Context, tournament_id: str, command: ChangeInBulk) -> Redirect:
    change = start.start_change(ctx, tournament_id, command)
    return Redirect(f"/tournaments/{tournament_id}/bulk-changes/{change.id}")


@pages.get("/tournaments/{tournament_id}/bulk-changes/{change_id}", Access.TD)
def bulk_change(ctx: Context, tournament_id: str, change_id: str) -> Page:
    change = progress.show_change(ctx, tournament_id, change_id)
    return Page(
        "manage/bulk_change.html",
        tournament=directed(ctx, tournament_id),
        change=change,
        not_needed=wording.say_not_needed(change.action, change.not_needed),
    )
