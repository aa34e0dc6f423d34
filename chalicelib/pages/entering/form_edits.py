"""Edits to the registration form before it is sent. None gives a player another's details."""

from chalicelib.core.errors import Invalid
from chalicelib.core.models import find
from chalicelib.pages.entering.order_form import Values, players_in
from chalicelib.players.models import Profile
from chalicelib.players.names import fold
from chalicelib.players.views import IdentityView, ProfileView
from chalicelib.registrations.models import MOST_LINES

_SHARED = ("team", "phone")  # by most siblings and pupils
PERSONAL = [name for name in IdentityView.model_fields if name not in ("name", *_SHARED)]


def filled_from(profile: Profile) -> Values:
    details = ProfileView.of(profile).model_dump(
        mode="json", include=set(IdentityView.model_fields)
    )
    return details | {"profile_id": profile.id}


def first_player(profiles: list[Profile]) -> Values:
    """With several children saved and nobody else, it is for the parent to say which."""
    is_clear = len(profiles) == 1 or (profiles and profiles[0].is_own)
    return filled_from(profiles[0]) if is_clear else {}


def edited(values: Values, action: str, profiles: list[Profile]) -> Values:
    """An action is a verb, a player's place and an id, such as fill:0:abc."""
    verb, _, rest = action.partition(":")
    place, _, chosen_id = rest.partition(":")
    players = players_in(values)
    player = next((each for index, each in enumerate(players) if str(index) == place), None)
    if verb == "add":
        players.append(_another(players))
    elif verb == "remove" and len(players) > 1:
        players = [each for each in players if each is not player]
    elif verb == "section" and player:
        player["section_id"] = chosen_id
    elif verb == "fill" and player:
        _fill(player, find(profiles, chosen_id))
    return values | {"entries": players}


def _another(players: list[Values]) -> Values:
    if not players or len(players) >= MOST_LINES:
        raise Invalid.at("entries", "limit_reached", f"An order is for 1 to {MOST_LINES} players.")
    return {name: players[-1].get(name) for name in ("section_id", *_SHARED)}


def _fill(player: Values, profile: Profile | None) -> None:
    details = filled_from(profile) if profile else dict.fromkeys(IdentityView.model_fields)
    if fold(str(player.get("name") or "")) not in ("", fold(details["name"] or "")):
        player |= {"answers": {}, "notes": None}  # an allergy, say, was the other player's
    player |= {"profile_id": None} | details


def forget_typed_over(values: Values, profiles: list[Profile]) -> list[str]:
    """Where another name was typed over a saved player's, clears what is left of their details.
    Gives the names of those whose details were cleared."""
    names = []
    for player in players_in(values):
        profile = find(profiles, str(player.get("profile_id")))
        if not profile or fold(str(player.get("name") or "")) in ("", profile.details.name.folded):
            continue
        saved = filled_from(profile)
        left = [name for name in PERSONAL if saved[name] and player.get(name) == str(saved[name])]
        player |= dict.fromkeys([*left, "profile_id"])
        if left:
            names.append(saved["name"])
    return names
