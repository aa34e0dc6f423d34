"""Reads a rule back while it is being written, and tries it on a past event. Nothing is saved."""

from collections.abc import Iterator
from decimal import Decimal

from pydantic import Field

from chalicelib.core.errors import Invalid
from chalicelib.core.models import View, find, replacing
from chalicelib.gateways.context import Context, rereading
from chalicelib.results.store import completed_among
from chalicelib.seasons.access import administered
from chalicelib.seasons.board.plays import in_order
from chalicelib.seasons.board.read_event import score_of
from chalicelib.seasons.commands import RuleTrial
from chalicelib.seasons.points.bonus_rules import NewRule, Rule, awards
from chalicelib.seasons.points.decimals import rounded
from chalicelib.seasons.points.sentences import say_rule
from chalicelib.standings.store import find_final
from chalicelib.standings.tables import SectionStandings
from chalicelib.tournaments.models import Tournament
from chalicelib.tournaments.store import list_of_club

_MOST_SHOWN = 200


class Recipient(View):
    section: str
    place: int
    name: str
    points: Decimal
    scored: bool = Field(description="False for a place that was given with no points.")
    held_back_by: str | None = Field(description="A higher rule that it does not stack with.")


class Trial(View):
    sentence: str
    tournament_name: str | None = Field(description="Null until the club has completed one.")
    players: int
    matching: int
    recipients: list[Recipient] = Field(description=f"The first {_MOST_SHOWN} who match.")


def past_events(ctx: Context, club_id: str) -> list[Tournament]:
    """The club's completed tournaments, latest first."""
    tournaments = list_of_club(ctx.table, club_id)
    completed = completed_among(ctx.table, [each.id for each in tournaments])
    return sorted((t for t in tournaments if t.id in completed), key=lambda t: t.starts_on)[::-1]


@rereading
def try_rule(ctx: Context, season_id: str, command: RuleTrial) -> Trial:
    season = administered(ctx, season_id).season
    past = past_events(ctx, season.club_id)
    tournament = (
        find(past, command.tournament_id) if command.tournament_id else next(iter(past), None)
    )
    if command.tournament_id and not tournament:
        raise Invalid.at("tournament_id", "not_completed", "Choose a completed tournament.")
    rule, rules = Rule(id=command.rule_id or "new", **command.pick(NewRule)), season.scoring.rules
    rules = replacing(rules, rule) if find(rules, rule.id) else [*rules, rule]
    final = find_final(ctx.table, tournament.id) if tournament else None
    sections = final.sections if final else []
    recipients = [each for section in sections for each in _recipients(section, rule, rules)]
    return Trial(
        sentence=say_rule(rule),
        tournament_name=tournament.name if tournament else None,
        players=sum(len(section.players) for section in sections),
        matching=len(recipients),
        recipients=recipients[:_MOST_SHOWN],
    )


def _recipients(section: SectionStandings, rule: Rule, rules: list[Rule]) -> Iterator[Recipient]:
    scores, places = [*map(score_of, section.players)], [each.place for each in section.players]
    plays = in_order(section)
    by_itself, with_all = (awards(scores, each, places, plays) for each in ([rule], rules))
    outcomes = zip(section.players, by_itself, with_all, strict=True)
    for player, alone, together in outcomes:
        if alone:
            yield Recipient.showing(
                player,
                section=section.name,
                points=rounded(player.points),
                held_back_by=None if find(together, rule.id) else together[0].name,
            )
