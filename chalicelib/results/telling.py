"""Asks for the players to be told whenever their boards change, whichever use case changed them."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context
from chalicelib.outbox.post import post_job
from chalicelib.results import store
from chalicelib.results.crosstable import Game
from chalicelib.results.models import MailHold, Results, TellPlayers
from chalicelib.tournaments.models import Tournament

LONGEST_HOLD = timedelta(seconds=30)  # as long as a request can last


def telling(ctx: Context, tournament: Tournament, before: Results, after: Results) -> list[Action]:
    is_news = tournament.email_rounds and _has_other_seats(before, after)
    return [post_job(ctx, TellPlayers(tournament_id=tournament.id))] if is_news else []


def _has_other_seats(before: Results, after: Results) -> bool:
    were, are = ({p.start: p.games for p in each.table.players} for each in (before, after))
    both = ((were.get(start, {}), are.get(start, {})) for start in were.keys() | are.keys())
    has_moved = any(old != new and _seats(old) != _seats(new) for old, new in both)
    return has_moved or before.substitutions != after.substitutions


def _seats(games: dict[int, Game]) -> dict[int, object]:
    return {
        n: (g.opponent, g.colour, g.board) if g.opponent else g.result for n, g in games.items()
    }


@contextmanager
def told_together(ctx: Context, tournament: Tournament) -> Iterator[None]:
    """Sections are published one by one, and siblings in two of them get one letter."""
    ctx.table.commit(store.save_mail_hold(tournament.id, MailHold(until=ctx.now() + LONGEST_HOLD)))
    try:
        yield
    finally:
        job = TellPlayers(tournament_id=tournament.id)
        ctx.table.commit(store.remove_mail_hold(tournament.id), post_job(ctx, job))


def is_held(ctx: Context, tournament_id: str) -> bool:
    hold = store.find_mail_hold(ctx.table, tournament_id)
    return hold is not None and ctx.now() < hold.until
