"""How often one network address may do something."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from math import ceil

from chalicelib.core.errors import TooMany
from chalicelib.core.ids import digest
from chalicelib.core.models import Record
from chalicelib.core.telemetry import count
from chalicelib.gateways.actions import ABSENT, Action, Attr, Key, Update
from chalicelib.gateways.context import Context

WINDOW_MINUTES = 10


@dataclass(frozen=True)
class Allowance:
    """What one person needs in order to register. A venue's Wi-Fi is many people at one address."""

    what: str  # plural, as the refusal says it
    per_guest: int
    batch: int = 1  # how many a process counts before it tells the table

    def spend(self, ctx: Context) -> None:
        """Costs one call to the table for each batch. Jobs have no address, and so no limit."""
        most = self.per_guest * ctx.settings.guests_per_network
        if not is_limited(ctx):
            return
        ends = _end_of_window(ctx.now(), timedelta(minutes=WINDOW_MINUTES))
        key = _key(self.what, str(ctx.network), ends)
        if ctx.table.tally(key, purge_at=ends, batch=self.batch) > most:
            count("RequestsLimited")
            refusal = TooMany(
                "rate_limited",
                f"We take at most {most:,} {self.what} from one network in {WINDOW_MINUTES} "
                "minutes. Wait a little, or switch from Wi-Fi to mobile data.",
            )
            refusal.seconds_to_wait = ceil((ends - ctx.now()).total_seconds())
            raise refusal


class AllowanceUsed(Record):
    tally: int


@dataclass(frozen=True)
class MailAllowance:
    """How many letters one network's forms can have sent to one mailbox in a day. Since it is
    by network, nobody can use it up to keep the mailbox's owner out."""

    what: str  # plural, as the refusal says it
    most: int
    advice: str

    def spending(self, ctx: Context, address: str) -> list[Action]:
        """To commit with whatever causes the letter."""
        actions = self.spending_unseen(ctx, address)
        spent = actions and ctx.table.get(actions[0].key, AllowanceUsed)
        if spent and spent.tally >= self.most:
            message = f"We send at most {self.most} {self.what} a day from one network to one "
            raise TooMany("mailbox_limited", f"{message}address. {self.advice}", field="email")
        return actions

    def spending_unseen(self, ctx: Context, address: str) -> list[Action]:
        """Reads nothing. Past the limit, the commit is stale."""
        if not (is_limited(ctx) and address) or (ctx.actor and ctx.actor.email == address):
            return []
        ends = _end_of_window(ctx.now(), timedelta(days=1))
        key = _key(self.what, f"{ctx.network} {_mailbox_behind(address)}", ends)
        has_room = ABSENT | Attr("tally").lt(self.most)
        return [Update(key, {"tally": 1}, {"ttl": int(ends.timestamp())}, has_room)]


def is_limited(ctx: Context) -> bool:
    return bool(ctx.settings.guests_per_network and ctx.network)


def _mailbox_behind(address: str) -> str:
    """Many providers take ada+1@ and a.da@ for ada@."""
    name, _, domain = address.rpartition("@")
    return f"{name.partition('+')[0].replace('.', '')}@{domain}"


def _key(what: str, whose: str, ends: datetime) -> Key:
    return Key(f"TALLY#{digest(what, whose, ends.isoformat())}", "TALLY")


def _end_of_window(now: datetime, window: timedelta) -> datetime:
    return now + window - (now - datetime.fromtimestamp(0, UTC)) % window
