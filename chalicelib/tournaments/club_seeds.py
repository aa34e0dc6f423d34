"""Asks for the club's ratings when a section begins to go by them."""

from typing import ClassVar

from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context
from chalicelib.outbox.models import Job
from chalicelib.outbox.post import post_job
from chalicelib.tournaments.models import Tournament


class SeedsWanted(Job):
    kind: ClassVar[str] = "seeds_wanted"

    tournament_id: str


def asking_for_seeds(ctx: Context, before: Tournament, after: Tournament) -> list[Action]:
    is_new = after.takes_club_seeds and not before.takes_club_seeds
    return [post_job(ctx, SeedsWanted(tournament_id=after.id))] if is_new else []
