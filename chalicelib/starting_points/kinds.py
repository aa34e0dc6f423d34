"""The usual kinds of event, as a US director would set them up. No I/O."""

from calendar import SATURDAY, TUESDAY
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import Any, NamedTuple

from chalicelib.starting_points.commands import Trophies

_ADULTS = {"team": "off", "grade": "off"}


class UsualFee(NamedTuple):
    description: str
    amount: str
    from_days_before: int | None = None
    until_days_before: int | None = None
    only_for: dict[str, bool] | None = None


@dataclass(frozen=True)
class UsualEvent:
    label: str
    name: str  # of the event, after its club's
    weekday: int
    weeks_ahead: int
    rounds: list[tuple[int, str]]  # days after the first, and the time
    details: dict[str, Any]
    sections: list[dict[str, Any]]
    every_section: dict[str, Any]
    fees: list[UsualFee] = field(default_factory=list)
    is_rated: bool = False
    goes_by_club_rating: bool = False  # where the club keeps one
    trophies: Trophies | None = None

    def suggested_day(self, today: date) -> date:
        return today + timedelta((self.weekday - today.weekday()) % 7, weeks=self.weeks_ahead)


KINDS = {
    "weekend-swiss": UsualEvent(
        label="Weekend Swiss",
        name="Open",
        weekday=SATURDAY,
        weeks_ahead=6,
        rounds=[(0, "10:00"), (0, "14:00"), (0, "18:00"), (1, "10:00"), (1, "14:30")],
        details={
            "time_control": "G/90;d5",
            "bye_limit": 2,
            "bye_rules": [{"round": 5, "ask_before_round": 3}],
            "remind_day_before": True,
        },
        sections=[
            {"name": "Open"},
            {"name": "Under 1800", "max_rating": 1799},
            {"name": "Under 1400", "max_rating": 1399},
        ],
        every_section={"fields": _ADULTS},
        fees=[
            UsualFee("Early entry", "60", until_days_before=7),
            UsualFee("Late entry", "75", from_days_before=7),
            UsualFee("Re-entry", "30", only_for={"re_entries": True}),
        ],
        is_rated=True,
    ),
    "scholastic": UsualEvent(
        label="Scholastic",
        name="Scholastic",
        weekday=SATURDAY,
        weeks_ahead=6,
        rounds=[(0, "09:30"), (0, "10:45"), (0, "12:30"), (0, "13:45"), (0, "15:00")],
        details={
            "time_control": "G/25;d5",
            "bye_limit": 1,
            "team_orders": True,
            "show_teams": True,
            "remind_day_before": True,
        },
        sections=[{"name": f"K-{top}", "max_grade": top} for top in ("3", "5", "8", "12")],
        every_section={
            "fields": {"team": "required", "grade": "required", "chesscom_username": "off"},
            "team_label": "School",
            "team_mates": "never",
        },
        fees=[UsualFee("Entry", "25")],
        trophies=Trophies(per_section=5, for_schools=3, scores_counted=4),
    ),
    "quads": UsualEvent(
        label="Quads",
        name="Quads",
        weekday=SATURDAY,
        weeks_ahead=3,
        rounds=[(0, "10:00"), (0, "12:30"), (0, "14:30")],
        details={"time_control": "G/45;d5", "remind_day_before": True},
        sections=[{"name": "Quads"}],
        every_section={"fields": _ADULTS, "format": "quads"},
        fees=[UsualFee("Entry", "20")],
        is_rated=True,
    ),
    "club-night": UsualEvent(
        label="Club night",
        name="Weekly Swiss",
        weekday=TUESDAY,
        weeks_ahead=1,
        rounds=[(7 * week, "19:00") for week in range(8)],
        details={"time_control": "G/75;d5", "bye_limit": 2},
        sections=[{"name": "Open"}],
        every_section={"fields": _ADULTS},
        goes_by_club_rating=True,
    ),
}
