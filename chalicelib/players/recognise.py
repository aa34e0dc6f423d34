"""Finding the club's player whom an entry is for, reading only those whom it could be."""

from collections.abc import Iterable, Sequence

from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context
from chalicelib.players import store
from chalicelib.players.known_players import KnownPlayers
from chalicelib.players.models import KnownAs, Namesakes, Player

MOST_CLAIMS = 30  # identities gained, or lost, at once: a transaction has 100 writes


def player_now(ctx: Context, club_id: str, player_id: str) -> Player | None:
    """The player, or the one whom they have been merged into."""
    return players_now(ctx, club_id, [player_id]).get(player_id)


def players_now(ctx: Context, club_id: str, player_ids: Iterable[str]) -> dict[str, Player]:
    """The same for many, by the id that was asked for."""
    players = store.find_players(ctx.table, club_id, player_ids)
    kept = {player.merged_into for player in players if player.merged_into}
    later = players_now(ctx, club_id, kept) if kept else {}
    return {each.id: later[each.merged_into] if each.merged_into else each for each in players}


class Leads:
    """The players to whom someone's identities and names lead."""

    def __init__(self, ctx: Context, someone: Player, claimed: Sequence[str]) -> None:
        club_id, self._claimed = someone.club_id, claimed
        claims, self._namesakes = store.find_leads(ctx.table, club_id, claimed, someone.name_keys)
        self._known = {each.identity: each for each in claims}
        ids = {known.player_id for known in self._known.values()}
        ids.update(*(each.player_ids for each in self._namesakes))
        found = players_now(ctx, club_id, ids)
        self._players = {asked: each for asked, each in found.items() if each.is_listed}

    @property
    def players(self) -> KnownPlayers:
        return KnownPlayers({each.id: each for each in self._players.values()}.values())

    def giving_to(self, player: Player) -> list[Action]:
        """Saves the player, with the identities that are free. They are saved in any case, so that
        no entry can be linked to them at the moment when they are merged or erased."""
        taken = {
            each
            for each, known in self._known.items()
            if (owner := self._players.get(known.player_id)) and each in owner.identities
        }
        free = sorted({*self._claimed} - taken)[:MOST_CLAIMS]
        player = player.revised(identities=sorted({*player.identities, *free}))
        actions = [store.save_player(player), *listing_by_name([player], self._namesakes)]
        for identity in free:
            version = self._known[identity].version + 1 if identity in self._known else 1
            known = KnownAs(version=version, identity=identity, player_id=player.id)
            actions.append(store.save_known_as(player.club_id, known))
        return actions


def listing_by_name(players: Sequence[Player], lists: Iterable[Namesakes]) -> list[Action]:
    """Puts the players on those of the lists that are for a name of theirs."""
    actions = []
    for namesakes in lists:
        named = {each.id for each in players if namesakes.name_key in each.name_keys}
        if not named <= {*namesakes.player_ids}:
            listed = namesakes.revised(player_ids=sorted({*namesakes.player_ids, *named}))
            actions.append(store.save_namesakes(players[0].club_id, listed))
    return actions
