"""Checking ids while someone waits at a form."""

from collections.abc import Sequence

from chalicelib.core.errors import FieldError, Invalid
from chalicelib.gateways.context import Context
from chalicelib.players.models import PlayerDetails
from chalicelib.ratings import store
from chalicelib.ratings.ask_services import Asker
from chalicelib.ratings.findings import Findings
from chalicelib.ratings.look_up import look_up_with
from chalicelib.ratings.pacing import Priority
from chalicelib.ratings.records import edited


class Vetting:
    """An unknown id is refused. One that cannot be checked in time is accepted, unverified.

    The time starts when this is made, so make it outside any loop that tries again.
    """

    def __init__(self, ctx: Context) -> None:
        self._asker = Asker(ctx, Priority.FORM)

    def of_order(
        self, club_id: str, tournament_id: str, players: Sequence[PlayerDetails]
    ) -> list[PlayerDetails]:
        said = [self._look_up(club_id, tournament_id, player) for player in players]
        _refuse([e for n, findings in enumerate(said) for e in findings.errors(f"entries.{n}.")])
        return [findings.applied_to(player) for findings, player in zip(said, players, strict=True)]

    def of_edit(
        self, club_id: str, tournament_id: str, before: PlayerDetails | None, after: PlayerDetails
    ) -> PlayerDetails:
        """A director's. Only an id that is new is looked up."""
        player, earlier = edited(before, after), before.federation_ids if before else {}
        same = {f"{each}_id": None for each, _ in earlier.items() & player.federation_ids.items()}
        findings = self._look_up(club_id, tournament_id, player.but(**same))
        _refuse(findings.errors())
        return findings.applied_to(player, frozen=True)

    def _look_up(self, club_id: str, tournament_id: str, player: PlayerDetails) -> Findings:
        table = self._asker.ctx.table
        month = store.get_event_ratings(table, tournament_id).supplement if player.uscf_id else None
        return look_up_with(self._asker, club_id, player, month)


def _refuse(errors: list[FieldError]) -> None:
    if errors:
        raise Invalid.fields(errors)
