"""Publishing puts a draft into the crosstable, where the hall sees it. It can be taken back."""

from dataclasses import replace

from chalicelib.core.errors import Conflict
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context, rereading
from chalicelib.history.deeds import Deed
from chalicelib.history.results import OfResults
from chalicelib.results.boards import RoundStatus, games_on
from chalicelib.results.crosstable import Game, Participant, Result
from chalicelib.results.section_results import saving
from chalicelib.rounds import store
from chalicelib.rounds.board_numbers import numbered
from chalicelib.rounds.commands import Publish, TakeBack
from chalicelib.rounds.models import RoundDraft
from chalicelib.rounds.open_round import OpenRound, open_round, read_again
from chalicelib.rounds.pair_round import made_from, refuse_unless_next
from chalicelib.tournaments.formats import ByeWorth

_BYES = {
    ByeWorth.FULL: Game(Result.PAIRING_BYE),
    ByeWorth.HALF: Game(Result.HALF_BYE, odd_one_out=True),
    ByeWorth.ZERO: Game(Result.ZERO_BYE, odd_one_out=True),
}


@rereading
def publish(
    ctx: Context, tournament_id: str, section_id: str, round_number: int, command: Publish
) -> OpenRound:
    opened = open_round(ctx, tournament_id, section_id, round_number)
    if opened.is_published:
        return opened
    refuse_unless_next(opened.in_play, round_number)
    if opened.status is not RoundStatus.DRAFT or not opened.draft.boards:
        raise Conflict("no_draft", f"Pair round {round_number} first.")
    check_was_seen(opened, command.version)
    if opened.changes and not command.anyway:
        advice = "Pair it again, or publish it as it is."
        raise Conflict("draft_outdated", " ".join([*opened.changes, advice]))
    what = OfResults.PUBLISHED(round=round_number)
    ctx.table.commit(*publishing(ctx, opened, opened.draft, what))
    return read_again(ctx, opened)


def check_was_seen(opened: OpenRound, version: str | None) -> None:
    if version not in (None, opened.version):
        message = "These pairings have just changed. Look at them again first."
        raise Conflict("pairings_changed", message)


def bye_of(opened: OpenRound) -> Game:
    return _BYES[opened.in_play.section.bye_worth]


def publishing(ctx: Context, opened: OpenRound, draft: RoundDraft, what: Deed) -> list[Action]:
    """Of a round that is published already, a board that has not changed keeps its result."""
    in_play, field = opened.in_play, opened.field
    draft = draft.revised(
        status=RoundStatus.PUBLISHED, boards=numbered(in_play, field, draft.boards)
    )
    rounds = {number: _games(opened, draft, number) for number in _rounds_of(opened)}
    stored = in_play.results.table.by_start
    lines = []
    for line in field.table.players:
        new = {n: games[line.start] for n, games in rounds.items() if line.start in games}
        kept = stored.get(line.start, replace(line, games={}))
        # Of a slot that has changed hands, each holder's games stay on their own line.
        granted = {n: g for n, g in line.games.items() if not g.opponent and n < opened.number}
        games = granted | {n: g for n, g in kept.games.items() if n not in rounds} | new
        if games or line.start in stored:
            lines.append(replace(kept, games=dict(sorted(games.items())), stated_points=None))
    joined = (line for start, line in stored.items() if start not in field.table.by_start)
    table = in_play.results.table.having([*lines, *joined])
    results = in_play.results.but(table=table, ranks_stated_for=None)
    return [*saving(ctx, in_play, results, what), *store.save_draft(in_play.tournament.id, draft)]


def _rounds_of(opened: OpenRound) -> range:
    return range(opened.number, opened.number + opened.in_play.section.games_a_round)


def _games(opened: OpenRound, draft: RoundDraft, number: int) -> dict[int, Game]:
    before = {line.start: line.game(number) for line in opened.in_play.results.table.players}
    if opened.is_published:
        had = (line for line in opened.in_play.results.table.players if number in line.games)
        byes = (line.start for line in had if not before[line.start].opponent)
        games = {start: before[start] for start in byes if start != opened.draft.bye}
    else:
        games = {n: Game(result) for n, result in (opened.field.byes | draft.team_byes).items()}
    unchanged = {board.players for board in opened.draft.boards if opened.is_published}
    for board in draft.boards:
        white, black = board.players if number == opened.number else board.players[::-1]
        if board.players in unchanged:
            games |= {start: replace(before[start], board=board.number) for start in board.players}
        else:
            games |= games_on(board.number or 0, white, black, None)
    return games | ({draft.bye: bye_of(opened)} if draft.bye else {})


@rereading
def take_back(
    ctx: Context, tournament_id: str, section_id: str, round_number: int, command: TakeBack
) -> OpenRound:
    """It is a draft again, with the same boards."""
    opened = open_round(ctx, tournament_id, section_id, round_number)
    in_play, rounds = opened.in_play, _rounds_of(opened)
    if not opened.is_published:
        return opened
    check_was_seen(opened, command.version)
    if why := why_not_taken_back(opened):
        raise Conflict("not_last_round", why)
    if in_play.results.table.rounds_played >= round_number and not command.discard_results:
        message = f"Round {round_number} has results, which taking it back would delete."
        raise Conflict("has_results", message, field="discard_results")

    def without_the_round(line: Participant) -> Participant:
        def is_booked(game: Game) -> bool:  # by a file, for someone who has no entry to ask
            return not (line.entry_id or game.opponent or game.is_pairing_bye)

        games = {n: game for n, game in line.games.items() if n not in rounds or is_booked(game)}
        return replace(line, games=games, stated_points=None)

    lines = map(without_the_round, in_play.results.table.players)
    table = in_play.results.table.having(p for p in lines if p.games or p.board or not p.entry_id)
    draft = made_from(opened.draft.revised(), opened.field).but(
        boards=[board.but(number=None) for board in opened.draft.boards],
        team_byes=opened.stored.team_byes,
        playing=sorted(opened.draft.seated),
    )
    results = in_play.results.but(table=table, ranks_stated_for=None)
    ctx.table.commit(
        *saving(ctx, in_play, results, OfResults.TOOK_BACK(round=round_number)),
        *store.save_draft(tournament_id, draft),
    )
    return read_again(ctx, opened)


def why_not_taken_back(opened: OpenRound) -> str | None:
    in_play = opened.in_play
    if in_play.is_paired_at_once:
        return "All of this section's rounds were paired at once. Clear its results to start again."
    last = in_play.next_round - in_play.section.games_a_round
    return None if opened.number == last else f"Only the latest round, {last}, can be taken back."
