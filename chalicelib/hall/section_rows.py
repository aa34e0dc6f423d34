"""A section's standings as the rows of its lists. No I/O."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache, cached_property, lru_cache
from itertools import accumulate

from chalicelib.core.words import say_points
from chalicelib.hall import rows
from chalicelib.hall.models import SectionOutline
from chalicelib.hall.new_ratings import Competitor, NewRatings
from chalicelib.players.names import parse_name
from chalicelib.results.boards import boards_in, byes_in
from chalicelib.results.cell_letters import say_cell
from chalicelib.results.crosstable import ABSENT, Game
from chalicelib.standings.estimates.uschess import LOWEST
from chalicelib.standings.tables import Person, SectionStandings, Standing
from chalicelib.standings.tiebreaks.fide import performance_rating


@lru_cache(maxsize=4096)
def _say_ratio(numerator: int, denominator: int) -> str:
    return say_points(Fraction(numerator, denominator))


def _said(points: Fraction) -> str:
    return _say_ratio(points.numerator, points.denominator)


@lru_cache(maxsize=2**14)
def name_order(name: str) -> tuple[str, str]:
    return parse_name(name).sort_key


class SectionRows:
    def __init__(
        self, section_id: str, parts: list[SectionStandings], *, at_once: int, with_teams: bool
    ) -> None:
        """`parts` are the section, or its quads. Of its rounds, the last `at_once` were published
        together: a game that is left over from before them keeps nobody on an old round."""
        self.id = section_id
        # A section that was added after completion is not in the final standings.
        self.parts = parts or [SectionStandings(section_id=section_id, name="")]
        self.players = [player for part in parts for player in part.players]
        self.rounds = self.parts[0].rounds
        self._latest = range(max(self.rounds - at_once, 0) + 1, self.rounds + 1)
        self._with_teams = with_teams
        self._by_start = {player.start: player for player in self.players}
        self.boards = cache(self._boards)

    def key_of(self, person: Person, start: int) -> str:
        return person.entry_id or f"{self.id}.{start}"

    def outline(self, entrants: int) -> SectionOutline:
        first = self.parts[0]
        return SectionOutline(
            id=self.id,
            entrants=entrants,
            players=len(self.players),
            rounds=self.rounds,
            round=self.round,
            last_round=self._last_round,
            games_going_on=sum(_game(p, self.round).is_pending for p in self.players) // 2,
            quads=[part.quad for part in self.parts if part.quad],
            has_teams=any(part.teams for part in self.parts),
            tiebreaks=first.tiebreaks,
            ranks_are_stated=first.ranks_are_stated,
            stale=first.stale,
        )

    @cached_property
    def round(self) -> int:
        return min(filter(None, map(self._playing, self.players)), default=self.rounds or 1)

    def _playing(self, player: Standing) -> int | None:
        return next((n for n in self._latest if _game(player, n).is_pending), None)

    @cached_property
    def _last_round(self) -> int:
        scoring = (n for p in self.players for n, game in p.games.items() if game.halves)
        return max(self.rounds, max(scoring, default=0))

    @cached_property
    def _scores(self) -> dict[int, list[str]]:
        """By start number: the points after each round, from round 0."""
        rounds = range(self._last_round + 1)
        return {
            p.start: [_say_ratio(n, 2) for n in accumulate(_game(p, r).halves for r in rounds)]
            for p in self.players
        }

    def _team(self, player: Standing) -> str | None:
        return player.team if self._with_teams else None

    def _seated(self, slot: Standing, number: int) -> rows.Seated:
        who = slot.held_in(number) if slot.replaced else slot
        key, title = self.key_of(who, slot.start), slot.title if who is slot else None
        points = self._scores[slot.start][number - 1]
        return rows.Seated(key, slot.start, who.name, title, who.rating, self._team(slot), points)

    def _boards(self, number: int) -> list[rows.BoardRow]:
        boards = [
            rows.BoardRow(
                board.number,
                self._seated(board.white, number),
                self._seated(board.black, number),
                board.outcome,
                board.score,
                lacks_colours=board.games[0].was_played and not board.games[0].colour,
            )
            for board in boards_in(self.players, number)
        ]
        byes = byes_in(self.players, number) if boards else []
        return boards + [rows.BoardRow(None, self._seated(p, number), bye=bye) for p, bye in byes]

    def by_name(self, number: int) -> list[rows.SeatRow]:
        seats = [
            rows.SeatRow(
                player, row.number, _game(self._by_start[player.start], number).colour, foe, row.bye
            )
            for row in self.boards(number)
            for player, foe in ((row.white, row.black), (row.black, row.white))
            if player
        ]
        return sorted(seats, key=lambda seat: name_order(seat.player.name))

    def standings(self) -> list[rows.StandingRow]:
        return [
            rows.StandingRow(
                key=self.key_of(p, p.start),
                quad=part.quad,
                place=p.place,
                start=p.start,
                name=p.name,
                title=p.title,
                rating=p.rating,
                team=self._team(p),
                board=p.board,
                points=_said(p.points),
                scored=p.scored,
                tiebreaks=[_said(p.tiebreaks[code]) for code in part.tiebreaks],
                performance=p.performance,
                withdrawn=p.withdrawn,
                re_entered=p.re_entered,
                replaced=[
                    rows.ReplacedRow(
                        self.key_of(old, p.start), old.name, old.rating, old.last_round
                    )
                    for old in p.replaced
                ],
            )
            for part in self.parts
            for p in part.players
        ]

    def wall_chart(self) -> list[rows.ChartRow]:
        return [
            rows.ChartRow(
                key=self.key_of(p, p.start),
                start=p.start,
                name=p.name,
                title=p.title,
                rating=p.rating,
                team=self._team(p),
                after=[old.name for old in p.replaced],
                cells=[self._cell(p, number) for number in range(1, self._last_round + 1)],
                points=_said(p.points) if p.scored else None,
            )
            for p in sorted(self.players, key=lambda player: player.start)
        ]

    def _cell(self, player: Standing, number: int) -> rows.ChartCell:
        points = self._scores[player.start][number]
        if game := player.games.get(number):
            return rows.ChartCell(say_cell(game), game.colour, "" if game.is_pending else points)
        return rows.ChartCell("U", None, points) if number <= self.rounds else _NOT_YET

    def teams(self) -> list[rows.TeamRow]:
        def member(p: Standing) -> rows.TeamMember:
            return rows.TeamMember(self.key_of(p, p.start), p.start, p.name, _said(p.points))

        return [
            rows.TeamRow(
                quad=part.quad,
                place=team.place,
                name=team.name,
                match_points=team.match_points,
                game_points=_said(team.game_points),
                tiebreak=_said(team.tiebreak),
                matches=[
                    rows.MatchRow(
                        m.round, m.opponent, _said(m.scored), _said(m.conceded), m.match_points
                    )
                    for m in team.matches
                ],
                members=[member(self._by_start[start]) for start in team.members],
            )
            for part in (self.parts if self._with_teams else [])
            for team in part.teams
        ]

    def team_boards(self) -> list[rows.TeamBoardRow]:
        return [
            rows.TeamBoardRow(
                key=self.key_of(p, p.start),
                quad=part.quad,
                board=board,
                place=p.place,
                name=p.name,
                rating=p.rating,
                team=p.team,
                points=_said(p.points),
                games=p.games,
                percentage=_said(p.percentage),
            )
            for part in self.parts
            for board, ranked in part.boards.items()
            for p in ranked
        ]

    def cards_with(self, new_ratings: NewRatings) -> Iterator[rows.PlayerCard]:
        estimates = new_ratings.of(self._competitors())
        for card in self.cards():
            found = estimates.get(card.key)
            yield card._replace(estimates=tuple(found)) if found else card

    def cards(self) -> Iterator[rows.PlayerCard]:
        """Whoever a substitute replaced has one too, with their own games and no place."""
        for part in self.parts:
            out_of = part.out_of
            for slot in part.players:
                card = self._card(slot, slot)
                yield card._replace(
                    title=slot.title,
                    round=(self._playing(slot) or self.round) if self.rounds else None,
                    points=_said(slot.points) if slot.scored else None,
                    place=None if slot.re_entered else slot.place,
                    out_of=None if slot.re_entered else out_of,
                    re_entered=slot.re_entered,
                    withdrawn=slot.withdrawn,
                )
                yield from (self._card(slot, old)._replace(withdrawn=True) for old in slot.replaced)

    def _card(self, slot: Standing, who: Person) -> rows.PlayerCard:
        return rows.PlayerCard(
            *(self.key_of(who, slot.start), self.id, who.name, None, who.rating, self._team(slot)),
            games=[self._card_game(slot, number, game) for number, game in _games_of(slot, who)],
            performance=self._performance(slot, who),
        )

    def _performance(self, slot: Standing, who: Person) -> int | None:
        """FIDE's table can take a beginner's below zero."""
        found = slot.performance
        if slot.replaced:
            met = self._met(slot, who)
            games = [(foe.rating, game.halves) for _, foe, game in met if foe.rating]
            found = performance_rating(games) if games else None
        return None if found is None else max(found, LOWEST)

    def _competitors(self) -> Iterator[Competitor]:
        for slot in self.players:
            for who in (slot, *slot.replaced):
                met = [(key, game.halves) for key, _, game in self._met(slot, who) if game.rated]
                born = slot.birth_date if who is slot else None
                yield Competitor(self.key_of(who, slot.start), who.rating, born, met)

    def _met(self, slot: Standing, who: Person) -> Iterator[tuple[str, Person, Game]]:
        """Each game that they played at the board, after the opponent's key and the opponent."""
        for number, game in _games_of(slot, who):
            if game.was_played and (other := self._by_start.get(game.opponent or 0)):
                foe = other.held_in(number) if other.replaced else other
                yield self.key_of(foe, other.start), foe, game

    def _card_game(self, slot: Standing, number: int, game: Game) -> rows.CardGame:
        if not (other := self._by_start.get(game.opponent or 0)):
            return rows.CardGame(number, game.result)
        foe = other.held_in(number) if other.replaced else other
        board = game.board or self._board_numbers.get((number, slot.start))
        key = self.key_of(foe, other.start)
        return rows.CardGame(number, game.result, board, game.colour, key, foe.name, foe.rating)

    @cached_property
    def _board_numbers(self) -> dict[tuple[int, int], int | None]:
        """For results from a file, which gives none."""
        return {
            (number, player.start): board.number
            for number in range(1, self.rounds + 1)
            for board in self.boards(number)
            for player in (board.white, board.black)
            if player
        }


_NOT_YET = rows.ChartCell("", None, "")


def _game(player: Standing, number: int) -> Game:
    return player.games.get(number, ABSENT)


def _games_of(slot: Standing, who: Person) -> list[tuple[int, Game]]:
    games = sorted(slot.games.items())
    return [(n, game) for n, game in games if slot.held_in(n) is who] if slot.replaced else games
