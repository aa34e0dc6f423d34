"""An account's saved players, and its history of entries."""

from chalicelib.gateways.context import Context
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.players import profiles
from chalicelib.players.commands import NewProfile, ProfileChanges
from chalicelib.players.views import ProfileView
from chalicelib.registrations.commands import OwnEntry
from chalicelib.registrations.self_service.my_entry import my_history
from chalicelib.registrations.self_service.save_player import save_player, unsaved
from chalicelib.registrations.self_service.views import PastEntry
from chalicelib.web.routes import Access

pages = Pages(__name__)

PLAYERS = "/account/players"


@pages.get("/account/entries", Access.SIGNED_IN)
def history(ctx: Context) -> Page:
    entries = my_history(ctx)
    return Page(
        "account/entries.html",
        entries=[PastEntry.of(ctx, each) for each in entries],
        unsaved=[PastEntry.of(ctx, each) for each in unsaved(ctx, entries)],
    )


@pages.post("/account/entries/{entry_id}/save-player", Access.SIGNED_IN, shown_by=history)
def save_entrys_player(ctx: Context, entry_id: str, command: OwnEntry) -> Redirect:
    name = save_player(ctx, command.tournament_id, entry_id, command.token).details.name
    return Redirect("/account/entries", f"{name} is saved, and will fill in your next form.")


@pages.get(PLAYERS, Access.SIGNED_IN)
def profile_list(ctx: Context) -> Page:
    return Page("account/players.html", profiles=profiles.my_profiles(ctx))


@pages.post(PLAYERS, Access.SIGNED_IN, shown_by=profile_list)
def add_profile(ctx: Context, command: NewProfile) -> Redirect:
    return Redirect(PLAYERS, f"Added {profiles.add_profile(ctx, command).details.name}.")


@pages.get(PLAYERS + "/{profile_id}", Access.SIGNED_IN)
def profile_form(ctx: Context, profile_id: str) -> Page:
    profile = ProfileView.of(profiles.my_profile(ctx, profile_id))
    return Page("account/player.html", profile, profile=profile)


@pages.post(PLAYERS + "/{profile_id}", Access.SIGNED_IN, shown_by=profile_form)
def save_profile(ctx: Context, profile_id: str, command: ProfileChanges) -> Redirect:
    profiles.edit_profile(ctx, profile_id, command)
    return Redirect(PLAYERS, "Saved.")


@pages.post(PLAYERS + "/{profile_id}/remove", Access.SIGNED_IN, shown_by=profile_form)
def remove_profile(ctx: Context, profile_id: str) -> Redirect:
    profiles.remove_profile(ctx, profile_id)
    return Redirect(PLAYERS, "The saved details are removed.")
