"""The ways in which the same person is recognised again."""

from chalicelib.core.ids import digest
from chalicelib.players.models import PlayerDetails
from chalicelib.players.spelling import bare


def identities(player: PlayerDetails, email: str | None) -> list[str]:
    """Hashed, surest first. An email alone is none: siblings share a parent's."""
    name = bare(str(player.name))
    claims = [
        player.profile_id and f"profile:{player.profile_id}",
        player.uscf_id and f"uscf:{player.uscf_id}",
        player.fide_id and f"fide:{player.fide_id}",
        # The first four characters of an NWSRS id change with the school and the grade.
        player.nwsrs_id and f"nwsrs:{player.nwsrs_id[-4:]}:{name}",
        email and f"person:{email}:{name}",
    ]
    return [digest(claim)[:32] for claim in claims if claim]
