"""Compares what is so with what each address was last told, and mails the difference. So a job
can run late, twice or beside another, and a correction reaches only those whom it affects."""

from collections.abc import Iterator
from itertools import islice

from chalicelib.clubs.manage import show_club
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context
from chalicelib.gateways.table import Stale
from chalicelib.hall.work_out import WorkedOut, work_out
from chalicelib.notifications import store
from chalicelib.notifications.models import MailKind, Told
from chalicelib.notifications.opt_outs import opted_out_among
from chalicelib.notifications.rounds.letters import RoundLetters
from chalicelib.outbox.post import post_job, post_letter
from chalicelib.results.models import TellPlayers, TournamentCompleted
from chalicelib.results.store import get_progress
from chalicelib.results.telling import LONGEST_HOLD, is_held
from chalicelib.tournaments.store import get_tournament

LETTERS_PER_JOB = 500
MOST_IN_A_LETTER = 200  # players
_LETTERS_PER_COMMIT = 10


def tell_players(ctx: Context, job: TellPlayers | TournamentCompleted) -> None:
    tournament = get_tournament(ctx.table, job.tournament_id)
    again = TellPlayers(tournament_id=tournament.id)
    if tournament.cancelled or not tournament.email_rounds:
        return None
    if is_held(ctx, tournament.id):  # in case whoever holds it dies
        return ctx.table.commit(post_job(ctx, again, after=LONGEST_HOLD))
    # Read first, so that whatever another job says from a newer reading makes this one stale.
    told = {each.family_id: each for each in store.list_told(ctx.table, tournament.id)}
    event = work_out(ctx, tournament.id)
    letters = list(islice(_letters(ctx, event, told), LETTERS_PER_JOB))
    if letters and not (_send(ctx, letters) and _was_all(ctx, event, len(letters))):
        ctx.table.commit(post_job(ctx, again))
    return None


def _letters(ctx: Context, event: WorkedOut, told: dict[str, Told]) -> Iterator[list[Action]]:
    tournament = event.tournament
    addresses = (str(family[0].email) for family in event.families.values())
    unwanted = opted_out_among(ctx, tournament.club_id, MailKind.ROUNDS, addresses)
    letters = RoundLetters(ctx, show_club(ctx, tournament.club_id), event)
    for family_id, family in event.families.items():
        before = told.get(family_id) or Told(version=0, family_id=family_id)
        if family[0].email not in unwanted and (
            written := letters.to(family[:MOST_IN_A_LETTER], before)
        ):
            yield [post_letter(ctx, written[0]), store.save_told(tournament.id, written[1])]


def _send(ctx: Context, letters: list[list[Action]]) -> bool:
    """False if another job has written to one of them meanwhile."""
    try:
        for first in range(0, len(letters), _LETTERS_PER_COMMIT):
            batch = letters[first : first + _LETTERS_PER_COMMIT]
            ctx.table.commit(*(action for letter in batch for action in letter))
    except Stale:
        return False
    return True


def _was_all(ctx: Context, event: WorkedOut, sent: int) -> bool:
    """A change since the reading may have undone what was just said, with its own job over."""
    version = get_progress(ctx.table, event.tournament.id).version
    return sent < LETTERS_PER_JOB and version == event.outline.results_version
