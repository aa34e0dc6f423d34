from chalicelib.clubs.models import ClubCreators
from chalicelib.clubs.operator_settings import choose_creators
from tests.support.person import refusal


def test_a_listed_domain_takes_in_its_own_addresses_and_no_lookalike():
    creators = ClubCreators(only=["td@example.com", "@school.example"])
    asking = ["td@example.com", "a@school.example", "x@example.com", "a@old-school.example"]
    assert [creators.include(email) for email in asking] == [True, True, False, False]
    assert ClubCreators().include("x@example.com")


def test_someone_whom_the_operator_has_not_listed_is_told_before_they_type_anything(world):
    choose_creators(world.ctx, ["td@example.com"])
    listed, other = world.person("td@example.com"), world.person()
    assert refusal(other.call("POST", "/clubs", {"name": "Mine"})) == (403, "not_a_club_creator")
    assert "Ask whoever runs this site" in other.open("/new-club").text
    assert listed.post("/clubs", {"name": "Mine"})["id"] == "mine"
