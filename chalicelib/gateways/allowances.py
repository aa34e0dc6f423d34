"""How often one network address may do something."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from math import ceil

from chalicelib.core.errors import TooMany
from chalicelib.core.ids import digest
from chalicelib.core.telemetry import count
from chalicelib.gateways.actions import Key
from chalicelib.gateways.context import Context

WINDOW_MINUTES = 10


@dataclass(frozen=True)
class Allowance:
    """What one person needs in order to register. A venue's Wi-Fi is many people at one address."""

    what: str  # plural, as the refusal says it
    per_guest: int

    def spend(self, ctx: Context) -> None:
        """Costs one call to the table. Jobs have no address, and so no limit."""
        most = self.per_guest * ctx.settings.guests_per_network
        if not (most and ctx.network):
            return
        ends = _end_of_window(ctx.now())
        key = Key(f"TALLY#{digest(self.what, ctx.network, ends.isoformat())}", "TALLY")
        if ctx.table.tally(key, purge_at=ends) > most:
            count("RequestsLimited")
            refusal = TooMany(
                "rate_limited",
                f"We take at most {most:,} {self.what} from one network in {WINDOW_MINUTES} "
                "minutes. Wait a little, or switch from Wi-Fi to mobile data.",
            )
            refusal.seconds_to_wait = ceil((ends - ctx.now()).total_seconds())
            raise refusal


def _end_of_window(now: datetime) -> datetime:
    window = timedelta(minutes=WINDOW_MINUTES)
    return now + window - (now - datetime.fromtimestamp(0, UTC)) % window
