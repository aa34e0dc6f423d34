"""When the places that a file or a director stated still hold."""

from chalicelib.core.ids import digest
from chalicelib.results.models import Results, Scoring


def fingerprint(results: Results, scoring: Scoring) -> str:
    """Of all that stated ranks rest on. Undoing a change makes them good again."""
    table = results.table
    scores = [
        (p.start, [(n, g.opponent, g.result.value) for n, g in sorted(p.games.items())])
        for p in table.players
        if p.games
    ]
    breaking = [scoring.rules, *scoring.tiebreaks_for(table)] if table.rounds_paired else []
    return digest(str(scores), *breaking, *(each.entry_id for each in results.substitutions))
