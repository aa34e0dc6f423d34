"""What a director should know of the whole import before pressing the button."""

from collections import defaultdict
from collections.abc import Iterator

from chalicelib.rosters.models import Verdict
from chalicelib.tournaments.form.questions import LABELS, fields_in_use
from chalicelib.tournaments.models import BuiltIn, Tournament


def cautions(tournament: Tournament, verdicts: list[Verdict]) -> list[str]:
    return [*_on_its_state(tournament), *_on_fields_not_shown(tournament, verdicts)]


def _on_its_state(tournament: Tournament) -> Iterator[str]:
    if tournament.cancelled:
        yield "This tournament is canceled, so nobody can be added to it."
    elif tournament.draft:
        yield "This tournament is a draft, so nobody can be added until you publish it."
    elif tournament.completed:
        yield (
            "This tournament is completed and its standings are final. "
            "Check that the file is not meant for another one."
        )


def _on_fields_not_shown(tournament: Tournament, verdicts: list[Verdict]) -> Iterator[str]:
    filled: dict[str | None, set[BuiltIn]] = defaultdict(set)
    for verdict in (each for each in verdicts if each.ticked or each.changes):
        filled[verdict.section_id].update(f for f in BuiltIn if getattr(verdict.player, f))
    unasked: dict[BuiltIn, list[str]] = defaultdict(list)
    for section in tournament.sections:
        for field in sorted(filled[section.id] - fields_in_use(tournament, section)):
            unasked[field].append(section.name)
    for field, sections in unasked.items():
        yield (
            f"{LABELS[field]} is imported, but stays hidden in {', '.join(sections)} "
            "until you turn that question on in the section’s setup."
        )
