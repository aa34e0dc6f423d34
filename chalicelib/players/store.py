from chalicelib.gateways.actions import Action, Key, Put, remove, save
from chalicelib.gateways.table import Table
from chalicelib.players.models import Appearance, KnownAs, Player, Profile


def _known_as_key(club_id: str, identity: str) -> Key:
    return Key(f"KNOWN-AS#{club_id}#{identity}", "PLAYER")


def find_known(table: Table, club_id: str, identities: list[str]) -> list[KnownAs]:
    return table.get_many((_known_as_key(club_id, each) for each in identities), KnownAs)


def save_known_as(club_id: str, known: KnownAs) -> Action:
    return save(_known_as_key(club_id, known.identity), known)


def save_player(player: Player) -> Action:
    return save(Key(f"PLAYERS-OF#{player.club_id}", player.id), player)


def save_appearance(player_id: str, appearance: Appearance) -> Action:
    return Put(Key(f"APPEARANCES-OF#{player_id}", appearance.entry_id), appearance)


def _profile_key(profile: Profile) -> Key:
    return Key(f"PROFILES-OF#{profile.account_id}", profile.id)


def list_profiles(table: Table, account_id: str) -> list[Profile]:
    return list(table.query(f"PROFILES-OF#{account_id}", Profile))


def save_profile(profile: Profile) -> Action:
    return save(_profile_key(profile), profile)


def remove_profile(profile: Profile) -> Action:
    return remove(_profile_key(profile), profile)
