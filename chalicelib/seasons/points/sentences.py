"""A season's rules, read back in plain words."""

from decimal import Decimal

from chalicelib.prizes.awarding.wording import ordinal
from chalicelib.seasons.points.base_points import BaseKind, BasePoints, Ties
from chalicelib.seasons.points.bonus_rules import NewRule, Who
from chalicelib.seasons.points.conditions import LAST, Comparison, Condition, Match, Measure
from chalicelib.seasons.points.dropped_results import Best

_SCORED = {
    Comparison.EQ: "exactly",
    Comparison.NE: "anything but",
    Comparison.LT: "less than",
    Comparison.LE: "at most",
    Comparison.GT: "more than",
    Comparison.GE: "at least",
}
_PLACED = {
    Comparison.EQ: "{}",
    Comparison.NE: "anywhere but {}",
    Comparison.LT: "higher than {}",
    Comparison.LE: "{} or higher",
    Comparison.GT: "lower than {}",
    Comparison.GE: "{} or lower",
}
_LEVEL = {
    Ties.ORDER: "are placed by the standings",
    Ties.AVERAGE: "share the average of their places’ points",
    Ties.BEST: "all take the points of the best of their places",
}


def say_rule(rule: NewRule) -> str:
    verb = "loses" if rule.bonus < 0 else "gets"
    award = f"{verb} {say_points(abs(rule.bonus))}"
    if rule.who is Who.ATTENDANCE:
        return f"Each player who plays a game {award}, even if that event’s result is dropped."
    if rule.who is Who.UPSET:
        return (
            f"A player {award} for each win against someone rated at least {rule.min_gap} higher."
        )
    return f"{_say_recipients(rule)} {award}."


def _say_recipients(rule: NewRule) -> str:
    if rule.who is Who.ALL:
        return "Every player"
    if rule.who is Who.TOP:
        return "The winner" if rule.top == 1 else f"Each of the top {rule.top}"
    if rule.who is Who.RANGE:
        return (
            f"Each player from {_say_place(rule.from_place)} to {_say_place(rule.to_place)} place"
        )
    # Place in group refines what the others select, so it is said last.
    conditions = sorted(rule.when, key=lambda each: each.on is Measure.PLACE_IN_GROUP)
    by_score = any(each.op is Comparison.TIED for each in conditions)
    among = "among those of them on the same score" if by_score else "among those players"
    joint = " or " if rule.match is Match.ANY else " and "
    return "Each player who " + joint.join(_say_condition(each, among) for each in conditions)


def _say_condition(condition: Condition, among: str) -> str:
    if condition.op is Comparison.TIED:
        return "shares their score with someone"
    if condition.on is Measure.POINTS:
        if condition.reference:
            place = _say_place(condition.reference)
            return f"scores {_SCORED[condition.op]} the score of {place} place"
        return f"scores {_SCORED[condition.op]} {condition.value}"
    placed = _PLACED[condition.op].format(_say_place(condition.reference or condition.value))
    return f"finishes {placed}" if condition.on is Measure.PLACE else f"is {placed} {among}"


def say_base(base: BasePoints) -> str:
    if base.kind is BaseKind.SCORE:
        return "Each event gives a player the points that they scored in it."
    return (
        f"Each event gives points by place, from first down: {', '.join(map(str, base.table))}. "
        f"Players level on score {_LEVEL[base.ties]}."
    )


def say_best(best: Best, completed: int) -> str:
    if not (limit := best.out_of(completed)):
        return "Every result counts."
    counting = "best result counts" if limit == 1 else f"best {limit} results count"
    share = f": {best.percent}% of the {completed} completed so far, rounded up"
    return f"Each player’s {counting}{share if best.percent else ''}."


def say_points(points: Decimal) -> str:
    return f"{points} {'point' if points == 1 else 'points'}"


def _say_place(place: object) -> str:
    return LAST if place == LAST else ordinal(int(str(place)))
