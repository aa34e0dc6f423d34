from dataclasses import replace
from datetime import date
from types import SimpleNamespace

from chalicelib.gateways.chess_sites.types import Rating
from chalicelib.hall.new_ratings import NewRatings
from chalicelib.hall.section_rows import SectionRows
from chalicelib.players.models import OfficialRecord
from chalicelib.results.models import Results, Scoring
from chalicelib.standings.tabulate import tabulate
from chalicelib.tournaments.models import Section
from tests.support.crosstables import chart, entry
from tests.support.results import play

ONE_GAME = "Ada 1500 W2w\nBen 1500 L1b"


def estimates(text, *entries, control="G/90+30", **settings):
    """By name. A line whose name is no entry's id is a file's."""
    section, known = Section(id="open", name="Open", **settings), {e.id: e for e in entries}
    table = chart(text)
    table = table.having(replace(line, entry_id=line.name) for line in table.players)
    parts = tabulate(
        section, Results(section_id="open", table=table), known, Scoring(rules="fide-2026")
    )
    tournament = SimpleNamespace(starts_on=date(2027, 3, 13), time_control=control)
    rows = SectionRows("open", parts, at_once=1, with_teams=False)
    cards = rows.cards_with(NewRatings(tournament, section, known))
    return {card.name: [tuple(each) for each in card.estimates] for card in cards}


def test_only_a_section_that_us_chess_or_fide_rates_has_estimates():
    assert estimates(ONE_GAME)["Ada"] == estimates(ONE_GAME, rated_by=["nwsrs"])["Ada"] == []
    assert estimates(ONE_GAME, rated_by=["fide"])["Ada"] == [("fide", "standard", 1500, 1510)]
    assert estimates(ONE_GAME, rated_by=["fide"], rating_system="club")["Ada"] == []


def test_byes_and_forfeits_do_not_count_and_an_unrated_opponent_does_at_their_own_estimate():
    found = estimates("Ada 1500 X3 W2w H\nBen 0 U L1b\nCy 1500 F1", rated_by=["uschess"])
    assert found == {
        "Ada": [("uschess", "regular", 1500, 1504)],
        "Ben": [("uschess", "regular", None, 1100)],
        "Cy": [],
    }


def test_each_federation_goes_by_its_own_ratings():
    ada = entry("Ada", uscf_rating=1500, fide_rating=1700, birth_date="2009-01-01")
    ben = entry("Ben", uscf_rating=1500, fide_rating=1700)
    found = estimates(ONE_GAME, ada, ben, rated_by=["uschess", "fide"])
    assert found["Ada"] == [("uschess", "regular", 1500, 1523), ("fide", "standard", 1700, 1720)]
    assert found["Ben"][1] == ("fide", "standard", 1700, 1690)
    assert estimates(ONE_GAME, ada, entry("Ben", uscf_rating=1500), rated_by=["fide"])["Ada"] == []


def test_the_time_control_chooses_the_rating_and_the_record_gives_its_games():
    ratings = {"regular": Rating(value=1900), "quick": Rating(value=1500, games=3)}
    record = OfficialRecord.model_construct(id="30000001", ratings=ratings)
    ada = entry("Ada", uscf_id=record.id, uscf_rating=1900, records={"uscf": record})
    found = estimates(ONE_GAME, ada, control="G/20;d5", rated_by=["uschess"])
    assert found["Ada"] == [("uschess", "quick", 1500, 1600)]


def test_a_card_shows_the_estimate_as_one_and_follows_a_correction(world, club, guest):
    event = club.tournament(time_control="G/90+30")
    event.director.patch(f"{event.path}/sections/{event.section_id}", {"rated_by": ["uschess"]})
    ada = event.add("Ada Alder", uscf_rating=1500)
    event.add("Ben Birch", uscf_rating=1500)
    play(event, 1, ("Ada", "1-0", "Ben"))
    world.run_background()
    card = f"{event.path}/cards/{ada['id']}"
    assert (
        "Performance rating 2300 Estimated new rating, US Chess regular 1523 +23 from 1500 "
        "An estimate"
    ) in guest.open(card).text

    board = f"{event.path}/sections/{event.section_id}/rounds/1/boards/1"
    event.director.call("PUT", board, {"result": "0-1"})
    world.run_background()
    shown = guest.get(card)
    assert shown["performance"] == 700
    assert shown["rating_estimates"] == [
        {"rated_by": "uschess", "speed": "regular", "before": 1500, "after": 1477}
    ]
