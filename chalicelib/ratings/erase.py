"""What the rating services said about a player is not kept once they are erased."""

from collections.abc import Iterator

from chalicelib.gateways.actions import Action
from chalicelib.players.models import PlayerDetails
from chalicelib.ratings import store
from chalicelib.ratings.ask_services import question_about
from chalicelib.ratings.sources import Source


def erasing_look_ups(player: PlayerDetails) -> list[Action]:
    """A search for part of their name cannot be found again. It expires within a day."""
    return [*map(store.remove_answer, {question_about(*each) for each in _asked(player)})]


def _asked(player: PlayerDetails) -> Iterator[tuple[Source, str]]:
    known_as = {
        Source.USCF: player.uscf_id,
        Source.FIDE: player.fide_id,
        Source.LICHESS: player.lichess_username,
        Source.CHESSCOM: player.chesscom_username,
    }
    yield from ((source, known) for source, known in known_as.items() if known)
    if (record := player.record_at(Source.USCF)) and record.supplement:
        yield Source.USCF, f"{record.id} {record.supplement.replace(day=1)}"
    for source in (Source.USCF, Source.FIDE):
        for typed in (str(player.name), player.name.family_first, player.name.family):
            yield source, f"? {typed}"
