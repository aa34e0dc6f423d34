"""Pairing a round makes a draft, which only directors see."""

import secrets
from contextlib import suppress

from chalicelib.core.errors import Conflict, Invalid
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context, rereading
from chalicelib.gateways.table import Stale
from chalicelib.outbox.post import post_job
from chalicelib.players.names import fold
from chalicelib.results.boards import RoundStatus
from chalicelib.results.crosstable import Colour
from chalicelib.results.section_results import SectionInPlay, read_section, refuse_if_completed
from chalicelib.results.who_plays import RoundField, who_plays
from chalicelib.rounds import store
from chalicelib.rounds.commands import NewPairings
from chalicelib.rounds.engine_requests import ToPair
from chalicelib.rounds.models import PairRound, RoundDraft, Toss
from chalicelib.rounds.open_round import (
    OpenRound,
    line_ups_in,
    open_round,
    results_before,
    round_of,
)
from chalicelib.rounds.recent_games import recent_games
from chalicelib.tournaments.admission import Cancelled
from chalicelib.tournaments.models import MOST_ROUNDS
from chalicelib.tournaments.store import get_tournament


@rereading
def pair_round(
    ctx: Context,
    tournament_id: str,
    section_id: str,
    round_number: int,
    command: NewPairings,
    *,
    in_background: bool = False,
) -> OpenRound:
    """A second press gives the first one's draft, unless it asks for something else."""
    opened = open_round(ctx, tournament_id, section_id, round_number)
    in_play = opened.in_play
    refuse_unless_next(in_play, round_number)
    if opened.stored.is_under_way(ctx.now()) or _is_as_asked(opened, command):
        return opened
    earlier = _draft_before(ctx, opened)
    rules = command.rules or in_play.section.pairing_rules or earlier.rules or opened.rules
    to_pair = ToPair(in_play, who_plays(in_play, round_number), rules)
    draft = opened.stored.revised(
        status=RoundStatus.PAIRING,
        rules=rules,
        asked_at=ctx.now(),
        failure=None,
        chosen_bye=_chosen_bye(to_pair, command.bye),
        teams=earlier.teams,
    )
    toss, tossing = _toss(ctx, in_play, command.first_colour)
    if to_pair.fits_a_request() and not in_background:
        draft, later = _paired(ctx, to_pair, draft, toss), []
    else:
        job = PairRound(tournament_id=tournament_id, section_id=section_id, round=round_number)
        later = [post_job(ctx, job)]
    ctx.table.commit(*store.save_draft(tournament_id, draft), *tossing, *later)
    return OpenRound(in_play, draft)


def pair_in_background(ctx: Context, job: PairRound) -> None:
    in_play = read_section(ctx, get_tournament(ctx.table, job.tournament_id), job.section_id)
    opened = round_of(ctx, in_play, job.round)
    if opened.status is not RoundStatus.PAIRING:
        return
    to_pair, (toss, _) = ToPair(in_play, opened.field, opened.rules), _toss(ctx, in_play, None)
    try:
        draft = _paired(ctx, to_pair, opened.stored.revised(), toss)
    except Conflict as refusal:
        draft = opened.stored.revised(status=RoundStatus.UNPAIRED, failure=refusal.message)
    with suppress(Stale):  # the same job twice at once, or a later press
        ctx.table.commit(*store.save_draft(job.tournament_id, draft))


def why_not_next(in_play: SectionInPlay, number: int) -> Conflict | None:
    table, name = in_play.results.table, in_play.section.name
    if in_play.tournament.cancelled:
        return Cancelled()
    if table.has_only_places:
        return Conflict("has_places", f"{name} has final places. Clear them to pair it.")
    if number < in_play.next_round:
        message = f"Round {number} of {name} is published. Take it back to pair it again."
        return Conflict("already_published", message)
    if in_play.is_paired_at_once:
        return Conflict("not_a_swiss", f"{name} is not a Swiss: all its rounds are paired at once.")
    if number > in_play.next_round:
        return Conflict("not_next_round", f"Publish round {in_play.next_round} of {name} first.")
    last = min(in_play.rounds or MOST_ROUNDS, MOST_ROUNDS)
    if number + in_play.section.games_a_round - 1 > last:
        return Conflict("no_more_rounds", f"{name} has no round {number}. Add one under Setup.")
    return None


def refuse_unless_next(in_play: SectionInPlay, number: int) -> None:
    refuse_if_completed(in_play.book.progress)
    if refusal := why_not_next(in_play, number):
        raise refusal


def _is_as_asked(opened: OpenRound, command: NewPairings) -> bool:
    if opened.status is not RoundStatus.DRAFT or command.again:
        return False
    asks_more = command.bye or command.first_colour or command.rules not in (None, opened.rules)
    return not asks_more and (opened.stored.adjusted or not opened.changes)


def _draft_before(ctx: Context, opened: OpenRound) -> RoundDraft:
    """Its rules and its order of teams carry on."""
    number = opened.number - opened.in_play.section.games_a_round
    if number < 1:
        return RoundDraft(section_id=opened.stored.section_id, round=0)
    return round_of(ctx, opened.in_play, number).stored


def _chosen_bye(to_pair: ToPair, chosen: str | None) -> str | None:
    if not chosen:
        return None
    field = to_pair.field
    ids = (field.entries[n].id if n in field.entries else "" for n in field.playing)
    present = to_pair.teams_present if to_pair.is_of_teams else list(ids)
    if fold(chosen) not in map(fold, present):
        raise Invalid.at("bye", "not_playing", "Choose from those who are playing this round.")
    if len(present) % 2 == 0:
        raise Invalid.at("bye", "no_bye", "An even number are playing, so there is no bye.")
    return chosen


def _toss(
    ctx: Context, in_play: SectionInPlay, called: Colour | None
) -> tuple[Colour, list[Action]]:
    """Once round 1 is played, wherever it was paired, its top board says how the toss went."""
    top = (line.game(1).colour for line in in_play.results.table.players)
    if colour := next(filter(None, top), None):
        return colour, []
    toss = store.find_toss(ctx.table, in_play.tournament.id)
    if toss and called in (None, toss.first_colour):
        return toss.first_colour, []
    colour = called or secrets.choice(list(Colour))
    toss = toss.revised(first_colour=colour) if toss else Toss(first_colour=colour)
    return colour, [store.save_toss(in_play.tournament.id, toss)]


def _paired(ctx: Context, to_pair: ToPair, draft: RoundDraft, toss: Colour) -> RoundDraft:
    recent = recent_games(ctx, to_pair.in_play, to_pair.field)
    return made_from(to_pair.paired(draft, toss, recent), to_pair.field).but(adjusted=False)


def made_from(draft: RoundDraft, field: RoundField) -> RoundDraft:
    return draft.but(
        status=RoundStatus.DRAFT,
        entry_ids={start: entry.id for start, entry in field.entries.items()},
        playing=field.playing,
        results_seen=results_before(field),
        line_ups_seen=line_ups_in(field),
    )
