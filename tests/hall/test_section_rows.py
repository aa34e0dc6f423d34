from chalicelib.hall import lists
from chalicelib.hall.section_rows import SectionRows
from chalicelib.results.boards import games_on
from chalicelib.results.crosstable import Crosstable, Participant
from chalicelib.results.models import Results, Scoring
from chalicelib.standings.tabulate import tabulate
from chalicelib.tournaments.models import Section
from tests.support.crosstables import random_swiss


def rows_of(table, at_once=1):
    results = Results(section_id="open", table=table)
    parts = tabulate(Section(id="open", name="Open"), results, {}, Scoring(rules="fide-2026"))
    return SectionRows("open", parts, at_once=at_once, with_teams=False)


def two_rounds_with_a_game_left_in_the_first():
    rounds = {
        1: games_on(1, 1, 2, None) | games_on(2, 3, 4, "1-0"),
        2: games_on(1, 3, 1, None) | games_on(2, 4, 2, None),
    }
    games = {start: {n: each[start] for n, each in rounds.items()} for start in range(1, 5)}
    return Crosstable([Participant(n, f"Player {n}", games=games[n]) for n in games])


def test_a_swiss_moves_on_to_a_new_round_while_a_round_robin_waits_for_each_game():
    def rounds(at_once):
        section = rows_of(two_rounds_with_a_game_left_in_the_first(), at_once)
        return section.round, [card.round for card in sorted(section.cards())]

    assert rounds(at_once=1) == (2, [2, 2, 2, 2])
    assert rounds(at_once=50) == (1, [1, 1, 2, 2])


def test_every_card_agrees_with_the_boards_and_the_standings_and_survives_storing():
    section = rows_of(random_swiss(61, 5))
    cards = {card.key: card for card in section.cards()}
    for row in section.standings():
        assert (cards[row.key].place, cards[row.key].points) == (row.place, row.points)
    for number in range(1, 6):
        for seat in section.by_name(number):
            [game] = [each for each in cards[seat.player.key].games if each.round == number]
            assert (game.board, game.opponent_key) == (
                seat.board,
                seat.opponent and seat.opponent.key,
            )
    listed = lists.HallList("boards", lists.boards("open", 5).row, size=7)
    pieces = listed.pieces(section.boards(5))
    assert [row for piece in pieces for row in listed.rows_in(piece)] == section.boards(5)
    assert (len(pieces) > 3, max(len(listed.rows_in(piece)) for piece in pieces)) == (True, 7)
