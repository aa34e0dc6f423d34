"""The one-page form for a whole tournament: what it opens with, and the command that it means.

Its rounds are a day's number and a time, and its fees' limits are whole days, so that choosing
another first day leaves nothing to retype.
"""

from contextlib import suppress
from datetime import date, datetime, time, timedelta
from typing import Annotated, Any
from zoneinfo import ZoneInfo

from pydantic import BeforeValidator, Field

from chalicelib.core.decoding import decode
from chalicelib.core.errors import FieldError, Invalid
from chalicelib.core.fields import Day
from chalicelib.core.ids import new_code
from chalicelib.core.models import Query, find
from chalicelib.starting_points.commands import WholeTournament
from chalicelib.starting_points.start import Start
from chalicelib.tournaments.fees.only_for import OnlyFor
from chalicelib.tournaments.models import MOST_ROUNDS, PaymentOption, Tournament

Typed = dict[str, Any]

GRIDS = {"sections": "name", "payment_options": "description"}  # with each row's first cell
AS_BEFORE = "as_before"
_WHO = {"": None, "re_entries": OnlyFor(re_entries=True), "members": OnlyFor(members=True)}
_SECTION_CELLS = {"name", "min_rating", "max_rating", "min_grade", "max_grade"}
_A_DAY = timedelta(days=1)


def _time_of_day(typed: object) -> time:
    try:
        return time.fromisoformat(str(typed).zfill(5)).replace(tzinfo=None)
    except ValueError:
        raise ValueError("Enter a time, such as 14:30.") from None


_Time = Annotated[time, BeforeValidator(_time_of_day)]
_DayNumber = Annotated[int, Field(ge=1, le=1000)]


class _Schedule(Query):
    starts_on: Day = Field(title="first day")
    round_days: list[_DayNumber] = Field([], max_length=MOST_ROUNDS, title="round's day")
    round_times: list[_Time | None] = Field([], max_length=MOST_ROUNDS, title="rounds")
    weeks: int = Field(0, ge=1, le=MOST_ROUNDS, title="number of weeks")
    weekly_at: _Time | None = None
    days: _DayNumber = Field(1, title="number of days")  # where play goes past the timed rounds
    suggested_for: Day | None = None  # the first day that the fees' dates were suggested for
    suggested: str | None = None

    def rounds(self) -> Typed:
        rounds = [(7 * week, self.weekly_at) for week in range(self.weeks)] or [
            (day - 1, at) for day, at in zip(self.round_days, self.round_times, strict=False)
        ]
        length = max([self.days - 1, *(days for days, _ in rounds)])
        return {
            "ends_on": self.starts_on + timedelta(length) if length else None,
            "round_times": [
                None if at is None else datetime.combine(self.starts_on + timedelta(days), at)
                for days, at in rounds
            ],
        }

    def moment(self, typed: object, *, through: bool) -> object:
        """A fee's date that is still as suggested follows the first day. What cannot be read is
        left for the command to refuse."""
        with suppress(ValueError, OverflowError):
            text = str(typed)
            at = datetime.fromisoformat(text)
            if self.suggested_for and text in (self.suggested or "").split():
                at += self.starts_on - self.suggested_for
            return at + _A_DAY if through and text == text[:10] else at
        return typed


def opening(start: Start) -> Typed:
    tournament, limits = start.setup.tournament, start.setup.limits
    sections = [
        each.model_dump(include=_SECTION_CELLS)
        | {"capacity": limit.capacity if (limit := find(limits, each.id)) else None}
        | ({} if start.kind else {"id": each.id})
        for each in tournament.sections
    ]
    fees = [
        _fee_row(each, tournament.zone) | ({} if start.kind else {"id": each.id})
        for each in tournament.payment_options
    ]
    rated = {" ".join(each.rated_by) for each in tournament.sections}
    dates = (fee[end] for fee in fees for end in ("available_from", "available_until"))
    return {
        **tournament.model_dump(mode="json", include=set(WholeTournament.model_fields)),
        **_schedule_of(tournament),
        "sections": sections,
        "payment_options": fees,
        "every_section": tournament.sections[0].model_dump(include={"team_mates", "rating_system"}),
        "rated": rated.pop().replace(" ", "+") if len(rated) == 1 else AS_BEFORE,
        "trophies": dict(start.kind.trophies) if start.kind and start.kind.trophies else None,
        "other_td_ids": ", ".join(tournament.other_td_ids),
        "suggested_for": tournament.starts_on,
        "suggested": " ".join(filter(None, dates)),
        "draft": False,
        "separate_nights": False,
        "form_key": new_code(20),
    }


