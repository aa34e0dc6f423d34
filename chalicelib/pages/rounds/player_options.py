"""How one player is paired."""

from chalicelib.gateways.context import Context
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.registrations.directing.lists import show_entry
from chalicelib.results.section_players import registered
from chalicelib.results.section_results import section_in_play
from chalicelib.rounds import player_options
from chalicelib.rounds.commands import KeepApart, PairingOptionChanges
from chalicelib.rounds.views import PairingOptionsView
from chalicelib.web.messages import Request
from chalicelib.web.routes import Access

pages = Pages(__name__)

OPTIONS = "/tournaments/{tournament_id}/entries/{entry_id}/pairing"


@pages.get(OPTIONS, Access.TD)
def options_form(ctx: Context, request: Request, tournament_id: str, entry_id: str) -> Page:
    entry = show_entry(ctx, tournament_id, entry_id)
    in_play = section_in_play(ctx, tournament_id, entry.section_id)
    others = sorted(registered(in_play), key=lambda each: each.player.name.sort_key)
    return Page(
        "rounds/player.html",
        PairingOptionsView.showing(entry).model_dump() | {"entry_id": request.query.get("with")},
        tournament=in_play.tournament,
        in_play=in_play,
        entry=entry,
        apart=list(filter(None, map(in_play.entries.get, entry.apart_from))),
        others=[(e.id, e.player.name) for e in others if e.id not in (entry.id, *entry.apart_from)],
    )


@pages.post(OPTIONS, Access.TD, shown_by=options_form)
def save_options(
    ctx: Context, tournament_id: str, entry_id: str, command: PairingOptionChanges
) -> Redirect:
    player_options.edit_options(ctx, tournament_id, entry_id, command)
    return Redirect(OPTIONS.format(tournament_id=tournament_id, entry_id=entry_id), "Saved.")


@pages.post(OPTIONS + "/apart", Access.TD, shown_by=options_form)
def keep_apart(ctx: Context, tournament_id: str, entry_id: str, command: KeepApart) -> Redirect:
    player_options.keep_apart(ctx, tournament_id, entry_id, command)
    said = "They are kept apart when you next pair." if command.apart else "They may meet."
    return Redirect(OPTIONS.format(tournament_id=tournament_id, entry_id=entry_id), said)
