"""Finding the club's player whom an entry is for."""

from chalicelib.core.ids import new_id
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context
from chalicelib.players import store
from chalicelib.players.identity import identities
from chalicelib.players.models import Appearance, KnownAs, Player, PlayerDetails


def recognise(
    ctx: Context,
    club_id: str,
    details: PlayerDetails,
    email: str | None,
    appearance: Appearance,
    *,
    other_than: str | None = None,
) -> tuple[str, list[Action]]:
    """The id of the club's player with these details, who is new if nobody matches."""
    newcomer = Player(version=0, id=new_id(), club_id=club_id, name=details.name)
    newcomer = newcomer.also_known_from(details, email)
    claims = _Claims(ctx, club_id, details, email)
    # A parent and child can share a name and an address, but not a federation's id.
    matches = (each for each in claims.owners.values() if not each.is_surely_not(newcomer))
    player = next((each for each in matches if each.id != other_than), newcomer)
    return player.id, [store.save_appearance(player.id, appearance), *claims.giving_to(player)]


def learn(ctx: Context, player: Player, details: PlayerDetails, email: str | None) -> list[Action]:
    """So that the player is recognised by these details from now on."""
    return _Claims(ctx, player.club_id, details, email).giving_to(player)


def player_now(ctx: Context, club_id: str, player_id: str) -> Player | None:
    """The player, or the one whom they have been merged into."""
    player = store.find_player(ctx.table, club_id, player_id)
    while player and player.merged_into:
        player = store.find_player(ctx.table, club_id, player.merged_into)
    return player


class _Claims:
    """An entry's identities, and the players who already have them, surest first."""

    def __init__(
        self, ctx: Context, club_id: str, details: PlayerDetails, email: str | None
    ) -> None:
        self._details, self._email = details, email
        known = store.find_known(ctx.table, club_id, identities(details, email))
        players = {each: player_now(ctx, club_id, each) for each in {k.player_id for k in known}}
        self._versions = {each.identity: each.version for each in known}
        self.owners = {
            each.identity: owner
            for each in known
            if (owner := players[each.player_id]) and not owner.erased
        }

    def giving_to(self, player: Player) -> list[Action]:
        """Those that are free. The player is saved in any case, so that no entry can be linked to
        them at the moment when they are merged or erased."""
        free = set(identities(self._details, self._email)) - self.owners.keys()
        player = player.also_known_from(self._details, self._email)
        actions = [
            store.save_player(player.revised(identities=sorted({*player.identities, *free})))
        ]
        for identity in free:
            version = self._versions.get(identity, 0) + 1
            known = KnownAs(version=version, identity=identity, player_id=player.id)
            actions.append(store.save_known_as(player.club_id, known))
        return actions
