"""Time controls as directors type them, and what each federation makes of one. No I/O."""

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from chalicelib.core.words import counted

HOW_TO_TYPE = "Type it like G/60;d5, G/90+30 or 40/90, SD/30;d5."

_SECONDS = r"(?:\s*(?:seconds?|secs?|s)\b\.?|\s*(?:\"|''|″|”))?"
_DELAY = re.compile(
    rf"(\d+)(?:-|\s*)(?:seconds?|secs?|s)\.?\s*(?:time\s+)?delay"
    rf"|(?<![a-z])(?:delay|td|d)\s*(?:of|[/:=-])?\s*(\d+){_SECONDS}"
)
_INCREMENT = re.compile(
    rf"(\d+)(?:-|\s*)(?:seconds?|secs?|s)\.?\s*(?:increment|inc\b|(?:per|a|/)\s*move)"
    rf"|(?:(?<![a-z])(?:increment|inc|i)\s*(?:of|[/:=+-])?|[+|]|plus)\s*(\d+){_SECONDS}"
)
_LENGTH = r"(\d+)\s*(hours?|hrs?|h\b)?"
_PERIOD = re.compile(
    rf"(\d+)\s*(?:/|moves?\s*(?:in|/))\s*{_LENGTH}|{_LENGTH}\s*(?:minutes?|mins?|m\b|['′’])?"
    r"(?:\s*(?:for|/)\s*(\d+)\s*moves)?"
)
_FILLER = re.compile(
    r"\b(?:g|game|sd|sudden|death|in|then|with|and|plus|a|an|for|the|rest|of|each|per|side|player"
    r"|move|from|one|no|delay|increment|inc|minutes?|mins?|m)\b|[\s,;:/().+'′’-]"
)


class UsChessSpeed(StrEnum):
    REGULAR = "Regular"
    DUAL = "Dual"
    QUICK = "Quick"
    BLITZ = "Blitz"


class Period(NamedTuple):
    moves: int | None  # None: the rest of the game
    minutes: int


@dataclass(frozen=True)
class TimeControl:
    periods: tuple[Period, ...]
    delay: int = 0
    increment: int = 0

    @property
    def minutes(self) -> int:
        return sum(period.minutes for period in self.periods)

    @property
    def us_chess_speed(self) -> UsChessSpeed | None:
        """None if it is too fast to be rated."""
        total, first = self.minutes + self.delay + self.increment, self.periods[0].minutes
        if total <= 10:
            return UsChessSpeed.BLITZ if total >= 5 and first >= 3 else None
        if first < 5:
            return None
        if total < 30:
            return UsChessSpeed.QUICK
        return UsChessSpeed.DUAL if total <= 65 else UsChessSpeed.REGULAR

    @property
    def fide_speed(self) -> str:
        total = self.minutes + self.delay + self.increment  # of a game of 60 moves
        return "standard" if total >= 60 else "rapid" if total > 10 else "blitz"

    def __str__(self) -> str:
        """As US Chess spells it."""
        last = "SD" if len(self.periods) > 1 else "G"
        periods = ",".join(f"{moves or last}/{minutes}" for moves, minutes in self.periods)
        return f"{periods};+{self.increment}" if self.increment else f"{periods};d{self.delay}"

    @property
    def in_words(self) -> str:
        rest = "the rest" if len(self.periods) > 1 else "the game"
        periods = ", then ".join(
            f"{counted(minutes, 'minute')} for {counted(moves, 'move') if moves else rest}"
            for moves, minutes in self.periods
        )
        if self.increment:
            return f"{periods}, with {counted(self.increment, 'second')} added each move"
        return f"{periods}, with {f'a {self.delay}-second' if self.delay else 'no'} delay"


def read_time_control(typed: str | None) -> TimeControl | None:
    """None unless all of it is understood, so that nothing is rated on a guess."""
    text = re.sub(r"\b(g|sd|game)(?=\d)", r"\1 ", (typed or "").lower())
    text = re.sub(r"(\+|plus)(?=\s*\d+[- ]*(s|secs?|seconds?)\.?\s*delay)", " ", text)
    text, delays = _without(_DELAY, text)
    text, increments = _without(_INCREMENT, text)
    periods = _in_minutes([*map(_period, _PERIOD.finditer(text))])
    if _FILLER.sub("", _PERIOD.sub(" ", text)) or len(delays) + len(increments) > 1:
        return None
    if not 1 <= len(periods) <= 3 or not all(0 < each.minutes <= 600 for each in periods):
        return None
    if not all(0 < (each.moves or 0) < 100 for each in periods[:-1]) or periods[-1].moves:
        return None
    delay, increment = max(delays, default=0), max(increments, default=0)
    return TimeControl(tuple(periods), delay, increment) if delay + increment <= 180 else None


def _without(bonus: re.Pattern[str], text: str) -> tuple[str, set[int]]:
    seconds = {int(before or after) for before, after in bonus.findall(text)}
    return bonus.sub(" ", text), seconds - {0}


def _period(found: re.Match[str]) -> Period:
    moves, length, hours = found[1] or found[6], found[2] or found[4], found[3] or found[5]
    return Period(int(moves) if moves else None, int(length) * (60 if hours else 1))


def _in_minutes(periods: list[Period]) -> list[Period]:
    """By tradition, 40/2, SD/1 is in hours."""
    if periods and periods[0].moves and periods[0].minutes <= 2:
        return [Period(moves, n * 60 if n <= 2 else n) for moves, n in periods]
    return periods
