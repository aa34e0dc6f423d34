"""From a season's book to its leaderboard."""

from collections.abc import Collection, Mapping, Sequence
from decimal import Decimal

from chalicelib.players.criteria import Traits
from chalicelib.players.names import PersonName
from chalicelib.seasons.board.columns import columns_of
from chalicelib.seasons.book import SeasonBook
from chalicelib.seasons.leaderboard import CountedEvent, Leaderboard, SeasonStanding, Unranked
from chalicelib.seasons.models import MOST_PLAYERS, Season, SeasonEvent
from chalicelib.seasons.points.base_points import BaseKind
from chalicelib.seasons.points.decimals import ZERO, rounded
from chalicelib.seasons.points.player_total import PlayerTotal, tally
from chalicelib.seasons.points.ranking import rank
from chalicelib.seasons.points.sentences import say_base

LEADERS = 5


def work_out(
    book: SeasonBook, names: Mapping[str, PersonName], members: Collection[str]
) -> Leaderboard:
    """`names` are by player id. `members` matter only if the season ranks nobody else."""
    season, count = book.season, len(book.completed)
    tallies = tally(book.results, book.outside_before(count), season.best)
    ranks = _ranks(season, tallies, members)
    previous: dict[str, int] = {}
    if count > 1:
        before = tally(book.results[:-1], book.outside_before(count - 1), season.best)
        previous = _ranks(season, before, members)

    def position(each: PlayerTotal) -> tuple[object, ...]:
        """As in standings, those who share a rank are listed by rating and then by name."""
        player, rating = each.player, book.traits.get(each.player, Traits()).rating or 0
        rank = ranks.get(player, len(ranks) + 1)
        return rank, -each.points, -rating, names[player].sort_key, player

    tallies.sort(key=position)
    rows = [
        SeasonStanding(
            player_id=each.player,
            name=str(names[each.player]),
            rank=ranks.get(each.player),
            previous_rank=previous.get(each.player),
            unranked=_why_unranked(season, each, members),
            played=len(each.played),
            points=each.points,
            bonuses=each.by_field | each.by_rule | each.by_outside_field,
            categories=book.categories.get(each.player, []),
            undecided=book.undecided(each.player),
        )
        for each in tallies[:MOST_PLAYERS]
    ]
    return Leaderboard(
        events=[_counted(season, event) for event in book.completed],
        columns=columns_of(book),
        rows=rows,
        progress=_progress(book, [row.player_id for row in rows[:LEADERS] if row.rank]),
        left_off=len(tallies) - len(rows),
    )


def _ranks(
    season: Season, tallies: Sequence[PlayerTotal], members: Collection[str]
) -> dict[str, int]:
    return rank((t for t in tallies if not _why_unranked(season, t, members)), season.tiebreaks)


def _why_unranked(season: Season, player: PlayerTotal, members: Collection[str]) -> Unranked | None:
    if season.members_only and player.player not in members:
        return Unranked.NOT_A_MEMBER
    if len(player.played) < (season.min_events or 0):
        return Unranked.TOO_FEW_EVENTS
    return None


def _counted(season: Season, event: SeasonEvent) -> CountedEvent:
    scoring = season.scoring_of(event)
    scores = (score for section in event.sections for _, score in section.finishes)
    return CountedEvent(
        tournament_id=event.tournament_id,
        name=event.name,
        held_on=event.held_on,
        is_outdated=not scoring.scores_like(season.scoring),
        earlier_base=None if scoring.base == season.scoring.base else say_base(scoring.base),
        lacks_scores=scoring.base.kind is BaseKind.SCORE and None in scores,
    )


def _progress(book: SeasonBook, leaders: list[str]) -> dict[str, list[Decimal]]:
    """Their points as the leaderboard would have shown them up to the next event."""
    theirs = [{each: event[each] for each in leaders if each in event} for event in book.results]
    progress: dict[str, list[Decimal]] = {each: [] for each in leaders}
    for count in range(1, len(theirs) + 1):
        outside = (bonus for bonus in book.outside_before(count) if bonus.player in progress)
        points = {t.player: t.points for t in tally(theirs[:count], outside, book.season.best)}
        for each in leaders:
            progress[each].append(rounded(points.get(each, ZERO)))
    return progress
