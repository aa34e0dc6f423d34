import csv
import io
from dataclasses import replace
from random import Random

import pytest

from chalicelib.pairing.engines import pair
from chalicelib.pairing.request import PairingRequest
from chalicelib.reports.federations import obstacles_to, write_report
from chalicelib.results.boards import Outcome, games_on
from chalicelib.results.crosstable import Colour, Crosstable, Game, Participant, Result
from chalicelib.results.files.read_results import read_results
from chalicelib.results.models import Scoring
from chalicelib.tournaments.formats import PairingRules, RatingBody, TeamMates
from tests.support.crosstables import chart
from tests.support.reports import checked_by_gacrux, event_of, section, with_ids


def dutch_event(seed, size=15, rounds=5, **how):
    """With teammates, byes, forfeits, a withdrawal, and a late entrant who is rated high."""
    chance, toss = Random(seed), list(Colour)[seed % 2]
    ratings = [*sorted(chance.sample(range(1200, 2400), size - 1), reverse=True), 2100]
    everyone = [
        Participant(n, f"Family{n}, Given", rating, team=chance.choice(["A", "B", None, None]))
        for n, rating in enumerate(ratings, 1)
    ]
    for number in range(1, rounds + 1):
        players = everyone if number > 1 else everyone[:-1]
        resting, gone = chance.choice(players), 3 if number > 3 else None
        resting.games[number] = Game(Result.HALF_BYE)
        pairing = pair(
            PairingRequest(
                rules=PairingRules.FIDE_DUTCH,
                round=number,
                total_rounds=rounds,
                players=players,
                playing=[p.start for p in players if p.start not in (resting.start, gone)],
                first_colour=toss,
                **how,
            )
        )
        for board in pairing.boards:
            [outcome] = chance.choices(list(Outcome), [38, 24, 30, 4, 3, 1])
            for start, game in games_on(None, board.white, board.black, outcome).items():
                everyone[start - 1].games[number] = game
        if pairing.bye:
            everyone[pairing.bye - 1].games[number] = Game(Result.PAIRING_BYE)
    table = with_ids(Crosstable(everyone))
    return section(table, how={"rounds": rounds, **how}, paired_by_dutch=True)


def trf_of(*sections, **more):
    [trf] = write_report(event_of(*sections, **more), RatingBody.FIDE).values()
    return trf


@pytest.mark.parametrize(
    ("seed", "team_mates", "accelerated"),
    [(1, TeamMates.IGNORE, False), (2, TeamMates.PLUS_TWO, False), (3, TeamMates.NEVER, True)],
)
def test_gacrux_accepts_the_pairings_and_the_ranks(tmp_path, seed, team_mates, accelerated):
    played = dutch_event(seed, team_mates=team_mates, accelerated=accelerated)
    assert checked_by_gacrux(trf_of(played), tmp_path) == [True, True]


def test_gacrux_notices_a_file_that_hides_who_was_kept_apart_or_changes_tiebreaks(tmp_path):
    trf = trf_of(dutch_event(2, team_mates=TeamMates.NEVER))
    spoiled = trf.replace(b"\n260 ", b"\n### ").replace(b"PTS,BH/C1,BH,SB,DE", b"PTS,BPG")
    assert checked_by_gacrux(spoiled, tmp_path) == [False, False]


def test_a_trf_has_every_header_and_each_players_federation_and_birth_year():
    table = chart(
        "Zoë_Müller 1900 W2w\nBen_Birch 2000 L1b",
        federation=["GER", "USA"],
        birth_date=["2004", "1990-05-06"],
        title=["WFM", "NM"],
    )
    trf = trf_of(section(with_ids(table), how={"time_control": "40/90, SD/30 +30"}))
    *headers, ben, zoe = trf.decode("ascii").splitlines()
    assert headers == [
        *("012 Spring Open, Open", "022 Salem", "032 USA", "042 2027/03/13", "052 2027/03/13"),
        *("062 2", "072 2", "082 0", "092 Individual: Swiss system"),
        *("102 IA Rowan Ashdown 990000777", "112"),
        "122 90 minutes for 40 moves, then 30 minutes for the rest, "
        "with 30 seconds added each move",
        "132".ljust(91) + "27/03/13",
        *("142 1", "182 Clubknight", "192 CUSTOM_SWISS", "212 PTS,BH/C1,BH,SB,DE"),
        "222 40/5400+30:1800+30",
    ]
    assert (ben[10:13], ben[53:56], ben[69:79]) == ("   ", "USA", "1990/05/06")
    assert (zoe[10:25], zoe[53:56], zoe[69:79]) == ("WFM Muller, Zoe", "GER", "2004/00/00")
    assert [line.federation for line in read_results(trf).table.players] == ["USA", "GER"]


def test_tiebreaks_that_rest_on_ratings_are_dropped_if_anyone_is_unrated():
    scoring = Scoring(rules="fide-2026", tiebreaks=["ARO", "SB"])
    for rating, named in {1400: b"212 PTS,ARO,SB", 0: b"212 PTS,SB"}.items():
        table = with_ids(chart(f"Ada 1500 W2w\nBen {rating} L1b"))
        assert named in trf_of(section(table), scoring=scoring).splitlines()


def test_extra_games_stay_out_of_fides_report():
    played = section(with_ids(chart("Ada 0 W2w\nBen 0 L1b")))
    assert trf_of(played, replace(played, is_extra=True)) == trf_of(played)


def test_the_nwsrs_sheet_gives_a_newcomer_the_start_of_an_id():
    table = chart(
        "Ada_Alder 0 W2w B\nBen_Birch 0 L1b X3\nCy_Cedar 0 H F2\n=Di_Fir 0 D5w U\nEl_Elm 0 D4b U",
        nwsrs_id=["ALDD12AB", None, "34CD", None, "56EF"],
        team=["Alder St", "alder st", "Alder St", "Hilltop", None],
        grade=["3", "K", "12", "5", None],
    )
    event = event_of(section(table))
    [sheet] = write_report(event, RatingBody.NWSRS).values()
    header, *rows = map(",".join, csv.reader(io.StringIO(sheet.decode("utf-8-sig"))))
    assert header.startswith("Number,Last name,First name,ID,Round 1 result,Round 1 opponent,")
    assert rows == [
        "1,Alder,Ada,ALDD12AB,W,2,B,0,",
        "2,Birch,Ben,ALDA,L,1,X,0,New player, alder st, grade K",
        "3,Cedar,Cy,ALDM34CD,H,0,F,0,",
        "4,Fir,'=Di,,D,5,U,0,New player, Hilltop, grade 5",
        "5,Elm,El,56EF,D,4,U,0,Only the last four characters",
    ]
    assert [each.code for each in obstacles_to(event, RatingBody.NWSRS)] == ["unknown_school"]
    unknown = event_of(section(chart("Ada 0 W2w\nBen 0 L1b", nwsrs_id=["ALDD12AB", None])))
    assert [each.code for each in obstacles_to(unknown, RatingBody.NWSRS)] == ["missing_id"]
