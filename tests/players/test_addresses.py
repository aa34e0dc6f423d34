import pytest

from chalicelib.players.addresses import id_in


@pytest.mark.parametrize(
    ("site", "pasted", "found"),
    [
        ("uscf", "https://ratings.uschess.org/player/98760011", "98760011"),
        ("uscf", "www.uschess.org/msa/MbrDtlMain.php?98760011", "98760011"),
        ("fide", "https://ratings.fide.com/profile/7001002/chart", "7001002"),
        ("fide", "http://ratings.fide.com/card.phtml?event=7001002", "7001002"),
        ("fide", "https://lichess.org/fide/7001002/Tolbridge_Ada", "7001002"),
        ("lichess", "https://lichess.org/@/Ada_T/perf/blitz", "Ada_T"),
        ("lichess", "@Ada_T", "Ada_T"),
        ("chesscom", "HTTPS://WWW.CHESS.COM/de/member/ada-t?ref=1", "ada-t"),
    ],
)
def test_a_profile_address_gives_its_id(site, pasted, found):
    assert id_in(site, pasted) == found


@pytest.mark.parametrize(
    "typed",
    ["98760011", "https://ratings.fide.com/profile/70010021", "uschess.org/event/202701110042"],
)
def test_anything_else_is_left_as_it_is(typed):
    assert id_in("uscf", typed) == typed
