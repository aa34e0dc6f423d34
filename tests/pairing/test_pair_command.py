import json
from datetime import date

import pytest

from chalicelib.results.crosstable import Colour, Crosstable, Game, Result
from chalicelib.results.files.trf_writer import write_trf
from tests.support.command import failing, succeeding
from tests.support.swiss import USCHESS, Swiss, boards

PLAYER = {"id": 1, "rating": 1600, "score": 1.0, "colours": "W", "opponents": []}


@pytest.fixture
def event():
    return Swiss(8, 4, USCHESS, first_colour=Colour.BLACK)


def saved(event, folder):
    path = folder / "event.trf"
    path.write_bytes(
        write_trf(Crosstable(event.players), {}, name="Open", starts_on=date.min, rounds=4)
    )
    return path


def position_file(folder, *players):
    path = folder / "position.json"
    path.write_text(json.dumps({"round": 2, "players": players}))
    return path


def paired(*arguments):
    reply = json.loads(succeeding("pair", *arguments, "--json"))
    return reply["round"], [(b["white"], b["black"]) for b in reply["boards"]], reply["bye"]


@pytest.mark.parametrize("rules", ["uschess", "fide-dutch"])
def test_the_next_round_is_paired_without_whoever_has_booked_a_bye(event, tmp_path, rules):
    event.play()
    event.players[0].games[2] = Game(Result.HALF_BYE)
    number, on_boards, bye = paired(saved(event, tmp_path), "--rules", rules)
    assert number == 2
    assert sorted([bye, *(start for board in on_boards for start in board)]) == list(range(2, 9))


def test_a_played_round_is_paired_again_with_the_toss_that_the_file_shows(event, tmp_path):
    first = boards(event.play())
    event.play()
    assert paired(saved(event, tmp_path), "--round", "1") == (1, first, None)


def test_the_table_names_the_players(event, tmp_path):
    lines = succeeding("pair", saved(event, tmp_path), "--first-colour", "white").splitlines()
    assert lines[2].split() == ["1", "1", "Player", "1", "5", "Player", "5"]


def test_a_position_is_paired(tmp_path):
    path = position_file(tmp_path, PLAYER, PLAYER | {"id": 2, "colours": "x"})
    assert paired(path) == (2, [(2, 1)], None)
    assert "too little history" in failing("pair", path, "--rules", "fide-dutch")


@pytest.mark.parametrize(
    ("other", "says"),
    [
        ({}, "same id"),
        ({"id": 2, "colours": "WB"}, "more colors"),
        ({"id": 2, "score": 0.3}, "players.1.score"),
    ],
)
def test_a_position_that_cannot_be_is_refused(tmp_path, other, says):
    assert says in failing("pair", position_file(tmp_path, PLAYER, PLAYER | other))


@pytest.mark.parametrize(
    ("options", "says"),
    [("--round 3", "Round 2 has to be"), ("--rounds 1", "no round 2"), ("--round 0", "1 to 50")],
)
def test_a_round_that_cannot_be_paired_is_refused(event, tmp_path, options, says):
    event.play()
    assert says in failing("pair", saved(event, tmp_path), *options.split())
