"""Narrowing and ordering a list of entries."""

from collections.abc import Callable, Iterable
from typing import Any, Literal

from chalicelib.core.fields import Id, Line
from chalicelib.core.models import Query
from chalicelib.players.names import fold
from chalicelib.registrations.balance import balance_of
from chalicelib.registrations.fee_doubts import fee_doubt
from chalicelib.registrations.models import Entry, EntryStatus
from chalicelib.registrations.views import number_of
from chalicelib.registrations.visibility import Visibility
from chalicelib.tournaments.models import BuiltIn


class EntryFilter(Query):
    q: Line | None = None
    section: Id | None = None
    status: EntryStatus | None = None
    unpaid: bool = False
    fee_in_doubt: bool = False


class EntrySearch(EntryFilter):
    sort: Literal["name", "section", "rating", "status", "payment", "entered"] = "name"
    reverse: bool = False


def fits(visible: Visibility, wanted: EntryFilter) -> Callable[[Entry], bool]:
    words = [fold(word) for word in (wanted.q or "").split()]
    return lambda entry: (
        wanted.section in (None, entry.section_id)
        and wanted.status in (None, entry.status)
        and (not wanted.unpaid or bool(balance_of(visible.tournament, entry).owed))
        and (not wanted.fee_in_doubt or bool(fee_doubt(visible.tournament, entry)))
        and (not words or _matches(visible, entry, words))
    )


def search(visible: Visibility, entries: Iterable[Entry], wanted: EntrySearch) -> list[Entry]:
    found = filter(fits(visible, wanted), entries)
    places = {section.id: place for place, section in enumerate(visible.tournament.sections)}
    orders: dict[str, Callable[[Entry], Any]] = {
        "name": lambda entry: entry.player.name.sort_key,
        "section": lambda entry: places.get(entry.section_id, len(places)),
        "rating": lambda entry: -(visible.rating_of(entry) or 0),
        "status": lambda entry: list(EntryStatus).index(entry.status),
        "payment": lambda entry: (-entry.amount_paid.minor, not entry.held_by),
        "entered": lambda entry: entry.id,
    }
    return sorted(
        sorted(found, key=orders["name"]), key=orders[wanted.sort], reverse=wanted.reverse
    )


def _matches(visible: Visibility, entry: Entry, words: list[str]) -> bool:
    """A confirmation number counts only in full, or a few letters would match at random."""
    text = _searched_text(visible, entry)
    return all(word in text for word in words) or "".join(words) == fold(number_of(entry))


def _searched_text(visible: Visibility, entry: Entry) -> str:
    player = entry.player
    team = player.team if visible.shows(BuiltIn.TEAM, entry.section_id) else None
    parts = [str(player.name), entry.email, team, player.uscf_id, player.fide_id, player.nwsrs_id]
    return " ".join(fold(part) for part in parts if part)
