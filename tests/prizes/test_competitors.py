from fractions import Fraction

import pytest

from chalicelib.prizes.models import SeenAs
from chalicelib.prizes.winners.competitors import Competitors
from chalicelib.results.models import Scoring
from chalicelib.standings.tables import SectionStandings, Standing, Standings
from chalicelib.standings.teams import rank_by_best_scores


def field(*lines):
    players = [
        Standing(place=n, start=n, points=Fraction(1), name=name, rating=rating, team=team)
        for n, (name, rating, team) in enumerate(lines, 1)
    ]
    section = SectionStandings(
        section_id="open", name="Open", players=players, teams=rank_by_best_scores(players, 4, {})
    )
    scoring = Scoring(rules="uschess")
    return Competitors(Standings(tournament_id="t", scoring=scoring, sections=[section]))


ADA, BEN, CY = ("Ada Ash", 1500, "Alder"), ("Ben Birch", 1400, "Alder"), ("Cy Cedar", 900, "Oak")


@pytest.mark.parametrize(
    ("who", "corrected", "is_now"),
    [
        ("Ada Ash", [("Ada Ash", 1550, "Alder"), BEN], "Ada Ash"),
        ("Ada Ash", [CY, ("ASH ADA", None, None)], "ASH ADA"),
        ("Ada Ash", [("Ada Ashe", 1500, "Alder"), BEN], "Ada Ashe"),
        ("Ada Ash", [("Eve Elm", 1500, "Alder"), BEN], None),
        ("Alder (team)", [("Eve Elm", 1, "ALDER"), CY], "ALDER (team)"),
        ("Alder (team)", [(*ADA[:2], "Elm"), (*BEN[:2], "Elm"), CY], "Elm (team)"),
        ("Alder (team)", [(*ADA[:2], "Oak"), (*BEN[:2], "Elm"), CY], None),
    ],
)
def test_a_competitor_with_no_entry_is_known_again_after_a_correction(who, corrected, is_now):
    before, after = field(ADA, BEN, CY), field(*corrected)
    [key] = [key for key, name in before.names().items() if name == who]
    assert after.names().get(after.id_now(key, before.seen_as(key))) == is_now


def test_a_name_alone_finds_one_player_and_never_one_of_two():
    assert field(ADA, BEN).id_now("old", SeenAs(name="Ada Ash")) != "old"
    assert field(ADA, ("Ada Ash", 800, None)).id_now("old", SeenAs(name="Ada Ash")) == "old"
