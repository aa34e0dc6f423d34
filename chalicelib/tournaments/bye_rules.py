"""What a director says about the byes of single rounds. No I/O.

Which byes a player may ask for is decided in registrations/byes.py.
"""

from pydantic import Field

from chalicelib.core.models import Command


class ByeRule(Command):
    """Its deadline is a round and not a time, so it holds on every date and every schedule."""

    round: int = Field(ge=1)
    half_point: bool = Field(True, description="False leaves only the zero-point bye.")
    ask_before_round: int | None = Field(None, ge=1, description="Null is the round itself.")

    @property
    def deadline_round(self) -> int:
        return self.ask_before_round or self.round


def tidied(rules: list[ByeRule]) -> list[ByeRule]:
    """In order, and without those that say what holds anyway: a form sends one for each round."""
    for rule in rules:
        if rule.deadline_round > rule.round:
            raise ValueError(f"A bye for round {rule.round} must be asked for by that round.")
    by_round = sorted({rule.round: rule for rule in rules}.items())
    return [
        rule for number, rule in by_round if not rule.half_point or rule.deadline_round < number
    ]


def rule_for(rules: list[ByeRule], number: int) -> ByeRule:
    return next((rule for rule in rules if rule.round == number), ByeRule(round=number))


def for_rounds(rules: list[ByeRule], before: int | None, rounds: int | None) -> list[ByeRule]:
    """When the number of rounds changes, the rule for the last round stays with the last round."""
    if not (before and rounds):
        return rules if rounds else []
    last = [
        each.but(round=rounds, ask_before_round=min(each.ask_before_round or rounds, rounds))
        for each in rules
        if each.round == before
    ]
    # A section with rounds of its own may go on for longer than the tournament.
    others = [each for each in rules if each.round < min(before, rounds) or each.round > before]
    return tidied(others + last)
