"""Entries that a change would leave outside the rules. They stay, so the director is told."""

from chalicelib.core.words import counted
from chalicelib.gateways.context import Context
from chalicelib.registrations.models import Entry
from chalicelib.registrations.store import list_entries
from chalicelib.tournaments.eligibility import unmet_rules
from chalicelib.tournaments.models import Tournament


def left_outside(ctx: Context, before: Tournament, after: Tournament) -> list[str]:
    if _rules(before) == _rules(after):
        return []
    entries = [each for each in list_entries(ctx.table, before.id) if each.is_active]
    unfit = sum(_fits(before, each) and not _fits(after, each) for each in entries)
    byes = sum(
        bye.round in _rounds_dropped(before, after, each.section_id)
        for each in entries
        for bye in each.byes
    )
    sentences = {
        f"{counted(unfit, 'player')} will be outside their section’s limits, and stay.": unfit,
        f"The rounds that go have {counted(byes, 'bye')} booked.": byes,
    }
    return [sentence for sentence, count in sentences.items() if count]


def _rounds_dropped(before: Tournament, after: Tournament, section_id: str) -> range:
    had, has = (each.as_for(section_id).rounds or 0 for each in (before, after))
    return range(has + 1, had + 1)


def _rules(tournament: Tournament) -> object:
    return tournament.sections, tournament.starts_on, tournament.rounds  # age is on the first day


def _fits(tournament: Tournament, entry: Entry) -> bool:
    section = tournament.section_even_if_removed(entry.section_id)
    return not unmet_rules(section, entry.player, tournament.starts_on)
