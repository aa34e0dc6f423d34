"""Changing how events are scored. Completed events keep their rules until they are recomputed."""

from typing import Any

from chalicelib.core.decoding import decode
from chalicelib.core.errors import Conflict
from chalicelib.core.ids import new_code
from chalicelib.core.models import replacing, without
from chalicelib.gateways.context import Context, rereading
from chalicelib.history.deeds import Deed
from chalicelib.history.seasons import OfSeason
from chalicelib.prizes.commands import MoveInList
from chalicelib.seasons.access import to_change
from chalicelib.seasons.commands import RuleChanges
from chalicelib.seasons.editing.save_change import save_settings, to_be_read
from chalicelib.seasons.models import Season
from chalicelib.seasons.points.bonus_rules import MOST_RULES, NewRule, Rule
from chalicelib.seasons.points.sentences import say_rule
from chalicelib.seasons.store import Head


def new_rule(command: NewRule) -> Rule:
    return Rule(id=new_code(), **command.pick(NewRule))


@rereading
def add_rule(ctx: Context, season_id: str, command: NewRule) -> Rule:
    """It takes the lowest priority."""
    head = to_change(ctx, season_id)
    rules = head.season.scoring.rules
    if len(rules) >= MOST_RULES:
        raise Conflict("limit_reached", f"A season has at most {MOST_RULES} rules.")
    rule = new_rule(command)
    _save(ctx, head, OfSeason.ADDED_RULE(name=rule.name, terms=say_rule(rule)), [*rules, rule])
    return rule


@rereading
def edit_rule(ctx: Context, season_id: str, rule_id: str, command: RuleChanges) -> Rule:
    head = to_change(ctx, season_id, command.version)
    rule = decode(Rule, head.season.rule(rule_id).edited(command.changed()))
    rules = replacing(head.season.scoring.rules, rule)
    _save(ctx, head, OfSeason.EDITED_RULE(name=rule.name, terms=say_rule(rule)), rules)
    return rule


@rereading
def move_rule(ctx: Context, season_id: str, rule_id: str, command: MoveInList) -> None:
    head = to_change(ctx, season_id)
    rule = head.season.rule(rule_id)
    rules = command.applied(head.season.scoring.rules, rule)
    _save(ctx, head, OfSeason.MOVED_RULE(name=rule.name, direction=str(command)), rules)


@rereading
def remove_rule(ctx: Context, season_id: str, rule_id: str) -> None:
    head = to_change(ctx, season_id)
    rule = head.season.rule(rule_id)
    _save(
        ctx, head, OfSeason.REMOVED_RULE(name=rule.name), without(head.season.scoring.rules, rule)
    )


def _save(ctx: Context, head: Head, what: Deed, rules: list[Rule]) -> None:
    had, has = (any(r.goes_by_games for r in each) for each in (head.season.scoring.rules, rules))
    if has and not had:  # an earlier release kept no games
        head = to_be_read(head, [each for each, results in head.contents.events.items() if results])
    save_settings(ctx, head, what, **next_edition(head.season, rules=rules))


def next_edition(season: Season, **changes: object) -> dict[str, Any]:
    """What changes in the season. Nobody has seen a draft's points, so it is recomputed."""
    scoring = season.scoring.but(edition=season.scoring.edition + 1, **changes)
    return {"scoring": scoring} | ({"recomputed_with": scoring} if season.draft else {})
