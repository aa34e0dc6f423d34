"""Compares what is so with what each address was last told, and mails the difference. So a job
can run late, twice or beside another, and a correction reaches only those whom it affects."""

from collections.abc import Iterator
from itertools import islice

from chalicelib.clubs.manage import show_club
from chalicelib.core.ids import new_id
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context
from chalicelib.gateways.table import Stale
from chalicelib.hall.work_out import WorkedOut, work_out
from chalicelib.notifications import store
from chalicelib.notifications.models import MailKind, Told
from chalicelib.notifications.opt_outs import opted_out_among
from chalicelib.notifications.rounds.letters import RoundLetters
from chalicelib.outbox.models import Letter
from chalicelib.outbox.post import post_job, post_letter, waiting_among, withdraw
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
    letters = list(_letters(ctx, event, told))
    if letters and not (_send(ctx, letters) and _was_all(ctx, event, len(letters))):
        ctx.table.commit(post_job(ctx, again))
    return None


def _letters(ctx: Context, event: WorkedOut, told: dict[str, Told]) -> Iterator[list[Action]]:
    tournament = event.tournament
    addresses = (str(family[0].email) for family in event.families.values())
    unwanted = opted_out_among(ctx, tournament.club_id, MailKind.ROUNDS, addresses)
    letters = RoundLetters(ctx, show_club(ctx, tournament.club_id), event)
    families = (
        (family[:MOST_IN_A_LETTER], told.get(key) or Told(version=0, family_id=key))
        for key, family in event.families.items()
        if family[0].email not in unwanted
    )
    news = ((*each, written) for each in families if (written := letters.to(*each)))
    due = list(islice(news, LETTERS_PER_JOB))
    waiting = waiting_among(ctx, filter(None, (before.last.message_id for _, before, _ in due)))
    for family, before, written in due:
        if before.last.message_id in waiting:  # tried again, it would come after its correction
            both = letters.to(family, before.doubting_the_last()) or written
            yield [withdraw(before.last.message_id), *_posting(ctx, tournament.id, *both)]
        else:
            yield _posting(ctx, tournament.id, *written)


def _posting(ctx: Context, tournament_id: str, letter: Letter, told: Told) -> list[Action]:
    last = told.last.but(message_id=new_id())
    return [
        post_letter(ctx, letter, message_id=last.message_id),
        store.save_told(tournament_id, told.but(last=last)),
    ]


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
