from chalicelib.core.ids import new_id
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context
from chalicelib.players import store
from chalicelib.players.identity import identities
from chalicelib.players.models import Appearance, KnownAs, Player, PlayerDetails


def recognise(
    ctx: Context, club_id: str, details: PlayerDetails, email: str | None, appearance: Appearance
) -> tuple[str, list[Action]]:
    """The id of the club's player with these details, who is new if nobody matches."""
    claimed = identities(details, email)
    known = store.find_known(ctx.table, club_id, claimed)
    player_id = known[0].player_id if known else new_id()
    actions = [store.save_appearance(player_id, appearance)]
    if not known:
        actions.append(store.save_player(Player(id=player_id, club_id=club_id, name=details.name)))
    for identity in set(claimed) - {each.identity for each in known}:
        known_as = KnownAs(identity=identity, player_id=player_id)
        actions.append(store.save_known_as(club_id, known_as))
    return player_id, actions
