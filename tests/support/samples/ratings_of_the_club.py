"""What walking the club rating's routes needs."""

from chalicelib.players.models import Player
from chalicelib.players.names import parse_name
from chalicelib.players.store import save_player


def add_to(stage):
    club = stage.club
    white, black = (
        Player(id=f"casual-{n}", club_id=club.id, name=parse_name(name))
        for n, name in enumerate(["Ivo Larkspur", "Juno Quill"])
    )
    club.world.ctx.table.commit(save_player(white), save_player(black))
    club.owner.patch(f"{club.path}/rating-settings", {"enabled": True})
    game = {"white_id": white.id, "black_id": black.id, "result": "1-0"}
    override = {"player_id": white.id, "rating": 1500, "reason": "Rated elsewhere"}
    theirs = override | {"player_id": stage.parameters["player_id"]}
    stage.parameters |= {
        "game_id": club.owner.post(f"{club.path}/casual-games", game)["id"],
        "override_id": club.owner.post(f"{club.path}/rating-overrides", theirs)["id"],
    }
    stage.bodies |= {
        "CountEvent": {"counts": False},
        **dict.fromkeys(["NewCasualGame", "CasualGameForm"], game),
        **dict.fromkeys(["NewRatingOverride", "RatingOverrideForm"], override),
    }
