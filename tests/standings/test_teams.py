from tests.support.crosstables import chart, tabulated

LEAGUE = chart(
    """
    R1 0 W4 L7 B
    R2 0 W5 L8 B
    R3 0 W6 X9 B
    K1 0 L1 -  D7
    K2 0 L2 -  D8
    K3 0 L3 -  D9
    P1 0 -  W1 D4
    P2 0 -  W2 D5
    P3 0 -  F3 D6
    """,
    team=["Rooks"] * 3 + ["Kings"] * 3 + ["Pawns"] * 3,
    board=[1, 2, 3] * 3,
)
NARROW_WINS = chart(
    """
    R1 0 W3 L5 D5 D3
    R2 0 W4 D6 L6 D4
    K1 0 L1 -  -  D1
    K2 0 L2 -  -  D2
    P1 0 -  W1 D1 -
    P2 0 -  D2 W2 -
    """,
    team=["Rooks", "Rooks", "Kings", "Kings", "Pawns", "Pawns"],
    board=[1, 2] * 3,
)


def test_a_match_is_worth_two_a_drawn_one_one_and_a_bye_two():
    teams = tabulated(LEAGUE, team_event=True).teams
    assert [(t.name, t.match_points, t.game_points) for t in teams] == [
        ("Rooks", 4, 7),
        ("Pawns", 3, 3.5),
        ("Kings", 1, 1.5),
    ]
    matches = [(m.opponent, m.scored, m.conceded) for m in teams[0].matches]
    assert matches == [("Kings", 3, 0), ("Pawns", 1, 2), (None, 3, 0)]
    assert teams[0].tiebreak == 1 * 3 + 3 * 1


def test_teams_go_by_match_points_unless_game_points_are_chosen():
    def first(by):
        return tabulated(NARROW_WINS, team_event=True, teams_ranked_by=by).teams[0]

    assert (first("match_points").name, first("match_points").points) == ("Pawns", 4)
    assert (first("game_points").name, first("game_points").points) == ("Rooks", 4)


def test_a_match_counts_only_once_every_board_has_ended():
    table = chart("A 0 W3\nB 0 4w\nC 0 L1\nD 0 2b", team=list("XXYY"), board=[1, 2, 1, 2])
    assert [t.match_points for t in tabulated(table, team_event=True).teams] == [0, 0]


def test_a_board_is_ranked_by_percentage_among_those_with_enough_games():
    boards = tabulated(LEAGUE, team_event=True, board_minimum_games=2).boards
    assert [(p.name, p.percentage) for p in boards[1]] == [("P1", 75), ("R1", 50), ("K1", 25)]
    assert [player.name for player in boards[3]] == ["K3"]  # a forfeit and a bye are no games


def test_in_an_individual_event_a_schools_best_scores_count_however_it_is_spelled():
    table = chart(
        "A 0 W4 W5\nB 0 D5 L4\nC 0 H U\nD 0 L1 W2\nE 0 D2 L1\nF 0 B B",
        team=["St. Anne", "st anne", "St. Anne", "Elm", "Elm", None],
    )
    teams = tabulated(table, team_best_scores=2).teams
    assert [(t.name, t.points, len(t.members)) for t in teams] == [
        ("St. Anne", 2.5, 2),
        ("Elm", 1.5, 2),
    ]
