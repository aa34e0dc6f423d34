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
