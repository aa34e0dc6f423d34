"""What walking the routes for ratings and for a club's players needs."""

from chalicelib.players.models import Player
from chalicelib.players.names import parse_name
from chalicelib.players.store import save_player


def add_to(stage):
    one, other = (
        Player(id=name.lower(), club_id=stage.club.id, name=parse_name(name))
        for name in ("Di", "Dee")
    )
    stage.club.world.ctx.table.commit(save_player(one), save_player(other))
    stage.parameters |= {"federation": "uscf", "nwsrs_upload_id": "any"}
    stage.parameters.setdefault("player_id", one.id)
    stage.bodies |= {
        "OtherPlayer": {"duplicate_id": other.id},
        "SeveralPlayers": {"player_ids": [one.id, other.id]},
        "EnterRegulars": {"player_ids": [one.id]},
        "TellApart": {"player_ids": [one.id, other.id]},
        "NewNwsrsUpload": {"filename": "ratings.dat"},
        "Remind": {"about": "membership"},
    }
