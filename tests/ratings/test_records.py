from datetime import date

import pytest

from chalicelib.gateways.chess_sites.types import RatedPlayer, Rating
from chalicelib.players.models import Gender, Title
from chalicelib.players.names import parse_name
from chalicelib.ratings.findings import Findings
from chalicelib.ratings.records import edited
from chalicelib.ratings.sources import Source
from chalicelib.tournaments.models import RatingSystem, Section
from tests.support.ratings import player

ADA = player(uscf_id="98760011")


def record(player_id="98760011", ratings=None, **more):
    rated = {speed: Rating(value=value) for speed, value in (ratings or {}).items()}
    return RatedPlayer(
        id=player_id, given_name="Ada", family_name="Tolbridge", ratings=rated, **more
    )


def checked(details, *, frozen=False, fide=None, **member):
    found = {Source.USCF: record(**member)} | ({Source.FIDE: fide} if fide else {})
    return Findings(found).applied_to(details, frozen=frozen)


def rating_in(system, details):
    return Section(id="a", name="A", rating_system=system).rating_of(details)


def test_each_section_goes_by_its_own_system_and_else_by_the_plain_rating():
    ada = checked(
        ADA.but(rating=900, nwsrs_rating=1100),
        ratings={"regular": 1500, "quick": 1400},
        fide_id="7001",
        fide=record("7001", {"standard": 1700, "blitz": 1650}),
    )
    by_system = [rating_in(system, ada) for system in [*RatingSystem, None]]
    assert by_system == [1500, 1400, 900, 1700, 900, 1650, 1100, 900, 1500]


def test_unrated_is_no_rating_and_a_rosters_figure_then_stands():
    assert rating_in(RatingSystem.USCF_REGULAR, checked(ADA)) is None
    assert rating_in(RatingSystem.USCF_QUICK, checked(ADA.but(uscf_rating=700))) == 700
    assert checked(ADA.but(uscf_rating=700), ratings={"regular": 820}).uscf_rating == 820


def test_what_is_set_by_hand_survives_until_it_is_cleared():
    official = checked(ADA, ratings={"regular": 2100, "quick": 2000}, title="WFM")
    by_hand = edited(official, official.but(title=Title.WIM, uscf_rating=2150))
    refreshed = checked(by_hand, ratings={"regular": 2120, "quick": 2010}, title="WFM")
    assert (refreshed.title, rating_in(RatingSystem.USCF_QUICK, refreshed)) == ("WIM", 2150)

    cleared = edited(refreshed, refreshed.but(title=None, uscf_rating=None))
    assert (cleared.title, cleared.uscf_rating, cleared.set_by_hand) == ("WFM", 2120, [])


def test_saving_a_form_unchanged_sets_nothing_by_hand():
    official = checked(ADA, ratings={"regular": 2100}, title="WFM", member_until=date(2028, 1, 31))
    assert edited(official, official) == official


def test_another_id_takes_away_all_that_came_from_the_first():
    fide = record("7001", {"standard": 1700}, gender="F")
    about = {"title": "WCM", "gender": "Female", "member_until": date(2028, 1, 31)}
    wrong = checked(ADA, ratings={"regular": 1500}, fide_id="7001", fide=fide, **about)
    assert edited(wrong, wrong.but(uscf_id="98760012")) == player(uscf_id="98760012")


def test_frozen_ratings_stay_while_the_membership_moves_on():
    before = checked(ADA, ratings={"regular": 1500}, member_until=date(2026, 1, 31))
    after = checked(before, frozen=True, ratings={"regular": 1600}, member_until=date(2028, 1, 31))
    assert (after.uscf_rating, after.uscf_expires_on) == (1500, date(2028, 1, 31))
    assert checked(ADA, frozen=True, ratings={"regular": 1600}).uscf_rating == 1600


def test_a_renewal_noted_at_the_desk_stands_until_a_later_one():
    lapsed = checked(ADA, member_until=date(2026, 1, 31))
    renewed = edited(lapsed, lapsed.but(uscf_expires_on=date(2027, 6, 30)))
    assert checked(renewed, member_until=date(2026, 1, 31)).uscf_expires_on == date(2027, 6, 30)
    assert checked(renewed, member_until=date(2028, 1, 31)).uscf_expires_on == date(2028, 1, 31)


@pytest.mark.parametrize(
    ("at_us_chess", "at_fide", "known"),
    [
        ("Male", "F", (Gender.MALE, "US Chess")),
        ("Unknown", "F", (Gender.FEMALE, "FIDE")),
        ("Unknown", "X", (None, None)),
    ],
)
def test_gender_falls_back_to_us_chess_and_then_to_fide(at_us_chess, at_fide, known):
    ada = checked(ADA, gender=at_us_chess, fide_id="7001", fide=record("7001", gender=at_fide))
    assert (ada.gender, ada.gender_on_record) == (None, known)


@pytest.mark.parametrize(
    ("entered", "is_like"),
    {
        "Tolbridge Ada": True,
        "Ada M. Tolbridge-Reyes": True,
        "Adelaide Tolbridge": True,
        "Ben Tolbridge": False,
        "Ada Quist": False,
    }.items(),
)
def test_an_official_name_is_told_from_a_siblings(entered, is_like):
    assert parse_name("Ada Tolbridge").is_like(parse_name(entered)) is is_like
