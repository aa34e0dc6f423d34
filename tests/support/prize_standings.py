"""Standings written briefly, and the prizes that a plan gives them."""

from datetime import UTC, date, datetime

from chalicelib.prizes.models import PrizeList, PrizePlan
from chalicelib.prizes.winners.award_prizes import award_prizes
from chalicelib.prizes.winners.awards import with_working
from chalicelib.results.models import Scoring
from chalicelib.standings.tables import (
    SectionStandings,
    Standing,
    Standings,
)
from chalicelib.tournaments.models import Section, Tournament
from tests.support.prizes import winners

TOURNAMENT = Tournament(
    id="spring",
    club_id="club",
    name="Spring Open",
    starts_on=date(2027, 3, 13),
    timezone="UTC",
    currency="USD",
    sections=[Section(id="open", name="Open"), Section(id="reserve", name="Reserve")],
    created_at=datetime(2027, 1, 1, tzinfo=UTC),
)


def section(section_id, *players, **more):
    lines = [
        Standing(entry_id=name, name=name, place=place, start=place, points=points, **details)
        for place, (name, points, details) in enumerate(players, 1)
    ]
    return SectionStandings(section_id=section_id, name=section_id.title(), players=lines, **more)


def settlement(sections, *lists, team_event=False, **plan):
    lists = [PrizeList(id=f"list{number}", **each) for number, each in enumerate(lists)]
    scoring = Scoring(rules="uschess", team_event=team_event)
    standings = Standings(tournament_id="spring", scoring=scoring, sections=sections)
    plan = PrizePlan(tournament_id="spring", lists=lists, **plan)
    return award_prizes(TOURNAMENT, plan, standings)


def won(*given, **plan):
    return winners(with_working(settlement(*given, **plan)).model_dump())
