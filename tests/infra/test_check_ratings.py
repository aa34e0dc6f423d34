import pytest

from infra.commands.check_ratings import check_ratings
from infra.errors import CommandError
from infra.sandbox.rating_stand_ins.gate import Health
from tests.support.ratings import WREN


def test_the_live_check_tries_every_client_and_names_those_that_fail(world, capsys):
    world.ratings.chesscom.health = Health.DOWN
    with pytest.raises(CommandError, match="1 of 7 checks failed"):
        check_ratings(WREN, "WrenOnTheWing", "operator@example.com")
    printed = capsys.readouterr().out.splitlines()
    assert "WIM Wren McTavery · WA · regular 2231" in printed[1]
    assert printed[-1].split() == ["Chess.com", "player", "FAILED", "unavailable:", "503"]
