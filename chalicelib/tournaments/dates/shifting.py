"""Moving all of a tournament's times at once, to other days or to another zone's clock."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from typing import Protocol, Self, TypeVar
from zoneinfo import ZoneInfo

from chalicelib.tournaments.models import Tournament

CUT_OFFS = ("registration_opens_at", "registration_deadline", "changes_until")


class _OnOffer(Protocol):
    """An entry fee or a promo code."""

    @property
    def available_from(self) -> datetime | None: ...

    @property
    def available_until(self) -> datetime | None: ...

    def but(self, **changes: object) -> Self: ...


Offered = TypeVar("Offered", bound=_OnOffer)


@dataclass(frozen=True)
class Shift:
    """Times keep their hour, so 7 pm stays 7 pm all year and in any zone."""

    days: timedelta
    from_zone: ZoneInfo
    to_zone: ZoneInfo
    now: datetime | None = None  # given for a live tournament, and not for a copy

    @classmethod
    def taking(
        cls, tournament: Tournament, day: date, zone: ZoneInfo, now: datetime | None = None
    ) -> Self:
        return cls(day - tournament.starts_on, tournament.zone, zone, now)

    def time(self, instant: datetime | None) -> datetime | None:
        if not instant or not (self.days or self.from_zone != self.to_zone):
            return instant
        local = instant.astimezone(self.from_zone) + self.days
        return local.replace(tzinfo=self.to_zone).astimezone(UTC)

    def window(self, offered: Offered, *, follows_another: bool = False) -> Offered:
        opens = offered.available_from
        return offered.but(
            available_from=self.time(opens) if follows_another else self._opening(opens),
            available_until=self.time(offered.available_until),
        )

    def _opening(self, opens: datetime | None) -> datetime | None:
        """Putting a tournament off does not take off sale what has gone on sale."""
        has_opened = self.now and opens and opens <= self.now
        return opens if has_opened and self.days > timedelta(0) else self.time(opens)

    def tournament(self, before: Tournament) -> Tournament:
        ends = [each.available_until for each in before.payment_options if each.available_until]
        options = [
            self.window(
                each, follows_another=any(end <= (each.available_from or end) for end in ends)
            )
            for each in before.payment_options
        ]
        rule = before.refund_rule
        cut_offs = {name: self.time(getattr(before, name)) for name in CUT_OFFS}
        cut_offs["registration_opens_at"] = self._opening(before.registration_opens_at)
        return before.but(
            refund_rule=rule and rule.but(until=self.time(rule.until)),
            starts_on=before.starts_on + self.days,
            ends_on=before.ends_on and before.ends_on + self.days,
            timezone=self.to_zone.key,
            round_times=[self.time(start) for start in before.round_times],
            payment_options=options,
            **cut_offs,
        )
