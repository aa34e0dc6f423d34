"""A copy of a tournament is ranked as its original is."""

from chalicelib.gateways.context import Context, rereading
from chalicelib.results import store
from chalicelib.results.models import Scoring
from chalicelib.results.tiebreak_codes import LATEST_RULES, TiebreakRules
from chalicelib.tournaments.models import Tournament, TournamentCopied
from chalicelib.tournaments.store import find_tournaments


@rereading
def copy_scoring(ctx: Context, job: TournamentCopied) -> None:
    found = {each.id: each for each in find_tournaments(ctx.table, [job.from_id, job.to_id])}
    if len(found) < 2:
        return  # one has been deleted
    held = store.book_of(ctx.table, found[job.to_id], only="").scoring
    if not held.version and (carried := scoring_like(ctx, found[job.from_id])) != held:
        ctx.table.commit(store.save_scoring(job.to_id, carried.revised()))


def scoring_like(ctx: Context, original: Tournament) -> Scoring:
    """Not yet saved. FIDE's rules are those in force now, whichever edition the original kept."""
    scoring = store.book_of(ctx.table, original, only="").scoring
    rules = scoring.rules if scoring.rules is TiebreakRules.US_CHESS else LATEST_RULES
    return scoring.but(version=0, rules=rules)