def _schedule_of(tournament: Tournament) -> Typed:
    """A round with no time is taken to be on the day of the round before."""
    local = [at and at.astimezone(tournament.zone) for at in tournament.round_times]
    days: list[int] = []
    for at in local:
        days.append(max((at.date() - tournament.starts_on).days + 1, 1) if at else [1, *days][-1])
    times = [f"{at:%H:%M}" if at else "" for at in local]
    length = (tournament.last_day - tournament.starts_on).days + 1
    longer = {"days": length} if length > max(days, default=1) else {}
    if days[1:] and days == list(range(1, 7 * len(days), 7)) and len(set(times)) == 1:
        return {"weeks": len(days), "weekly_at": times[0], **longer}
    return {"round_days": days, "round_times": times, **longer}


def _fee_row(fee: PaymentOption, zone: ZoneInfo) -> Typed:
    def shown(at: datetime | None, less: timedelta) -> str:
        if not at:
            return ""
        local = at.astimezone(zone)
        return str(local.date() - less) if local.time() == time.min else f"{local:%Y-%m-%dT%H:%M}"

    return {
        "description": fee.description,
        "amount": str(fee.price.decimal),
        "available_from": shown(fee.available_from, timedelta()),
        "available_until": shown(fee.available_until, _A_DAY),
        "pay_at_venue": "true" if fee.pay_at_venue else "",
        "who": next((who for who, its in _WHO.items() if its == fee.only_for), AS_BEFORE),
    }


def _rows(typed: Typed, grid: str) -> list[Typed]:
    found = typed.get(grid)
    return [row for row in found if isinstance(row, dict)] if isinstance(found, list) else []


def with_rows_changed(typed: Typed) -> Typed | None:
    """The form, if one of its Add or Remove buttons was pressed."""
    form = typed | {grid: [r for r in _rows(typed, grid) if not r.get("remove")] for grid in GRIDS}
    pressed = str(form.pop("change", ""))
    days, times = (
        found if isinstance(found := typed.get(name), list) else []
        for name in ("round_days", "round_times")
    )
    if pressed in GRIDS:
        return form | {
            pressed: [*form[pressed], {}],
            "focus": f"{pressed}.{len(form[pressed])}.{GRIDS[pressed]}",
        }
    if pressed == "more_rounds":
        more = {"round_days": [*days, *(days[-1:] or [1])], "round_times": [*times, ""]}
        return form | more | {"focus": f"round_times.{len(times)}"}
    if pressed == "fewer_rounds":
        return form | {"round_days": days[:-1], "round_times": times[:-1]}
    return form if any(form[grid] != _rows(typed, grid) for grid in GRIDS) else None


def command_of(typed: Typed, *, takes_cards: bool) -> WholeTournament:
    """Refuses with all that cannot be read, in the schedule and elsewhere."""
    own = {*_Schedule.model_fields, "rated", "form_key"} - {"starts_on"}
    body = {name: value for name, value in typed.items() if name not in own}
    errors: list[FieldError] = []
    try:
        schedule = decode(_Schedule, typed)
    except Invalid as refusal:
        errors, schedule = refusal.errors, _Schedule.model_construct(starts_on=date(2000, 1, 1))
    if "weeks" in typed and not str(typed["weeks"]).strip():
        errors = [*errors, FieldError("weeks", "required", "Enter the number of weeks.")]
    fees = [_fee_meant(row, schedule, takes_cards) for row in _rows(typed, "payment_options")]
    body |= schedule.rounds() | {"sections": _rows(typed, "sections"), "payment_options": fees}
    shared = body.setdefault("every_section", {})
    if (rated := str(typed.get("rated", AS_BEFORE))) != AS_BEFORE and isinstance(shared, dict):
        body["every_section"] = shared | {"rated_by": rated.replace("+", " ").split()}
    try:
        command = decode(WholeTournament, body)
    except Invalid as refusal:
        raise Invalid.fields([*dict.fromkeys([*refusal.errors, *errors])]) from None
    if errors:
        raise Invalid.fields(errors)
    return command


def _fee_meant(row: Typed, schedule: _Schedule, takes_cards: bool) -> Typed:
    who = str(row.get("who", ""))
    is_free = not str(row.get("amount")).strip("$€£0., ")
    return {name: value for name, value in row.items() if name != "who"} | {
        "pay_at_venue": bool(row.get("pay_at_venue")) or not (takes_cards or is_free),
        "available_from": schedule.moment(row.get("available_from"), through=False),
        "available_until": schedule.moment(row.get("available_until"), through=True),
        **({"only_for": _WHO[who]} if who in _WHO else {}),
    }
