import pytest

from chalicelib.players.duplicates import likely_duplicates
from chalicelib.players.models import Player
from chalicelib.players.names import parse_name

HOME = {"email": "parent@example.com"}


@pytest.mark.parametrize(
    ("one", "other", "reason"),
    [
        (("Inés Núñez", {}), ("NUNEZ Ines", {}), "The same name"),
        (("Al Quist", HOME), ("Alma Quist", HOME), "The same email address, and a similar name"),
        (("Al Quist", {"fide_id": "7001"}), ("Bo Hale", {"fide_id": "7001"}), "The same FIDE ID"),
        (("Ada Quist", HOME), ("Ben Quist", HOME), None),
        (("Al Quist", HOME), ("Alma Quist", {"email": "other@example.com"}), None),
        (("Al Quist", {"uscf_id": "98760011"}), ("Al Quist", {"uscf_id": "98760012"}), None),
        (("Al Quist", {}), ("Al Quist", {"distinct_from": ["0"]}), None),
    ],
)
def test_who_is_taken_for_a_likely_duplicate(one, other, reason):
    players = [
        Player(id=str(number), club_id="club", name=parse_name(name), **about)
        for number, (name, about) in enumerate([one, other])
    ]
    assert [pair.reason for pair in likely_duplicates(players)] == ([reason] if reason else [])
