from collections.abc import Collection, Iterable, Iterator

from chalicelib.core.errors import NotFound
from chalicelib.core.models import Record, Slice
from chalicelib.gateways.actions import Action, Delete, Key, Put, remove, save, unchanged
from chalicelib.gateways.table import Table
from chalicelib.players.models import Appearance, KnownAs, Namesakes, Player, Profile, ProfileList


def _known_as_key(club_id: str, identity: str) -> Key:
    return Key(f"KNOWN-AS#{club_id}#{identity}", "PLAYER")


def find_known(table: Table, club_id: str, identities: Iterable[str]) -> list[KnownAs]:
    return table.get_many((_known_as_key(club_id, each) for each in identities), KnownAs)


def save_known_as(club_id: str, known: KnownAs) -> Action:
    return save(_known_as_key(club_id, known.identity), known)


def remove_known_as(club_id: str, known: KnownAs) -> Action:
    return remove(_known_as_key(club_id, known.identity), known)


def _namesakes_key(club_id: str, name_key: str) -> Key:
    return Key(f"KNOWN-AS#{club_id}#{name_key}", "NAMESAKES")


def get_namesakes(table: Table, club_id: str, name_keys: Collection[str]) -> list[Namesakes]:
    """One for each name, even if nobody has it."""
    found = table.get_many((_namesakes_key(club_id, each) for each in name_keys), Namesakes)
    return _with_the_unused(found, name_keys)


def _with_the_unused(found: list[Namesakes], name_keys: Collection[str]) -> list[Namesakes]:
    unused = {*name_keys} - {each.name_key for each in found}
    return [*found, *(Namesakes(version=0, name_key=each) for each in unused)]


def find_leads(
    table: Table, club_id: str, identities: Iterable[str], name_keys: Collection[str]
) -> tuple[list[KnownAs], list[Namesakes]]:
    """`find_known` and `get_namesakes` in one call."""
    by_identity = [_known_as_key(club_id, each) for each in identities]
    items = table.items_at([*by_identity, *(_namesakes_key(club_id, each) for each in name_keys)])
    known = [KnownAs.opened(items.pop(key)) for key in by_identity if key in items]
    return known, _with_the_unused([*map(Namesakes.opened, items.values())], name_keys)


def save_namesakes(club_id: str, namesakes: Namesakes) -> Action:
    return save(_namesakes_key(club_id, namesakes.name_key), namesakes)


def remove_namesakes(club_id: str, namesakes: Namesakes) -> Action:
    return remove(_namesakes_key(club_id, namesakes.name_key), namesakes)


def mark_indexed(club_id: str) -> Put:
    return Put(Key(f"KNOWN-AS#{club_id}#everyone", "INDEXED"), Record())


def is_indexed(table: Table, club_id: str) -> bool:
    """Whether every one of the club's players can be found by name. Once so, it stays so."""
    return table.lagging().get(mark_indexed(club_id).key, Record) is not None


def player_key(club_id: str, player_id: str) -> Key:
    return Key(f"PLAYERS-OF#{club_id}", player_id)


def find_player(table: Table, club_id: str, player_id: str) -> Player | None:
    return table.get(player_key(club_id, player_id), Player)


def find_players(table: Table, club_id: str, player_ids: Iterable[str]) -> list[Player]:
    return table.get_many((player_key(club_id, each) for each in player_ids), Player)


def get_player(table: Table, club_id: str, player_id: str) -> Player:
    if player := find_player(table, club_id, player_id):
        return player
    raise NotFound("player")


def list_players(table: Table, club_id: str) -> Iterator[Player]:
    """With those who have been merged or erased."""
    return table.query(f"PLAYERS-OF#{club_id}", Player)


def page_of_players(table: Table, club_id: str, cursor: str | None) -> Slice[Player]:
    return table.page(f"PLAYERS-OF#{club_id}", Player, cursor=cursor)


def save_player(player: Player) -> Action:
    return save(player_key(player.club_id, player.id), player)


def player_unchanged(player: Player) -> Action:
    return unchanged(player_key(player.club_id, player.id), player)


def _appearance_key(player_id: str, appearance: Appearance) -> Key:
    return Key(f"APPEARANCES-OF#{player_id}", appearance.entry_id)


def list_appearances(table: Table, player_id: str) -> list[Appearance]:
    """The earliest first."""
    return list(table.query(f"APPEARANCES-OF#{player_id}", Appearance))


def save_appearance(player_id: str, appearance: Appearance) -> Action:
    return Put(_appearance_key(player_id, appearance), appearance)


def remove_appearance(player_id: str, appearance: Appearance) -> Action:
    return Delete(_appearance_key(player_id, appearance))


def _profile_key(account_id: str, profile_id: str) -> Key:
    return Key(f"PROFILES-OF#{account_id}", profile_id)


def list_profiles(table: Table, account_id: str) -> list[Profile]:
    return list(table.query(f"PROFILES-OF#{account_id}", Profile))


def find_profiles(table: Table, lists: Iterable[ProfileList]) -> list[Profile]:
    keys = (_profile_key(each.account_id, one) for each in lists for one in each.profile_ids)
    return table.get_many(keys, Profile)


def save_profile(profile: Profile) -> Action:
    return save(_profile_key(profile.account_id, profile.id), profile)


def remove_profile(profile: Profile) -> Action:
    return remove(_profile_key(profile.account_id, profile.id), profile)


def _profile_list_key(account_id: str) -> Key:
    return Key(f"PROFILE-LIST-OF#{account_id}", "LIST")


def find_profile_lists(table: Table, account_ids: Iterable[str]) -> list[ProfileList]:
    return table.get_many(map(_profile_list_key, account_ids), ProfileList)


def save_profile_list(listed: ProfileList) -> Action:
    return save(_profile_list_key(listed.account_id), listed)


def remove_profile_list(account_id: str) -> Action:
    return Delete(_profile_list_key(account_id))
